import type { Random } from '@fliperama/game-loop'
import { type Draft, fromDraft } from './draft.ts'
import type { Level, Questions } from './skill.ts'

// An item such as `2a:503-278` is a level, the letter of one of its forms, and that form's parts.
// Released items keep their meaning, so levels, forms and lists grow only at their ends.

interface Range {
  min: number
  max: number
  step: number
}

/** Both ends included. */
export const range = (min: number, max: number, step = 1): Range => ({ min, max, step })

/** An item holds a range's number, and the place of what was taken from a list. */
type Part = Range | readonly unknown[]
type Drawn<Parts> = {
  [Name in keyof Parts]: Parts[Name] extends readonly (infer One)[] ? One : number
}

/** One way to ask. */
export interface Form {
  draw(random: Random): number[] | undefined
  draft(codes: number[]): Draft | undefined
}

const MOST_DRAWS = 5000

/** `when` rejects the parts that would make a poor question. It should let a good share through. */
export function form<const Parts extends Record<string, Part>>(
  parts: Parts,
  write: (drawn: Drawn<Parts>) => Draft,
  when: (drawn: Drawn<Parts>) => boolean = () => true,
): Form {
  const specs = Object.entries(parts).map(([name, part]) =>
    'step' in part
      ? { name, min: part.min, max: part.max, step: part.step, list: undefined }
      : { name, min: 0, max: part.length - 1, step: 1, list: part },
  )

  function drawnFrom(codes: number[]): Drawn<Parts> | undefined {
    const drawn: Record<string, unknown> = {}
    let index = 0
    for (const spec of specs) {
      const code = codes[index++] ?? -1
      if (code < spec.min || code > spec.max || (code - spec.min) % spec.step !== 0)
        return undefined
      drawn[spec.name] = spec.list ? spec.list[code] : code
    }
    return when(drawn as Drawn<Parts>) ? (drawn as Drawn<Parts>) : undefined
  }

  return {
    draw(random) {
      const codes = specs.map(
        ({ min, max, step }) => min + step * random.integer(0, Math.floor((max - min) / step)),
      )
      return drawnFrom(codes) && codes
    },
    draft(codes) {
      const drawn = codes.length === specs.length ? drawnFrom(codes) : undefined
      return drawn && write(drawn)
    },
  }
}

interface LevelOfForms extends Omit<Level, 'draw'> {
  /** Each is drawn as often as the others. */
  forms: readonly Form[]
}

const LETTERS = 'abcdefghijklmnopqrstuvwxyz'
const ITEM = /^([1-9])([a-z]):((?:0|[1-9]\d{0,11})(?:-(?:0|[1-9]\d{0,11}))*)$/

function drawItem(level: number, forms: readonly Form[], random: Random): string {
  const index = random.integer(0, forms.length - 1)
  for (let draws = 0; draws < MOST_DRAWS; draws += 1) {
    const codes = forms[index]?.draw(random)
    if (codes) return `${level}${LETTERS[index]}:${codes.join('-')}`
  }
  throw new RangeError(`Form ${level}${LETTERS[index]} rejects all of its parts`)
}

export const defineQuestions = (advice: string, levels: readonly LevelOfForms[]): Questions => ({
  advice,
  levels: levels.map(({ forms, ...level }, index) => ({
    ...level,
    draw: (random) => drawItem(index + 1, forms, random),
  })),
  question(item) {
    const [, level, letter = '', codes = ''] = ITEM.exec(item) ?? []
    const asked = levels[Number(level) - 1]?.forms[LETTERS.indexOf(letter)]
    const draft = asked?.draft(codes.split('-').map(Number))
    return draft && fromDraft(draft)
  },
})
