import { createRandom } from '@fliperama/game-loop'
import type { Draft } from '../../draft.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { GROWTH, missingGroup } from './growing.ts'
import {
  coloursIn,
  formsIn,
  type Named,
  named,
  namesOf,
  paletteOf,
  picturesOf,
  repeated,
  rowOf,
} from './pieces.ts'

const seed = range(0, 9999)

/** The piece `at` a place, which may be past those that are `shown`. */
function pieceAt(unit: string, palette: Named[], shown: number, at: number): Draft {
  const all = repeated(unit, palette, Math.max(shown, at + 1))
  const answer = all[at] as Named
  const isAhead = at >= shown
  const causeOf = (other: Named): string => {
    if (!all.includes(other)) return 'Escolheu uma figura que não está no padrão.'
    if (other === all[at - 1])
      return isAhead ? 'Parou uma figura antes.' : 'Repetiu a figura anterior.'
    return other === all[0] ? 'Recomeçou o padrão antes da hora.' : 'Pulou uma figura do padrão.'
  }
  const asking = at === shown - 1 ? 'Qual figura vem depois?' : 'Qual figura está faltando?'
  return {
    text: isAhead
      ? `Aqui há ${shown} figuras. Se o padrão continuar, qual será a ${at + 1}ª?`
      : asking,
    figure: rowOf(all.slice(0, shown).map((one, place) => (place === at ? null : one))),
    input: 'choice',
    answer: answer.name,
    mistakes: palette.map((other) => [other.name, causeOf(other)]),
    pictures: picturesOf(palette),
    explanation: [
      `A parte que se repete é: ${namesOf(repeated(unit, palette))}.`,
      `Vá falando e apontando até ${isAhead ? `a ${at + 1}ª figura` : 'o lugar vazio'}: ${answer.name}.`,
    ],
    hint: rowOf(
      all.map((one, place) => ({ ...one, piece: { ...one.piece, marked: place === at } })),
    ),
  }
}

const threeOf = (seed: number): Named[] => paletteOf(createRandom(seed)).slice(0, 3)

const next = (units: readonly string[]) =>
  form({ unit: units, more: range(0, 2), seed }, ({ unit, more, seed }) => {
    const at = 2 * unit.length + (more % unit.length)
    return pieceAt(unit, threeOf(seed), at + 1, at)
  })

const inTheMiddle = form(
  { unit: ['ABC', 'AAB', 'ABB'], at: range(3, 7), seed },
  ({ unit, at, seed }) => pieceAt(unit, threeOf(seed), 9, at),
)

const ahead = form({ unit: ['AB', 'ABC', 'ABB'], at: range(7, 9), seed }, ({ unit, at, seed }) =>
  pieceAt(unit, threeOf(seed), 6, at),
)

/** The form changes with every piece, and the colour with every second one. */
const twoTraits = form({ at: range(5, 8), seed }, ({ at, seed }) => {
  const random = createRandom(seed)
  const [forms, colours] = [formsIn(random).slice(0, 2), coloursIn(random).slice(0, 2)]
  return pieceAt(
    'ABCD',
    colours.flatMap((colour) => forms.map((form) => named({ form, colour }))),
    9,
    at,
  )
})

export const questions = defineQuestions(
  'Faça padrões com o corpo (palma, palma, pé) e com tampinhas. Peça que falem o padrão em voz alta e cerquem com barbante a parte que se repete, antes de continuar.',
  [
    { title: 'Continuar um padrão simples', quick: true, forms: [next(['AB', 'ABC'])] },
    {
      title: 'Figuras que se repetem juntas, e faltas no meio',
      forms: [next(['AAB', 'ABB', 'AABB']), inTheMiddle],
    },
    {
      title: 'Padrões que crescem e diminuem',
      forms: [form({ ...GROWTH, at: range(2, 3) }, missingGroup)],
    },
    { title: 'Cor e forma juntas, e prever mais adiante', forms: [twoTraits, ahead] },
  ],
)
