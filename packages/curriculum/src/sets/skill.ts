import type { Question } from '../question.ts'
import type { Questions, Skill } from '../skill.ts'
import { idsIn } from '../training/settings.ts'
import { byItem } from './editing.ts'
import { enclose } from './enclosed.ts'
import { isSetId, knownSets, setSkill } from './known.ts'
import { nextItem } from './next.ts'
import { asQuestion } from './question.ts'
import type { QuestionSet } from './set.ts'
import { text } from './text.ts'

function questionsOf({ id, questions, retired }: QuestionSet): Questions {
  const items = [...byItem(questions).keys()]
  const written = byItem([...retired, ...questions])
  const built = new Map<string, Question>()
  return {
    advice: text.advice,
    levels: [{ title: text.level, draw: (random) => random.pick(items) }],
    next: (match) => nextItem(id, items, match),
    question(item) {
      const question = written.get(item)
      if (question && !built.has(item)) built.set(item, asQuestion(question, questions, retired))
      return built.get(item)
    },
  }
}

/** Makes a set a skill, loaded and ready, in place of any with its id. */
export function addSet(set: QuestionSet): void {
  const questions = questionsOf(set)
  // A match that is under way holds the skill, so it stays the same object.
  const skill: Skill = Object.assign(setSkill(set.id) as Skill, { title: set.title })
  knownSets.set(set.id, { set, skill, questions, enclose: (asks) => enclose(set, asks) })
}

/** For when another teacher's turn comes: in a server's worker, or after signing out. */
export const forgetSets = (): void => knownSets.clear()

/** The sets that a `skills` setting names. */
export const setIdsIn = (skills: unknown): string[] =>
  typeof skills === 'string' ? [...new Set(idsIn(skills.toLowerCase()))].filter(isSetId) : []
