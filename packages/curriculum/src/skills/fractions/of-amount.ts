import type { Draft, DraftMistake } from '../../draft.ts'
import { bars } from '../../figures/bars.ts'
import type { Figure } from '../../figures/drawing.ts'
import { oneTo, whole } from '../../writing.ts'
import { mixedUp, worked } from '../adding/working.ts'
import type { Terms } from './terms.ts'

/** An amount cut in `bottom` parts of `each`, of which `top` are taken. */
export interface Portion extends Terms {
  each: number
}

export const TABLES = 'Errou a tabuada.'

export const portionBar = ({ top, bottom, each }: Portion): Figure =>
  bars({
    rows: [
      {
        parts: oneTo(bottom).map((n) => ({ size: 1, label: whole(each), hollow: n > top })),
        total: whole(each * bottom),
      },
    ],
  })

const tableSlips = (answer: number, by: number): DraftMistake[] => [
  [answer + by, TABLES],
  answer > by && [answer - by, TABLES],
  [answer + 2 * by, TABLES],
  answer > 2 * by && [answer - 2 * by, TABLES],
]

const divided = ({ bottom, each }: Portion): string =>
  `Divida o todo em ${bottom} partes iguais: ${worked(each * bottom, '÷', bottom)}.`

export function thePart(portion: Portion): Draft {
  const { top, bottom, each } = portion
  const [all, answer] = [each * bottom, each * top]
  return {
    answer,
    mistakes: [
      [each, 'Achou uma parte só e parou.'],
      top === 1 && [all - bottom, mixedUp('−', '÷')],
      [all - answer, 'Achou o que sobra, e não a parte pedida.'],
      top > 1 && [(all / top) * bottom, 'Dividiu pelo numerador e multiplicou pelo denominador.'],
      top > 1 && [each + top, mixedUp('+', '×')],
      top === 1 && [bottom, 'Respondeu com o número de partes.'],
      top === 1 && [all / 2, 'Achou a metade, e não a parte pedida.'],
      ...tableSlips(answer, top),
    ],
    explanation: [
      divided(portion),
      top > 1
        ? `Pegue ${top} dessas partes: ${worked(top, '×', each)}.`
        : `Uma dessas partes é ${whole(each)}. Confira: ${worked(bottom, '×', each)}.`,
    ],
    hint: portionBar(portion),
  }
}

export function theRest(portion: Portion): Draft {
  const { top, bottom, each } = portion
  const [all, part] = [each * bottom, each * top]
  return {
    answer: all - part,
    mistakes: [
      [part, 'Achou a parte, e não o que sobra.'],
      [all - each, 'Tirou do todo uma parte só.'],
      [all - (top > 1 ? top : bottom), 'Tirou do todo o número de partes, e não o valor delas.'],
      [each, 'Achou uma parte só e parou.'],
      [all + part, mixedUp('+', '−')],
      ...tableSlips(all - part, top),
    ],
    explanation: [
      divided(portion),
      top > 1 && `Pegue ${top} dessas partes: ${worked(top, '×', each)}.`,
      `Tire do todo para ver o que sobra: ${worked(all, '−', part)}.`,
    ],
    hint: portionBar(portion),
  }
}

export function theWhole(portion: Portion): Draft {
  const { top, bottom, each } = portion
  const [all, part] = [each * bottom, each * top]
  return {
    answer: all,
    mistakes: [
      [(part / bottom) * top, 'Tratou a parte como se fosse o todo.'],
      [part * bottom, 'Tratou várias partes como se fossem uma só.'],
      [all - part, 'Achou o que falta, e não o todo.'],
      [each + bottom, mixedUp('+', '×')],
      [all + part, 'Somou a parte ao todo mais uma vez.'],
      top > 1 ? [each, 'Achou uma parte só e parou.'] : [2 * part, 'Tratou a parte como metade.'],
      ...tableSlips(all, bottom),
    ],
    explanation: [
      top > 1
        ? `Se ${top} partes valem ${whole(part)}, uma vale ${worked(part, '÷', top)}.`
        : `Uma das partes vale ${whole(part)}.`,
      `O todo tem ${bottom} partes iguais: ${worked(bottom, '×', each)}.`,
    ],
    hint: portionBar(portion),
  }
}
