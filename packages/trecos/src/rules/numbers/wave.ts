import { interpolate, type Random } from '@fliperama/game-loop'
import { apart, hatch } from '../pool/placing.ts'
import type { Treco } from '../pool/pool.ts'
import { SHARE_OF_POLLUTERS, WAVE_RAMPS } from '../tuning.ts'
import { isNearMiss, pollutes, type Settings, sortNumbers } from './rule.ts'

/** What a treco carries. Its index in the wave is the treco's id. */
export interface Tag {
  number: number
  pollutes: boolean
  /** When a bomb confirmed it as the pupil's answer. */
  answeredAt: number | null
}

type Ramp = (name: keyof typeof WAVE_RAMPS) => number

/** Draws from the numbers up to `ceiling`, reaching past it only as far as it takes to find enough. */
function draw(count: number, numbers: number[], ceiling: number, random: Random): number[] {
  const within = numbers.filter((number, index) => number <= ceiling || index < count)
  return random.shuffle(within).slice(0, count)
}

function drawNumbers(settings: Settings, ramp: Ramp, random: Random): number[] {
  const all = sortNumbers(settings, settings.max)
  const count = Math.round(ramp('trecos'))
  const wanted = Math.round(count * SHARE_OF_POLLUTERS)
  // Early waves keep to small numbers, but not so few that every match starts the same.
  const ceiling = Math.max(settings.max * ramp('shareOfMax'), (all.polluters[wanted + 1] ?? 0) + 1)

  const polluters = draw(wanted, all.polluters, ceiling, random)
  const cleanCount = count - polluters.length
  const tempting = all.clean.filter((number) => isNearMiss(number, settings))
  const nearMisses = draw(
    Math.ceil(cleanCount * ramp('shareOfNearMisses')),
    tempting,
    ceiling,
    random,
  )
  const others = all.clean.filter((number) => !nearMisses.includes(number))
  return [
    ...polluters,
    ...nearMisses,
    ...draw(cleanCount - nearMisses.length, others, ceiling, random),
  ]
}

/** `wave` counts from 1. */
export function drawWave(
  wave: number,
  settings: Settings,
  random: Random,
): { trecos: Treco[]; tags: Tag[] } {
  const progress = (wave - 1) / Math.max(1, settings.waves - 1)
  const ramp: Ramp = (name) => interpolate(WAVE_RAMPS[name][0], WAVE_RAMPS[name][1], progress)
  const [forNumbers, forPool] = [random.stream('numbers'), random.stream('pool')]
  // Shuffled, so that a treco's level says nothing about its number.
  const numbers = forNumbers.shuffle(drawNumbers(settings, ramp, forNumbers))
  const place = apart(numbers.length, settings.size, forPool)
  const levels = Math.round(ramp('levels'))
  const speed = settings.speed * ramp('shareOfSpeed')
  return {
    trecos: numbers.map((_, id) => hatch(id, id % levels, place(), speed, forPool)),
    tags: numbers.map((number) => ({
      number,
      pollutes: pollutes(number, settings),
      answeredAt: null,
    })),
  }
}
