import {
  type Answer,
  type Ask,
  type Asked,
  createRandom,
  type Room,
  rightAtFirstTry,
  type Start,
} from '@fliperama/game-loop'
import { questionsOf } from '../library.ts'
import { type Choice, skillsOf } from '../training/settings.ts'
import { askAtPanel, askInRoom } from './fitting.ts'

/** Gives the next question, after these answers. Nothing, while it waits for a download. */
export type Coach = (room: Room | 'panel', answers: readonly Answer[]) => Ask | undefined

/** What must be at hand before the match begins. */
export const skillsToLoad = ({ settings }: Start<Choice>): string[] =>
  skillsOf(settings).map(({ id }) => id)

/** Whether a coach could ask this under these settings. */
export const mayAsk = (choice: Choice, { skill }: Asked): boolean =>
  skillsOf(choice).some(({ id }) => id === skill)

/** From 0 to 1, for a school's portal. */
export const gradeOf = ({ settings }: Start<Choice>, answers: readonly Answer[]): number =>
  rightAtFirstTry(answers) / (settings.questions || Math.max(1, answers.length))

export function createCoach({ settings, seed }: Start<Choice>): Coach {
  return (room, answers) => {
    const random = createRandom(seed).stream(`question ${answers.length}`)
    const { id, levels } = random.pick(skillsOf(settings))
    const level = settings.level || random.integer(1, levels)
    const item = questionsOf(id)?.levels[level - 1]?.draw(random)
    if (item === undefined) return undefined
    const asked = { skill: id, item }
    return (room !== 'panel' && askInRoom(asked, room, random)) || askAtPanel(asked, random)
  }
}
