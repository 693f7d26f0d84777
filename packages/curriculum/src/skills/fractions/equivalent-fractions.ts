import type { Draft } from '../../draft.ts'
import { parts } from '../../figures/parts.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { fraction } from '../../writing.ts'
import { friendOf, PEOPLE, type Person } from '../people.ts'
import { SHAPES } from './part-of-whole.ts'
import {
  ADDED,
  missingTerm,
  ONE_TERM,
  rescaled,
  type Scaled,
  sameDrawing,
  sameValue,
  TWO_FACTORS,
  written,
} from './same-value.ts'
import { INVERTED, isSimple, type Terms, wrong } from './terms.ts'

const onBars = ({ top, bottom, to }: Terms & { to: number }): Draft => ({
  ...missingTerm({ top, bottom, from: 1, to }, 'top'),
  text: 'Quantas partes da barra de baixo equivalem à parte pintada?',
  figure: parts({
    wholes: [
      { shape: 'bar', parts: bottom, painted: top },
      { shape: 'bar', parts: bottom * to, painted: 0 },
    ],
  }),
})

const simplified = ({ top, bottom, from }: Terms & { from: number }): Draft => ({
  ...rescaled({ top, bottom, from, to: 1 }),
  text: 'Simplifique o máximo que puder.',
  sum: `${written({ top, bottom }, from)} = ?`,
  input: 'fraction',
  writtenAs: 'lowest-fraction',
  answer: fraction(top, bottom),
  mistakes: [
    wrong(top, bottom * from, ONE_TERM),
    wrong(top * from - from, bottom * from - from, ADDED),
    wrong(bottom, top, INVERTED),
    wrong(top, bottom + 1, TWO_FACTORS),
    wrong(top, bottom - 1, TWO_FACTORS),
    wrong(top + 1, bottom, TWO_FACTORS),
    wrong(top - 1, bottom, TWO_FACTORS),
    wrong(1, from, 'Usou o divisor comum como denominador.'),
  ],
})

// biome-ignore format: one story a line
const STORIES: ((who: Person, shown: string, parts: number) => string)[] = [
  (who, shown, n) => `${who.name} comeu ${shown} de um chocolate. ${friendOf(who).name} partiu um chocolate igual em ${n} pedaços do mesmo tamanho. Quantos pedaços dão a mesma quantidade?`,
  (who, shown, n) => `${who.name} pintou ${shown} de um muro, que é feito de ${n} placas iguais. Isso equivale a quantas placas?`,
  (who, shown, n) => `${who.name} acertou ${shown} dos pênaltis que cobrou. ${friendOf(who).name} vai cobrar ${n}. Quantos precisa acertar para ter a mesma fração de acertos?`,
]

const small = { top: range(1, 5), bottom: range(2, 6) }
const TERMS = ['top', 'bottom'] as const
const twoScales = { ...small, from: range(2, 5), to: range(2, 5) }
/** Neither is a multiple of the other, so the way goes through the lowest terms. */
const isIndirect = (d: Scaled): boolean => isSimple(d) && d.from % d.to > 0 && d.to % d.from > 0

export const questions = defineQuestions(
  'Pinte metade de uma tira de papel e dobre-a de novo, e de novo: as partes mudam, a tinta não. Só depois registre que os dois termos foram multiplicados pelo mesmo número.',
  [
    {
      title: 'Com figuras',
      forms: [
        form({ ...small, to: range(2, 5) }, onBars, (d) => isSimple(d) && d.bottom * d.to <= 16),
        form(
          { top: range(1, 3), bottom: range(2, 4), to: range(2, 5), shape: SHAPES },
          (d) => sameDrawing(d, d.to, d.shape),
          (d) => isSimple(d) && d.bottom * d.to <= 12,
        ),
      ],
    },
    {
      title: 'Multiplicando os dois termos',
      quick: true,
      forms: [
        form(
          { ...small, to: range(2, 6), asked: TERMS },
          (d) => missingTerm({ ...d, from: 1 }, d.asked),
          isSimple,
        ),
        form({ ...small, to: range(2, 5) }, (d) => sameValue({ ...d, from: 1 }), isSimple),
      ],
    },
    {
      title: 'Simplificando',
      forms: [
        form(
          { top: range(1, 7), bottom: range(3, 9), from: range(2, 6), asked: TERMS },
          (d) => missingTerm({ ...d, to: 1 }, d.asked),
          (d) => isSimple(d) && (d.top > 1 || d.asked === 'bottom'),
        ),
        form({ top: range(1, 7), bottom: range(2, 9), from: range(2, 6) }, simplified, isSimple),
      ],
    },
    {
      title: 'Simplificando para depois multiplicar',
      forms: [
        form({ ...twoScales, asked: TERMS }, (d) => missingTerm(d, d.asked), isIndirect),
        form(twoScales, sameValue, isIndirect),
        form(
          { ...twoScales, who: PEOPLE, story: STORIES },
          (d) => ({
            ...missingTerm(d, 'top'),
            text: d.story(d.who, written(d, d.from), d.bottom * d.to),
            sum: undefined,
          }),
          isIndirect,
        ),
      ],
    },
  ],
)
