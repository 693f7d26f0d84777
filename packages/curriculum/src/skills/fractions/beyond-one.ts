import type { Draft, DraftMistake } from '../../draft.ts'
import { parts, type Whole } from '../../figures/parts.ts'
import { counted, fraction } from '../../writing.ts'
import { INVERTED, inParts, MISCOUNTED, partName, strips, unlike, wrong } from './terms.ts'

export interface Mixed {
  units: number
  top: number
  bottom: number
}

export function nameTheWholes({ units, top, bottom }: Mixed, shape: Whole['shape']): Draft {
  const all = units * bottom + top
  const drawn = (units + 1) * bottom
  return {
    text: `Cada ${shape === 'bar' ? 'barra' : 'círculo'} é um inteiro. Que fração está pintada?`,
    figure: parts({ wholes: [{ shape, parts: bottom, painted: all }] }),
    input: 'fraction',
    answer: fraction(all, bottom),
    mistakes: [
      wrong(all, drawn, 'Tomou todas as figuras juntas como um inteiro.'),
      wrong(top, bottom, 'Esqueceu os inteiros completos.'),
      wrong(bottom, all, INVERTED),
      wrong(all + 1, bottom, MISCOUNTED),
      wrong(all, bottom - top, 'Comparou as partes pintadas com as sem pintar.'),
      wrong(all, bottom - 1, MISCOUNTED),
      wrong(all + bottom, bottom, 'Contou um inteiro a mais.'),
      wrong(all - 1, bottom, MISCOUNTED),
    ],
    explanation: [
      `Cada inteiro tem ${bottom} partes, então cada parte é 1/${bottom}.`,
      `Conte as pintadas: ${units > 1 ? `${units} × ` : ''}${bottom} + ${top} = ${all}.`,
      `São ${inParts(all, bottom)}: ${fraction(all, bottom)}.`,
    ],
  }
}

export function fromMixed({ units, top, bottom }: Mixed): Draft {
  const all = units * bottom + top
  return {
    text: `Quantos ${partName(bottom)}s há ao todo?`,
    sum: `${units} ${fraction(top, bottom)} = ?/${bottom}`,
    answer: all,
    mistakes: [
      [units + top, 'Somou os inteiros ao numerador, sem dividi-los em partes.'],
      [units * 10 + top, 'Juntou os algarismos do inteiro e do numerador.'],
      [units * bottom, 'Esqueceu as partes que passam dos inteiros.'],
      [units * top + bottom, 'Multiplicou os inteiros pelo numerador.'],
      [all + bottom, 'Contou um inteiro a mais.'],
      [all - bottom, 'Contou um inteiro a menos.'],
      [all + 1, MISCOUNTED],
    ],
    explanation: [
      `Em ${counted(units, 'inteiro')} há ${inParts(units * bottom, bottom)}.`,
      `Junte mais ${inParts(top, bottom)}: ${units * bottom} + ${top} = ${all}.`,
    ],
    hint: strips({ top: all, bottom }),
  }
}

const BY_SIZE = 'Olhou o tamanho dos números, sem comparar o numerador com o denominador.'

/** A hunt for fractions on one side of the whole. */
export function sideOfOne(bottom: number, gap: number, above: boolean): Draft {
  const side = above ? 'maior' : 'menor'
  const onSide = (isAbove: boolean, least: number, by: number): string =>
    isAbove ? fraction(least + by, least) : fraction(least, least + by)
  const right = (least: number, by: number): string => onSide(above, least, by)
  const other = (least: number, by: number, cause: string): DraftMistake => [
    onSide(!above, least, by),
    cause,
  ]
  const answer = right(bottom, gap)
  return {
    text: `Qual fração é ${side} que 1?`,
    input: 'choice',
    answer,
    alike: {
      rule: `são ${side}es que 1`,
      values: [right(bottom + 1, gap + 1), right(bottom + 2, 1), right(2, gap + 4)],
    },
    mistakes: unlike(answer, [
      other(bottom, gap, INVERTED),
      wrong(bottom + 1, bottom + 1, 'Não viu que termos iguais formam exatamente um inteiro.'),
      other(bottom + 2, 1, BY_SIZE),
      other(bottom + 1, gap + 1, BY_SIZE),
      other(2, gap + 4, BY_SIZE),
      other(3, 1, BY_SIZE),
    ]),
    explanation: [
      'A fração vale 1 quando o numerador é igual ao denominador.',
      `Em ${answer}, o numerador é ${side} que o denominador: ${answer} ${above ? '>' : '<'} 1.`,
    ],
  }
}
