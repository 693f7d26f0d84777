import type { Draft, DraftMistake } from '../../draft.ts'
import { parts, type Whole } from '../../figures/parts.ts'
import { counted, fraction } from '../../writing.ts'
import { INVERTED, MISCOUNTED, strips, type Terms, wrong } from './terms.ts'

export const SHAPES = ['bar', 'circle'] as const
export const OF_SHAPE = { bar: 'da barra', circle: 'do círculo', grid: 'do quadrado' }

const PART_TO_PART = 'Comparou uma parte com a outra, e não com o todo.'
const THE_REST = 'Contou a outra parte do todo.'

export const partSlips = ({ top, bottom }: Terms): DraftMistake[] => [
  wrong(top, bottom - top, PART_TO_PART),
  wrong(bottom - top, bottom, THE_REST),
  wrong(bottom, top, INVERTED),
  wrong(top, bottom + 1, MISCOUNTED),
  wrong(top, bottom - 1, MISCOUNTED),
  wrong(top - 1, bottom, MISCOUNTED),
  wrong(top + 1, bottom, MISCOUNTED),
  wrong(1, bottom, 'Escreveu a fração de uma parte só.'),
]

export function nameThePart({ top, bottom }: Terms, shape: Whole['shape'], blank = false): Draft {
  const answer = fraction(top, bottom)
  return {
    text: `Que fração ${OF_SHAPE[shape]} ${blank ? 'ficou sem pintar' : 'está pintada'}?`,
    figure: parts({ wholes: [{ shape, parts: bottom, painted: blank ? bottom - top : top }] }),
    input: 'fraction',
    answer,
    mistakes: partSlips({ top, bottom }),
    explanation: [
      `O inteiro tem ${bottom} partes iguais: esse é o número de baixo.`,
      `Há ${blank ? `${counted(top, 'parte')} sem pintar` : counted(top, 'parte pintada', 'partes pintadas')}: esse é o número de cima.`,
      `A fração é ${answer}.`,
    ],
  }
}

export type Drawn = Pick<Whole, 'shape' | 'parts' | 'painted' | 'unequal'>

/** A choice among drawings. Each is named in words, which is how a report lists it. */
export function amongDrawings(right: Drawn[], slips: [Drawn, string][]) {
  const name = ({ shape, parts, painted, unequal }: Drawn): string =>
    unequal
      ? `${painted} de ${parts} partes desiguais`
      : `${fraction(painted, parts)} ${OF_SHAPE[shape]}`
  const [key] = right as [Drawn]
  const kept = slips.filter(
    ([{ parts, painted, unequal }]) =>
      painted > 0 && painted < parts && (unequal || painted * key.parts !== key.painted * parts),
  )
  const all = [...right, ...kept.map(([drawn]) => drawn)]
  return {
    names: right.map(name),
    choice: {
      input: 'choice',
      answer: name(key),
      mistakes: kept.map(([drawn, cause]): DraftMistake => [name(drawn), cause]),
      pictures: Object.fromEntries(all.map((one) => [name(one), parts({ wholes: [one] })])),
    } satisfies Partial<Draft>,
  }
}

export function pickTheDrawing({ top, bottom }: Terms, shape: Whole['shape']): Draft {
  const drawn = (painted: number, parts: number): Drawn => ({ shape, parts, painted })
  const { choice } = amongDrawings(
    [drawn(top, bottom)],
    [
      [{ ...drawn(top, bottom), unequal: true }, 'Não reparou que as partes têm de ser iguais.'],
      [drawn(top, top + bottom), PART_TO_PART],
      [drawn(bottom - top, bottom), THE_REST],
      [drawn(top, bottom - 1), MISCOUNTED],
      [drawn(top + 1, bottom + 1), MISCOUNTED],
      [drawn(bottom - top, bottom + 1), MISCOUNTED],
      [drawn(bottom, top + bottom), PART_TO_PART],
    ],
  )
  return {
    ...choice,
    text: `Em qual figura a parte pintada é ${fraction(top, bottom)}?`,
    explanation: [
      `O número de baixo diz que o inteiro tem ${bottom} partes, todas iguais.`,
      `O de cima diz quantas pintar: ${top} de ${bottom}.`,
    ],
    hint: strips({ top, bottom }),
  }
}
