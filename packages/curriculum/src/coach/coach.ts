import {
  type Answer,
  type Ask,
  type Asked,
  createRandom,
  type Random,
  type Room,
  type Start,
} from '@fliperama/game-loop'
import { kindOf } from '../facts/facts.ts'
import { loadSkills, questionOf, questionsOf } from '../library.ts'
import { type Estimates, estimatesOf } from '../memory/knowledge.ts'
import { memoryAfter } from '../memory/learning.ts'
import { levelFor } from '../memory/standing.ts'
import type { Skill } from '../skill.ts'
import { type Choice, skillsOf } from '../training/settings.ts'
import { openCards } from './cards.ts'
import { askAtPanel, askInRoom } from './fitting.ts'
import { fixedPlan } from './fixed.ts'
import { itemsFor } from './items.ts'
import { placementPlan } from './placement.ts'
import { type Plan, sortedBy, timesAsked, type Wish } from './plan.ts'
import { practicePlan } from './practice.ts'
import { isFixed } from './scope.ts'

/**
 * Gives the next question, after these answers. Nothing, while no skill is downloaded. Without a
 * room it only gets ready, so that a skill comes down while she reads the lesson of a miss.
 */
type Coach = (room: Room | 'panel' | undefined, answers: readonly Answer[]) => Ask | undefined

const WISHES_FETCHED = 2
/** How many skills, and how many items of each, are tried in a game's room. */
const TRIED = { skills: 3, items: 4 }

function planOf(start: Start<Choice>, estimates: Estimates): Plan {
  if (isFixed(start.settings)) return fixedPlan(start)
  return (start.settings.placement ? placementPlan : practicePlan)(start, estimates)
}

/** What must be at hand before the match begins. */
export const skillsToLoad = (start: Start<Choice>): string[] =>
  planOf(start, memoryAfter(start.memory, []).estimates).first.map(({ id }) => id)

/** What an adapting match may go on with when its own skills cannot be downloaded. */
const standbyOf = (choice: Choice): Skill[] =>
  isFixed(choice) ? [] : skillsOf(choice).filter(({ id }) => questionsOf(id))

/** It fails only when the match would have nothing to ask, or not what the others are asked. */
export async function prepare(start: Start<Choice>): Promise<void> {
  const loads = await Promise.allSettled(skillsToLoad(start).map((id) => loadSkills([id])))
  const failed = loads.find((load) => load.status === 'rejected')
  if (failed && standbyOf(start.settings).length === 0) throw failed.reason
}

function askFitting(items: Asked[], room: Room, random: Random): Ask | undefined {
  const hunts = room.several && random.integer(0, 1) === 1
  const inOrder = hunts ? sortedBy(items, (asked) => Number(!questionOf(asked)?.alike)) : items
  for (const asked of inOrder) {
    const ask = askInRoom(asked, room, random)
    if (ask) return ask
  }
  return undefined
}

/** The best wish, and those that may stand in for it without getting far ahead in their turns. */
function standIns([best, ...others]: [Wish, ...Wish[]], answers: readonly Answer[]): Wish[] {
  const most = timesAsked(answers, best.skill) + 1
  const mayStandIn = ({ skill, mayYield }: Wish) =>
    best.mayYield && mayYield && skill !== best.skill && timesAsked(answers, skill) <= most
  return [best, ...others.filter(mayStandIn)].slice(0, TRIED.skills)
}

export function createCoach(start: Start<Choice>): Coach {
  const { settings, seed, memory } = start
  const known = memoryAfter(memory, [])
  const [plan, cards] = [planOf(start, known.estimates), openCards(start, known)]
  const rounds = isFixed(settings) ? undefined : known.rounds
  let { estimates } = known
  let wishes: Wish[] | undefined
  let noted = 0

  function note(answers: readonly Answer[]): Wish[] {
    const latest = answers.slice(noted)
    noted = answers.length
    for (const answer of latest) cards.note(answer, !wishes)
    estimates = estimatesOf([{ day: memory?.day ?? 0, answers: latest }], estimates)
    const next = plan.wishes(estimates, answers)
    // With the connection cut she goes on with what is at hand, and the next answer tries again.
    // Before the first answer, `prepare` has brought what is needed.
    if (noted > 0 && noted !== settings.questions)
      loadSkills(next.slice(0, WISHES_FETCHED).map(({ skill }) => skill.id)).catch(() => {})
    return next
  }

  const onStandby = (answers: readonly Answer[]): Wish[] =>
    sortedBy(standbyOf(settings), (skill) => timesAsked(answers, skill)).map((skill) => ({
      skill,
      level: levelFor(estimates, skill.id),
    }))

  function pose(atHand: [Wish, ...Wish[]], room: Room | 'panel', answers: readonly Answer[]): Ask {
    const random = createRandom(seed).stream(`question ${answers.length}`)
    const match = { choice: settings, seed, length: settings.questions, answers, rounds, random }
    for (const wish of standIns(atHand, answers)) {
      const kind = wish.byCards && kindOf(wish.skill.id)
      if (kind) return cards.ask(kind, room)
      if (room === 'panel' || wish.typed) break
      const ask = askFitting(itemsFor(wish, TRIED.items, match), room, random)
      if (ask) return ask
    }
    return askAtPanel(itemsFor(atHand[0], 1, match)[0] as Asked, random)
  }

  return (room, answers) => {
    if (!wishes || answers.length > noted) wishes = note(answers)
    if (!room) return undefined
    const loaded = wishes.filter(({ skill }) => questionsOf(skill.id))
    const [best, ...others] = loaded.length > 0 ? loaded : onStandby(answers)
    return best && pose([best, ...others], room, answers)
  }
}
