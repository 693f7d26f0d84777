// Released recordings of the race replay through the tables' memory and coach, so a change to these
// numbers, or to what is drawn, would change their scores.

// The memory

/** Three seconds to recall, and one to type. */
export const FAST_TICKS = 240
/** A fact on screen within this many questions can be repeated without being recalled. */
export const RECENT_QUESTIONS = 5
export const KNOWN_BOX = 4
/** The days that a fact rests in each box, from `KNOWN_BOX` up. */
export const REST_DAYS = [1, 3, 7, 14, 30] as const
export const FLUENT_DAYS = 2
/** With fewer right recalls than this, a right answer may be luck and makes no fact known. */
export const TRUST = { right: 4, ofLast: 6, withNoMiss: 2 }

// The coach

/** With this many misses, questions are easy ones, and a miss comes back only now and then. */
export const EASE_OFF = { misses: 3, ofLast: 12, returnEvery: 9 }
export const PILES = {
  mostLearning: 8,
  /** The first few to be taught. A pupil who fails at 9 × 7 may well know 6 × 1, 7 × 2 and 8 × 10. */
  plainTables: 4,
  /** A new fact is one of the easiest few that its table has left. */
  nextFacts: 4,
  /** With this many facts recalled, and none missed, the rest of a table can wait. */
  factsToPass: 3,
}
/** Where it can, a gate offers facts no further apart in their table than this. */
export const NEAR_FACTS = 3
export const RETURN_AFTER_QUESTIONS = 3
