import type { Draft } from '../../draft.ts'
import type { Whole } from '../../figures/parts.ts'
import { fraction, oneTo } from '../../writing.ts'
import { amongDrawings, type Drawn } from './part-of-whole.ts'
import { INVERTED, strips, type Terms, unlike, wrong } from './terms.ts'

export const ADDED =
  'Somou ou tirou o mesmo número dos dois termos, em vez de multiplicar ou dividir.'
export const ONE_TERM = 'Mudou só um dos termos da fração.'
export const TWO_FACTORS = 'Usou um número no numerador e outro no denominador.'

/** A fraction in lowest terms, shown with both terms times `from` and asked for with both times `to`. */
export interface Scaled extends Terms {
  from: number
  to: number
}

const times = ({ top, bottom }: Terms, by: number): Terms => ({
  top: top * by,
  bottom: bottom * by,
})
export const written = (terms: Terms, by: number): string =>
  fraction(terms.top * by, terms.bottom * by)

/** The way from one to the other, through the lowest terms, and bars where they can be counted. */
export function rescaled(scaled: Scaled): Pick<Draft, 'explanation' | 'hint'> {
  const { top, bottom, from, to } = scaled
  const [first, last] = [times(scaled, from), times(scaled, to)]
  return {
    explanation: [
      from > 1 &&
        `Divida os dois termos por ${from}: ${first.top} ÷ ${from} = ${top} e ${first.bottom} ÷ ${from} = ${bottom}.`,
      to > 1 &&
        `Multiplique os dois termos por ${to}: ${top} × ${to} = ${last.top} e ${bottom} × ${to} = ${last.bottom}.`,
      `Muda o tamanho das partes, mas a quantidade é a mesma: ${written(scaled, from)} = ${written(scaled, to)}.`,
    ],
    hint: Math.max(first.bottom, last.bottom) <= 20 ? strips(first, last) : undefined,
  }
}

export function missingTerm(scaled: Scaled, asked: keyof Terms): Draft {
  const { from, to } = scaled
  const [first, last] = [times(scaled, from), times(scaled, to)]
  const given = asked === 'top' ? 'bottom' : 'top'
  const [answer, unit] = [last[asked], scaled[asked]]
  const added = first[asked] + last[given] - first[given]
  const gap = asked === 'top' ? `?/${last.bottom}` : `${last.top}/?`
  return {
    ...rescaled(scaled),
    text: `Qual é o ${asked === 'top' ? 'numerador' : 'denominador'} que falta?`,
    sum: `${written(scaled, from)} = ${gap}`,
    answer,
    mistakes: [
      added > 0 && [added, ADDED],
      [first[asked], ONE_TERM],
      [Math.max(from, to), 'Respondeu com o número que multiplica ou divide os termos.'],
      [answer + unit, TWO_FACTORS],
      to > 1 && [answer - unit, TWO_FACTORS],
      asked === 'top' && [last.bottom - answer, 'Contou a outra parte do todo.'],
      [answer + 1, 'Errou a tabuada.'],
      answer > 1 && [answer - 1, 'Errou a tabuada.'],
      [answer + 2, 'Errou a tabuada.'],
    ],
  }
}

/** A hunt for other ways to write a fraction. */
export function sameValue(scaled: Scaled): Draft {
  const { top, bottom, from, to } = scaled
  const [shown, answer] = [written(scaled, from), written(scaled, to)]
  const [first, last] = [times(scaled, from), times(scaled, to)]
  const others = oneTo(6).filter((by) => by !== from && by !== to)
  const by = others[1] as number
  return {
    ...rescaled(scaled),
    text: `Qual fração vale o mesmo que ${shown}?`,
    input: 'choice',
    answer,
    alike: { rule: `valem ${shown}`, values: others.slice(0, 3).map((n) => written(scaled, n)) },
    mistakes: unlike(answer, [
      wrong(first.top + to, first.bottom + to, ADDED),
      wrong(first.top, last.bottom, ONE_TERM),
      wrong(last.top, bottom * (to + 1), TWO_FACTORS),
      wrong(top * (to + 1), last.bottom, TWO_FACTORS),
      wrong(last.bottom, last.top, INVERTED),
      wrong(top * by, bottom * (by + 2), TWO_FACTORS),
      wrong(first.top + 2 * by, first.bottom + 2 * by, ADDED),
      wrong(last.top - 1, last.bottom, 'Errou a tabuada.'),
      wrong(last.top + 1, last.bottom, 'Errou a tabuada.'),
    ]),
  }
}

const MOST_DRAWN = 12

/** The same hunt among drawings, none cut in more parts than can be seen at a glance. */
export function sameDrawing(terms: Terms, to: number, shape: Whole['shape']): Draft {
  const { top, bottom } = terms
  const drawn = (painted: number, parts: number): Drawn => ({ shape, parts, painted })
  const scales = oneTo(Math.min(5, MOST_DRAWN / bottom)).filter((by) => by !== to)
  const by = scales[scales.length - 1] as number
  const LOOKED = 'Olhou só quantas partes estão pintadas, sem ver o tamanho delas.'
  const AMOUNT = 'Não comparou o tamanho da parte pintada com o do inteiro.'
  const { names, choice } = amongDrawings(
    [to, ...scales].map((n) => drawn(top * n, bottom * n)),
    [
      [drawn(top, bottom * to), LOOKED],
      [drawn(top + to, bottom + to), ADDED],
      [drawn((bottom - top) * to, bottom * to), 'Contou a parte sem pintar.'],
      [drawn(top * to + 1, bottom * to), AMOUNT],
      [drawn(top * by - 1, bottom * by), AMOUNT],
      [drawn(top, bottom + 1), LOOKED],
      [drawn(top * by + 1, bottom * by), AMOUNT],
      [drawn(top * to - 1, bottom * to), AMOUNT],
    ],
  )
  const shown = fraction(top, bottom)
  return {
    ...choice,
    text: `Em qual figura a parte pintada vale ${shown}?`,
    alike: { rule: `valem ${shown}`, values: names.slice(1) },
    explanation: [
      `Desenhe ${shown} e corte cada parte em ${to}.`,
      `Ficam ${top * to} partes pintadas de ${bottom * to}: ${shown} = ${written(terms, to)}.`,
    ],
    hint: strips(terms, times(terms, to)),
  }
}
