import {
  causeOf,
  cellOf,
  isSetId,
  type Question,
  questionOf,
  type Skill,
  setById,
  skillById,
  wordsOf as wordsOfValue,
} from '@fliperama/curriculum'
import type { Answer, Asked, Explanation, Subject, Topic } from '@fliperama/game-loop'
import { type DrawnAnswer, drawnAnswer, inWords } from './drawn-answer.ts'
import { reportText } from './text.ts'

// Whoever wrote a question reads its answers: the game, if its `Subject` knows the item, or else the curriculum.

export interface GameInfo {
  title: string
  subject?: Subject
  /** It has a Treino, so an answer that nobody can read is from another release. */
  trains?: boolean
}

/** By id. A result may be of a game that is not here. */
export type Games = ReadonlyMap<string, GameInfo>

export type Played = Asked & { game: string }
export type Miss = Played & Pick<Answer, 'given'>

/** What some pupils can work on together: a skill, or a topic that a game has within one. */
export interface Focus extends Topic {
  skill: string
  /** Only for a game's own topic. */
  game?: string
}

function ownSubject(played: Played, games: Games): Subject | undefined {
  const subject = games.get(played.game)?.subject
  return subject?.skills.has(played.skill) && subject.topicOf(played) ? subject : undefined
}

/** A game with no Treino may name its skills and items in plain words, and need no `Subject`. */
const speaksForItself = ({ game }: Pick<Played, 'game'>, games: Games): boolean =>
  games.has(game) && !games.get(game)?.trains

/** Results may come in for a colleague's set, or for one that is in another browser. */
export const isUnknownSet = (skill: string): boolean => isSetId(skill) && !setById(skill)

export function skillTitle(played: Omit<Played, 'item'>, games: Games): string {
  const { game, skill } = played
  if (isUnknownSet(skill)) return reportText.unknownSet(skill.slice(-4))
  const title = skillById(skill)?.title ?? games.get(game)?.subject?.skills.get(skill)
  return title ?? (speaksForItself(played, games) ? skill : reportText.unknownSkill(skill))
}

/** Its advice comes with the skill's questions, which may not be here yet. */
export const focusOn = ({ id, title }: Skill): Focus => ({
  skill: id,
  id,
  title,
  advice: '',
  query: `mode=treino&skills=${id}`,
})

export function focusOf(played: Played, games: Games): Focus | undefined {
  const topic = ownSubject(played, games)?.topicOf(played)
  if (topic) return { ...topic, skill: played.skill, game: played.game }
  const skill = skillById(played.skill)
  return skill && !isUnknownSet(skill.id) ? focusOn(skill) : undefined
}

/** Where a fact is in its skill's heat map. */
export function factOf(played: Played, games: Games) {
  const cell = games.get(played.game)?.subject?.cellOf?.(played)
  return cell ? { sign: '×', row: cell[0], column: cell[1] } : cellOf(played)
}

export const wordsOf = ({ text, sum, figure }: Question): string =>
  [text, sum, figure && `[${figure.alt}]`].filter(Boolean).join(' ').replaceAll('\n', ' ')

/** For a screen, which can draw what a spreadsheet has in words. */
interface Drawable {
  rebuilt?: Question
  drawnGiven?: DrawnAnswer
  drawnRight?: DrawnAnswer
}

/** Its skill must be loaded. */
export function explain(miss: Miss, games: Games): Explanation & Drawable {
  const { game, item, given } = miss
  const own = games.get(game)?.subject?.explain(miss)
  if (own) return own
  const rebuilt = questionOf(miss)
  if (!rebuilt) {
    const question = speaksForItself(miss, games) ? item : reportText.unknownItem(item)
    return { question, given: given ?? reportText.dontKnow, cause: '' }
  }
  const drawnGiven = given === undefined ? undefined : drawnAnswer(rebuilt, given)
  const drawnRight = drawnAnswer(rebuilt, rebuilt.answer)
  const named = (value: string, drawn?: DrawnAnswer): string =>
    drawn ? inWords(drawn) : wordsOfValue(rebuilt, value)
  return {
    // A board's answers show all that its start does.
    rebuilt: rebuilt.board ? { ...rebuilt, figure: undefined } : rebuilt,
    drawnGiven,
    drawnRight,
    question: wordsOf(rebuilt),
    answer: named(rebuilt.answer, drawnRight),
    given: given === undefined ? reportText.dontKnow : named(given, drawnGiven),
    cause: given === undefined ? reportText.noStrategy : (causeOf(rebuilt, given) ?? ''),
  }
}
