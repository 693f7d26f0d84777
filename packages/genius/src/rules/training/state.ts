import type { AnswerEvent, Asking } from '@fliperama/game-loop'
import type { Signal, Toy } from '../state.ts'
import type { Colour } from '../tuning.ts'
import { MOST_SEATS, PHRASE_QUESTIONS, type Settings } from './tuning.ts'

type QuestionPhase = 'waiting' | 'choosing' | 'panel' | 'solved' | 'missed' | 'lesson'
type TunePhase = 'ready' | 'showing' | 'repeating' | 'slipped' | 'repeated'
type BandPhase = 'rehearsal' | 'show' | 'solo' | 'victory' | 'over'

export interface State extends Toy<QuestionPhase | TunePhase | BandPhase> {
  settings: Settings
  /** The last question. It stays while its note is played. */
  asking: Asking | null
  /** The places of the pieces of an order that are already pressed. */
  placed: number[]
  /** The tick from which the options take a press. */
  opensAt: number
  /** Whether each answer so far was right. */
  results: boolean[]

  /** The phrases that are banked. */
  song: Colour[][]
  phrase: Colour[]
  leadNotes: number
  /** How many notes of this turn are already right. */
  repeated: number
  /** Wrong notes since the last answer. */
  slips: number
  /** Whether a note of this phrase was ever wrong. */
  forgot: boolean
  /** The pad that is pointed out: the right option after a miss, or the next note after a slip. */
  due: Colour | null

  /** The animal in each seat. */
  band: number[]
  style: number
  nickname: number
  /** What she played freely, after the song. */
  solo: Colour[]
}

/** The band plays one beat of its bar. */
export interface Beat {
  type: 'beat'
  beat: number
  style: number
  players: number
}
export type Event = Signal | AnswerEvent | Beat

export const phraseCount = ({ questions }: Settings): number =>
  Math.ceil(questions / PHRASE_QUESTIONS)

export const seatCount = (settings: Settings): number => Math.min(MOST_SEATS, phraseCount(settings))

/** Which phrase a question writes, both from 0. */
export const phraseOf = (settings: Settings, question: number): number =>
  Math.floor((question * phraseCount(settings)) / settings.questions)

export const endsPhrase = (settings: Settings, question: number): boolean =>
  phraseOf(settings, question + 1) > phraseOf(settings, question)

/** Whose phrase it is. In a long match each musician has several. */
export const seatOf = (settings: Settings, phrase: number): number =>
  Math.floor((phrase * seatCount(settings)) / phraseCount(settings))

/** How many have joined the band, which is also the seat of the one being called. */
export const players = ({ settings, song }: State): number => seatOf(settings, song.length)

/** The answers that were given to wake one musician. */
export const resultsOf = ({ results, settings }: State, seat: number): boolean[] =>
  results.filter((_, question) => seatOf(settings, phraseOf(settings, question)) === seat)

/** A musician who joined with no wrong answer wears sunglasses. */
export const isFlawless = (state: State, seat: number): boolean =>
  seat < players(state) && resultsOf(state, seat).every(Boolean)
