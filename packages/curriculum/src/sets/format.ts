import { defineFormat, Refusal } from '@fliperama/game-loop'
import * as v from 'valibot'
import { isSetId } from './known.ts'
import { type QuestionSet, SET_LIMITS, type SetQuestion } from './set.ts'
import { text } from './text.ts'
import { numbersIn } from './typed.ts'

const { letters } = SET_LIMITS
const MEGABYTES = SET_LIMITS.bytes / 1_000_000
const PICTURE = /^data:image\/(?:jpeg|png|webp);base64,[A-Za-z0-9+/]+={0,2}$/
const LONGEST_SIDE = 8192

const upTo = (most: number, what: string) =>
  v.pipe(v.string(), v.maxLength(most, text.tooLong(what, most)))

const isBlank = (words: string): boolean => words.trim() === ''

const options = v.array(
  v.pipe(
    upTo(letters.option, text.option),
    v.check((option) => !isBlank(option), text.emptyOption),
  ),
)

const side = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(LONGEST_SIDE))

/** What keeps a question, whose fields are each in order, from being asked. */
function faultOf(question: SetQuestion): string | undefined {
  const { kind, right, wrong, tolerance } = question
  const all = [...right, ...wrong]
  if (isBlank(question.text) && !question.picture) return text.noText
  if (right.length === 0) return text.noRight
  if (all.length > SET_LIMITS.options) return text.tooManyOptions(SET_LIMITS.options)
  if (kind === 'order') return new Set(right).size < 2 ? text.tooFewPieces : undefined
  const twice = all.find((option, place) => all.indexOf(option) < place)
  if (twice) return text.twice(twice)
  if ((kind === 'one' || kind === 'true-false') && right.length > 1) return text.onlyOneRight
  if ((kind === 'several' || kind === 'true-false') && all.length < 2) return text.tooFewOptions
  const numbers = kind === 'number' ? [...right, tolerance || '0'] : []
  const unread = numbers.find((written) => numbersIn(written).length === 0)
  return unread && text.notANumber(unread)
}

const question = v.pipe(
  v.object({
    kind: v.picklist(['one', 'several', 'true-false', 'number', 'word', 'order']),
    text: upTo(letters.text, text.question),
    right: options,
    wrong: options,
    tolerance: v.optional(upTo(letters.option, text.option)),
    picture: v.optional(
      v.object({
        src: v.pipe(v.string(), v.regex(PICTURE, text.badPicture)),
        width: side,
        height: side,
        alt: upTo(letters.text, text.alt),
      }),
    ),
    explanation: v.optional(upTo(letters.explanation, text.explanation)),
  }),
  v.check(
    (one) => !faultOf(one),
    ({ input }) => faultOf(input) as string,
  ),
)

const isWithinBytes = (questions: SetQuestion[]): boolean =>
  JSON.stringify(questions).length <= SET_LIMITS.bytes

export const setSchema: v.GenericSchema<unknown, QuestionSet> = v.object({
  id: v.pipe(v.string(), v.check(isSetId)),
  title: v.pipe(
    upTo(letters.title, text.title),
    v.check((title) => !isBlank(title), text.noTitle),
  ),
  questions: v.pipe(
    v.unknown(),
    // Counted first, so that a huge list is refused before it is read.
    v.check(
      (list) => !Array.isArray(list) || list.length <= SET_LIMITS.questions,
      text.tooMany(SET_LIMITS.questions),
    ),
    v.array(question),
    v.minLength(1, text.noQuestions),
    v.check(isWithinBytes, text.tooBig(MEGABYTES)),
  ),
  retired: v.pipe(v.array(question), v.check(isWithinBytes, text.tooMuchRetired(MEGABYTES))),
})

export const setFormat = defineFormat(setSchema)

/** Why a question cannot be in a set, for its teacher. */
export const problemOf = (one: SetQuestion): string | undefined =>
  v.safeParse(question, one, { abortEarly: true }).issues?.[0].message

/** Refuses a set that `setFormat` would not read back, and names the question at fault. */
export function checkSet(set: QuestionSet): void {
  const [issue] = v.safeParse(setSchema, set, { abortEarly: true }).issues ?? []
  if (!issue) return
  const place = issue.path?.[1]?.key
  const { message } = issue
  throw new Refusal(typeof place === 'number' ? text.inQuestion(place + 1, message) : message)
}
