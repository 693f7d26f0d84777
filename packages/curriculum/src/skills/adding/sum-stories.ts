import type { Draft } from '../../draft.ts'
import { bars } from '../../figures/bars.ts'
import type { Figure } from '../../figures/drawing.ts'
import { whole } from '../../writing.ts'
import type { Person } from '../people.ts'
import { mentally } from './mental.ts'
import { tell } from './telling.ts'
import { INVERSE, mixedUp, resultOf, rounded, say, worked } from './working.ts'

const KEYWORD = 'Escolheu a conta por uma palavra, sem pensar na história.'

interface Meaning {
  sign: '+' | '−'
  /** Why that is the calculation. */
  reason: string
  /** Two amounts side by side, and not the parts of one. */
  compares?: boolean
  /** Its words suggest the other sign. */
  misleads?: boolean
  /** The known part was there before the one that is asked for. */
  knownFirst?: boolean
}

// biome-ignore format: one meaning a line reads as a table
const MEANINGS = {
  join: { sign: '+', reason: 'Junte as duas partes' },
  gain: { sign: '+', reason: 'A quantidade aumentou' },
  loss: { sign: '−', reason: 'A quantidade diminuiu' },
  part: { sign: '−', reason: 'Separe do total a parte que você já conhece' },
  complete: { sign: '−', reason: 'Para ver o que falta, tire do total o que já há', knownFirst: true },
  howManyCame: { sign: '−', reason: 'Veja quanto aumentou do começo para o fim', misleads: true, knownFirst: true },
  howManyWent: { sign: '−', reason: 'Veja quanto diminuiu do começo para o fim' },
  beforeGain: { sign: '−', reason: 'No começo havia menos. Tire o que chegou depois', misleads: true },
  beforeLoss: { sign: '+', reason: 'No começo havia mais. Devolva o que saiu', misleads: true },
  difference: { sign: '−', reason: 'Para comparar, ache a diferença', compares: true, knownFirst: true },
  more: { sign: '+', reason: 'É o mesmo tanto, mais a diferença', compares: true },
  fewer: { sign: '−', reason: 'É o mesmo tanto, menos a diferença', compares: true },
  smallerOne: { sign: '−', reason: 'A pergunta é sobre a quantidade menor. Tire a diferença', compares: true, misleads: true },
  largerOne: { sign: '+', reason: 'A pergunta é sobre a quantidade maior. Some a diferença', compares: true, misleads: true },
} satisfies Record<string, Meaning>

/** Its answer is `{a} + {b}` or `{a} − {b}`. */
export type Story = readonly [meaning: keyof typeof MEANINGS, words: string]

/** `x` and `y` are the two parts, so any two numbers make a story. */
export interface Told {
  story: Story
  who: Person
  x: number
  y: number
}

export function setUp({ story: [name, words], who, x, y }: Told) {
  const meaning: Meaning = MEANINGS[name]
  const a = meaning.sign === '+' ? x : x + y
  const trap = meaning.misleads ? KEYWORD : mixedUp(INVERSE[meaning.sign], meaning.sign)
  return { ...meaning, a, b: y, trap, text: tell(words, who, { a, b: y }) }
}

export function barsOf(told: Told): Figure {
  const { sign, compares, knownFirst, a, b } = setUp(told)
  const [total, first] = sign === '+' ? ['?', whole(a)] : [whole(a), '?']
  const [x, y] = [
    { size: told.x, label: first },
    { size: b, label: whole(b) },
  ]
  const [one, other] = knownFirst ? [y, x] : [x, y]
  if (!compares) return bars({ rows: [{ parts: [one, other], total }] })
  return bars({
    rows: [
      { parts: [{ size: told.x + b, label: total }] },
      { parts: [one, { ...other, hollow: true }] },
    ],
  })
}

export function solved(told: Told, method = mentally): Draft {
  const { a, b, sign, reason, trap, text } = setUp(told)
  const { answer, mistakes, explanation, hint } = method(a, sign, b)
  return {
    text,
    answer,
    mistakes: [
      a !== b && [Math.abs(resultOf(a, INVERSE[sign], b)), trap],
      ...mistakes,
      [b, 'Repetiu um número da pergunta.'],
    ],
    explanation: [say`${reason}: ${a} ${sign} ${b}.`, ...explanation],
    hint: hint ?? barsOf(told),
  }
}

/** Asks for the calculation, and not for its result. */
export function planned(told: Told): Draft {
  const { a, b, sign, reason, trap, text } = setUp(told)
  return {
    text: `${text}\nQual conta resolve?`,
    input: 'choice',
    answer: say`${a} ${sign} ${b}`,
    mistakes: [
      [say`${a} ${INVERSE[sign]} ${b}`, trap],
      [say`${a} × ${b}`, mixedUp('×', sign)],
    ],
    explanation: [`${reason}.`, say`A conta é ${a} ${sign} ${b}.`],
    hint: barsOf(told),
  }
}

/** Both parts must be near a multiple of `place`, so that one estimate is plainly the best. */
export const estimated =
  (place: number) =>
  (told: Told): Draft => {
    const { a, b, sign, reason, trap, text } = setUp(told)
    const [nearA, nearB] = [rounded(a, place), rounded(b, place)]
    const answer = resultOf(nearA, sign, nearB)
    return {
      text: `${text}\nEscolha a melhor estimativa.`,
      input: 'choice',
      answer,
      mistakes: [
        answer > place && [answer - place, 'Arredondou para o lado errado.'],
        [answer + place, 'Arredondou para o lado errado.'],
        nearA !== nearB && [Math.abs(resultOf(nearA, INVERSE[sign], nearB)), trap],
        answer > 2 * place && [answer - 2 * place, 'Errou a conta com os números redondos.'],
        [answer + 2 * place, 'Errou a conta com os números redondos.'],
        answer > 3 * place && [answer - 3 * place, 'Errou a conta com os números redondos.'],
      ],
      explanation: [
        say`${a} fica perto de ${nearA}, e ${b} fica perto de ${nearB}.`,
        `${reason}: ${worked(nearA, sign, nearB)}.`,
      ],
    }
  }

export const areNearlyRound =
  (place: number) =>
  ({ x, y }: Told): boolean =>
    [x, y, x + y].every(
      (one) => one % place > 0 && Math.abs(one - rounded(one, place)) < place * 0.3,
    )
