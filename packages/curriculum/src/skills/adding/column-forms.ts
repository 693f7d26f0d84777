import type { Draft } from '../../draft.ts'
import { column } from '../../figures/column.ts'
import { type Form, form, range } from '../../forms.ts'
import { whole } from '../../writing.ts'
import { PEOPLE as who } from '../people.ts'
import { inColumns } from './columns.ts'
import { type Story, solved } from './sum-stories.ts'
import { INVERSE, mixedUp, resultOf, rounded, say, type Working, worked } from './working.ts'

type Sign = '+' | '−'

function bare(a: number, sign: Sign, b: number): Draft {
  const working = inColumns(a, sign, b)
  return {
    ...working,
    text: say`Quanto é ${a} ${sign} ${b}?`,
    figure: column({ sign, terms: [whole(a), whole(b)] }),
    mistakes: [
      ...working.mistakes,
      [Math.abs(resultOf(a, INVERSE[sign], b)), mixedUp(INVERSE[sign], sign)],
    ],
  }
}

type Range = ReturnType<typeof range>

const firstTerm = (x: number, sign: Sign, y: number): number => (sign === '+' ? x : x + y)

/** The calculation by itself and in a story. `x` and `y` are the parts, and `when` sees the terms. */
export function columnForms(
  sign: Sign,
  stories: readonly Story[],
  parts: { x: Range; y: Range },
  when: (a: number, b: number) => boolean,
): Form[] {
  const fits = ({ x, y }: { x: number; y: number }) =>
    x + y < 1000 && when(firstTerm(x, sign, y), y)
  return [
    form(parts, ({ x, y }) => bare(firstTerm(x, sign, y), sign, y), fits),
    form({ ...parts, story: stories, who }, (told) => solved(told, inColumns), fits),
  ]
}

/** For a `b` just short of a round hundred, which is quicker in the head than on paper. */
function byRounding(a: number, sign: Sign, b: number): Working {
  const round = rounded(b, 100)
  const [extra, rough, answer] = [round - b, resultOf(a, sign, round), resultOf(a, sign, b)]
  const [verb, did, mend] = sign === '+' ? ['Some', 'somou', 'Tire'] : ['Tire', 'tirou', 'Devolva']
  return {
    answer,
    mistakes: [
      [resultOf(rough, sign, extra), 'Arredondou e depois ajustou para o lado errado.'],
      [rough, 'Arredondou e esqueceu de ajustar.'],
      [resultOf(answer, INVERSE[sign], 100), 'Arredondou para a centena errada.'],
      [resultOf(answer, INVERSE[sign], 10), 'Errou uma troca entre as ordens.'],
      [resultOf(answer, INVERSE[sign], 1), 'Ajustou mais do que devia.'],
      [resultOf(answer, sign, 10), 'Errou uma troca entre as ordens.'],
    ],
    explanation: [
      say`${b} é quase ${round}. ${verb} ${round}: ${worked(a, sign, round)}.`,
      `Você ${did} ${extra} a mais. ${mend} ${extra}: ${worked(rough, INVERSE[sign], extra)}.`,
    ],
  }
}

export function roundingForms(sign: Sign, stories: readonly Story[]): Form[] {
  const parts = { x: range(124, 689), y: [97, 98, 99, 197, 198, 199, 297, 298, 299] }
  return [
    form(parts, ({ x, y }) => ({
      ...byRounding(firstTerm(x, sign, y), sign, y),
      text: 'Calcule de cabeça.',
      sum: say`${firstTerm(x, sign, y)} ${sign} ${y} = ?`,
    })),
    form({ ...parts, story: stories, who }, (told) => solved(told, byRounding)),
  ]
}
