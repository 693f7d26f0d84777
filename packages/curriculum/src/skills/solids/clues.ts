import { form } from '../../forms.ts'
import { capitalised } from '../../writing.ts'
import { amongPictures } from '../shapes/choosing.ts'
import {
  BLOCK,
  CONE,
  CUBE,
  CYLINDER,
  definite,
  type Known,
  LOOK,
  PYRAMID,
  pictureOf,
  SIX_SOLIDS,
  SPHERE,
} from './names.ts'

/** It ends "Qual sólido…", with the solids that it is true of, and those of which a child could argue that it is. */
export type Clue = readonly [words: string, right: readonly Known[], arguable?: readonly Known[]]

export const byClue = (clues: readonly Clue[]) =>
  form({ clue: clues, look: LOOK }, ({ clue: [words, all, arguable = []], look }) => {
    const right = all[look % all.length] as Known
    const wrong = SIX_SOLIDS.filter((one) => ![...all, ...arguable].includes(one)).map(
      (other, at) =>
        [
          other.name,
          pictureOf(other, look + 5 * at + 5, true),
          'Não conferiu a pista toda.',
        ] as const,
    )
    return {
      text: `Qual sólido ${words}?`,
      ...amongPictures([right.name, pictureOf(right, look, true)], wrong),
      explanation: [
        `${capitalised(right.one)} ${right.is}.`,
        `Entre as opções, só ${definite(right.one)} ${words}.`,
      ],
      hint: pictureOf(right, look),
    }
  })

export const BY_TOUCH: Clue[] = [
  ['não tem nenhuma parte plana', [SPHERE]],
  ['rola e tem uma ponta', [CONE]],
  ['tem ponta e só partes planas', [PYRAMID], [CUBE, BLOCK]],
  ['rola e tem duas partes planas', [CYLINDER]],
  ['tem só uma parte plana', [CONE]],
  ['tem todas as faces iguais', [CUBE], [CYLINDER, CONE]],
  ['tem só partes planas', [BLOCK, CUBE, PYRAMID]],
  ['tem uma parte curva', [SPHERE, CYLINDER, CONE]],
  ['tem 6 faces', [BLOCK, CUBE]],
]

export const BY_PARTS: Clue[] = [
  ['tem 5 vértices', [PYRAMID]],
  ['tem 8 vértices', [CUBE, BLOCK]],
  ['tem 12 arestas', [BLOCK, CUBE]],
  ['tem só um vértice', [CONE]],
  ['tem duas bases redondas', [CYLINDER]],
  ['tem faces triangulares', [PYRAMID]],
  ['não tem vértice', [CYLINDER, SPHERE]],
]
