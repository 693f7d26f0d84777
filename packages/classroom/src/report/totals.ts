import { type Estimates, estimatesOf, isSetId } from '@fliperama/curriculum'
import { entry, groupBy } from '../group.ts'
import type { StoredRecord } from '../records.ts'
import { factOf, type Games, type Miss } from './subjects.ts'
import { STEPS, type Step } from './timeline.ts'
import {
  addTo,
  type Count,
  count,
  newCount,
  playedIn,
  type Tally,
  type Try,
  triesOf,
} from './tries.ts'

type PupilId = StoredRecord['pupilId']
export type PupilMiss = Miss & { pupilId: PupilId }

/** Enough to judge her speed, and to fill a worksheet with what she missed. */
const LATEST_KEPT = 40

/** What a report is cut to. Results before `from` still count for what a pupil knows. */
export interface Filter {
  from?: number
  game?: string
  skill?: string
}

/** One pupil's tries in one skill. The tally is of those that the filter lets through. */
export interface Work extends Tally {
  /** How many there are in all her history. */
  ever: number
  lastDay: number
  /** Oldest first. */
  latest: Try[]
  /** By item, for a teacher's set alone. `wasRight` is of her last try. */
  items?: Map<string, Tally & { wasRight: boolean }>
}

export interface PupilTotals {
  count: Count
  estimates: Estimates
  /** By skill. */
  work: Map<string, Work>
}

export interface FactMap {
  skill: string
  sign: string
  /** By row and column. A fact that was never asked has no cell. */
  cells: (Tally & { item: string })[][]
}

const newTally = (): Tally => ({ tries: 0, right: 0 })
const newTallies = (): Map<string, Tally> => new Map()
const newWork = (skill: string): Work => ({
  tries: 0,
  right: 0,
  ever: 0,
  lastDay: 0,
  latest: [],
  items: isSetId(skill) ? new Map() : undefined,
})

function addItem({ items }: Work, one: Try): void {
  if (!items) return
  const own = entry(items, one.item, () => ({ tries: 0, right: 0, wasRight: false }))
  addTo(own, one)
  own.wasRight = one.right
}

export const isWithin = (result: StoredRecord, { from = 0, game }: Filter): boolean =>
  result.day >= from && (!game || result.game === game)

/** One pass over results that are oldest first, holding one pupil's answers at a time. */
export function totalsOf(results: StoredRecord[], filter: Filter, step: Step, games: Games) {
  const all = newCount()
  const pupils = new Map<PupilId, PupilTotals>()
  const periods = new Map<number, Count>()
  /** By skill and game, whatever skill the filter has. */
  const skills = new Map<string, Map<string, Tally>>()
  const maps = new Map<string, FactMap>()
  /** Of each result that the filter lets through. */
  const misses = new Map<StoredRecord, PupilMiss[]>()

  function addFact(one: Try): void {
    const fact = factOf(one, games)
    if (!fact) return
    const { sign, row, column } = fact
    const { cells } = entry(maps, one.skill, () => ({ skill: one.skill, sign, cells: [] }))
    cells[row] ??= []
    cells[row][column] ??= { tries: 0, right: 0, item: one.item }
    addTo(cells[row][column], one)
  }

  function addResult(result: StoredRecord, tries: Try[], pupil: PupilTotals): void {
    const { pupilId, game, day } = result
    const isShown = isWithin(result, filter)
    const period = entry(periods, STEPS[step](day), newCount)
    const missed: PupilMiss[] = []
    if (isShown && (!filter.skill || tries.some(({ skill }) => skill === filter.skill)))
      misses.set(result, missed)
    for (const one of tries) {
      const { skill, item, given, right } = one
      const work = entry(pupil.work, skill, () => newWork(skill))
      work.ever += 1
      if (!isShown) continue
      addTo(entry(entry(skills, skill, newTallies), game, newTally), one)
      if (filter.skill && skill !== filter.skill) continue
      count(all, one)
      count(pupil.count, one)
      count(period, one)
      addTo(work, one)
      addItem(work, one)
      addFact(one)
      work.lastDay = day
      work.latest.push(one)
      if (!right) missed.push({ game, skill, item, given, pupilId })
    }
  }

  for (const [pupilId, own] of groupBy(results, (result) => result.pupilId)) {
    const practices = own.map((result) => ({
      result,
      day: result.day,
      answers: playedIn(result),
    }))
    const pupil: PupilTotals = {
      count: newCount(),
      estimates: estimatesOf(practices),
      work: new Map(),
    }
    for (const { result, answers } of practices) addResult(result, triesOf(answers, pupilId), pupil)
    for (const work of pupil.work.values()) work.latest = work.latest.slice(-LATEST_KEPT)
    pupils.set(pupilId, pupil)
  }
  const shown = results.filter((result) => misses.has(result))
  return {
    all,
    pupils,
    periods,
    skills,
    maps,
    results: shown,
    misses: shown.flatMap((result) => misses.get(result) ?? []),
  }
}
