import type { Ask } from './asking.ts'
import type { Match } from './match.ts'
import type { Random } from './random.ts'
import type { Answer, Practice } from './rules.ts'

/** What a game tells the teacher's screens, all in pt-BR. A game without it still gets links and reports. */
export interface Teaching {
  /** By mode id. */
  sheets: Record<string, TeachingSheet>
  activities: ReadyActivity[]
  /** For the questions that the game writes itself. The curriculum explains those of Treino. */
  subject?: Subject
  loadBot?(): Promise<Bot>
  loadPlayer?(): Promise<Player>
}

/** For a mode that takes skills, the teacher's screens add their codes, `grade` and `sameForAll`. */
export interface TeachingSheet<Settings = Record<string, unknown>> {
  practises: string
  plan: { minutes: number; step: string }[]
  /** What a mode that adapts needs, beside one seed, to ask everyone the same. */
  sameForAll?: Partial<Settings>
  /** The settings that its presets are not about, which stay as the teacher set them. */
  besidePresets?: (keyof Settings)[]
  /** What the 0 to 100 that a portal receives is a measure of. */
  grade?(settings: Settings): string
  /** Only the skills that these settings, in this view, really practise. */
  bncc?(settings: Settings, view?: string): { code: string; skill: string }[]
}

export interface ReadyActivity {
  title: string
  years: readonly [from: number, to: number]
  /** Of the game's link, such as `mode=treino&tables=6,7`. */
  query: string
}

/** A question, as a stored answer names it. It may come from any file, so it may name nothing. */
export type Asked = Pick<Answer, 'skill' | 'item'>

/** Something that a group of pupils can work on together. */
export interface Topic {
  /** In plain English words. In a game that gives none, the title tells the topics apart. */
  id?: string
  title: string
  advice: string
  /** Of the link that practises it. */
  query: string
  /** For one outside the course: the index of the course's topic that is about as hard. */
  place?: number
}

export interface Explanation {
  question: string
  given: string
  /** Mistakes are counted by it, so it is best without the question's numbers. */
  cause: string
  /** What was right. */
  answer?: string
}

export interface Worksheet {
  tips: string[]
  /** Each question has a run of underscores where the pupil writes, or else says what to mark. */
  exercises: { question: string; answer: string }[]
}

/** How to read a game's answers. */
export interface Subject {
  /** The title of each `Answer.skill`. */
  skills: ReadonlyMap<string, string>
  /** In teaching order. */
  course: Topic[]
  /** For whoever has done the whole course. */
  challenge: Topic
  /** For whoever is right, but takes longer than this. */
  fluency?: { ticks: number; practice(topic: Topic): Topic }
  /** What a teacher should know before reading the figures. */
  caveat?: string
  topicOf(asked: Asked): Topic | undefined
  explain(mistake: Asked & Pick<Answer, 'given'>): Explanation | undefined
  /** For a subject made of facts: a question's row and column in the heat map, from 1. */
  cellOf?(asked: Asked): [row: number, column: number] | undefined
  /** `weak` has the worst first, and may be empty. */
  worksheet(weak: Asked[], topic: Topic, random: Random): Worksheet
}

/** A made-up pupil for the example class, of an ability from 0 to 1. It plays some days and skips others. */
export type Bot = (
  ability: number,
  random: Random,
) => (day: number, earlier: Practice[]) => Match | undefined

/**
 * Plays a Treino to its end for the example class. `reply` is called once for each question, and says
 * what the made-up pupil answers and after how many ticks. Where there are options, `given` is made of them.
 */
export type Player = (
  match: Match,
  reply: (ask: Ask) => { given: string; right: boolean; ticks: number },
) => void
