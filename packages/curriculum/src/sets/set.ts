/** In a teacher's own words. Every text is plain, and is shown as she wrote it. */
export interface SetQuestion {
  /**
   * `one`: one right option. `several`: all the right ones must be ticked. `true-false`: `right` and
   * `wrong` are "Verdadeiro" and "Falso". `number` and `word` are typed, and `right` has each
   * accepted answer. `order`: `right` has the pieces in order.
   */
  kind: 'one' | 'several' | 'true-false' | 'number' | 'word' | 'order'
  text: string
  right: string[]
  /** A `one` that has none is a pair, such as a word and its meaning: it borrows the other pairs' answers. */
  wrong: string[]
  /** How far a typed `number` may be from a right one, written as they are: "0,05". */
  tolerance?: string
  picture?: SetPicture
  explanation?: string
}

export interface SetPicture {
  /** A `data:` address of a JPEG, PNG or WebP. */
  src: string
  width: number
  height: number
  alt: string
}

export interface QuestionSet {
  /** From `newSetId`. It is the skill's id, so a copy or a colleague's set takes a new one. */
  id: string
  title: string
  questions: SetQuestion[]
  /** Those that were edited or removed. They are never asked, and old results still name them. */
  retired: SetQuestion[]
}

/** `bytes` holds for the questions, and again for the retired ones. */
export const SET_LIMITS = {
  questions: 500,
  bytes: 20_000_000,
  options: 8,
  letters: { title: 80, text: 1000, option: 200, explanation: 1000 },
}
