import { type Answer, type Ask, createRandom, type Room, type Start } from '@fliperama/game-loop'
import { gateQuestion, newFactCoach, recordAnswer, stationQuestion } from '../facts/coach.ts'
import { factOf, familyOf, type Kind, kindOf, namesOf, solutionOf } from '../facts/facts.ts'
import type { FactMemories } from '../facts/map.ts'
import { asksOnlyFacts, type Choice, skillsOf } from '../training/settings.ts'
import { askAtPanel, paceOf } from './fitting.ts'

/** A table of ten has this many facts left, whatever was just asked. */
const MOST_LANES = 6
const RACE_LANES = 3

/** Asks facts by the pupil's cards. It draws as the race's first rules did, so a link's seed keeps its questions. */
export function openCards({ settings, seed, memory }: Start<Choice>, known: FactMemories) {
  const random = createRandom(seed).stream('questions')
  const coachOf = (name: keyof FactMemories) =>
    newFactCoach(settings, known[name], memory?.day ?? 0)
  const coaches = { tables: coachOf('tables'), sums: coachOf('sums') }
  // Tables that are chosen alone are taught together: all kinds of the 2s come before the 5s.
  const together = asksOnlyFacts(settings) ? skillsOf(settings).map(({ id }) => kindOf(id)) : []

  function draw(kind: Kind, lanes: number) {
    const kinds = together.includes(kind) ? together.join() : kind
    const coach = { ...coaches[familyOf(kind).name], settings: { ...settings, kinds } }
    if (lanes > 0) return gateQuestion(coach, random, lanes)
    return { question: stationQuestion(coach, random), options: [] }
  }

  return {
    ask(kind: Kind, room: Room | 'panel'): Ask {
      const lanes = room === 'panel' ? 0 : Math.min(MOST_LANES, room.options)
      const { question, options } = draw(kind, lanes)
      const asked = namesOf(question)
      if (room === 'panel') return askAtPanel(asked, random)
      const right = [options.indexOf(solutionOf(question))]
      return { type: 'ask', ...asked, how: paceOf(asked), options: options.map(String), right }
    },
    /** The draws from before a match was resumed are made again, so that it goes on with the next. */
    note(answer: Answer, isFromBefore: boolean): void {
      const fact = factOf(answer)
      if (!fact) return
      if (isFromBefore) draw(fact.kind, answer.typed ? 0 : RACE_LANES)
      const { name } = familyOf(fact.kind)
      coaches[name] = recordAnswer(coaches[name], fact, answer)
    },
  }
}
