import type { Draft } from '../../draft.ts'
import { column } from '../../figures/column.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { capitalised, whole } from '../../writing.ts'
import { digit, PLACE_NAMES, placesOf, say, type Working, worked } from '../adding/working.ts'
import { PEOPLE as who } from '../people.ts'
import { type Story, solved } from './product-stories.ts'
import { productSlips } from './products.ts'

// biome-ignore format: one story a line
const STORIES: Story[] = [
  ['groups', 'Uma gráfica entregou {a} pacotes com {b} folhetos em cada um. Quantos folhetos entregou?'],
  ['rate', 'Um caminhão roda {b} km por dia. Quantos quilômetros roda em {a} dias?'],
  ['rate', 'A padaria assa {b} pães de queijo por dia. Quantos assa em {a} dias?'],
  ['rows', 'Uma plantação tem {a} fileiras com {b} pés de milho em cada. Quantos pés são?'],
]

const carryInto = (top: number, times: number, place: number): number =>
  Math.floor(((top % place) * times) / place)

function byOneDigit(times: number, top: number): Pick<Working, 'explanation' | 'hint'> {
  const places = placesOf(top)
  const explanation = places.map((place, index) => {
    const [carry, own] = [carryInto(top, times, place), digit(top, place)]
    const total = own * times + carry
    const sum = carry ? `${times} × ${own} + ${carry} = ${total}` : worked(times, '×', own)
    const carried = total > 9 ? ` Fica ${total % 10}, e a reserva é ${digit(total, 10)}.` : ''
    const ending = index === places.length - 1 ? say` O resultado é ${top * times}.` : carried
    return `${capitalised(PLACE_NAMES[index] ?? '')}s${carry ? ', com a reserva' : ''}: ${sum}.${ending}`
  })
  const notes = places.map((place) => String(carryInto(top, times, place) || ''))
  const terms = [whole(top), whole(times)]
  return { explanation, hint: column({ sign: '×', terms, result: whole(top * times), notes }) }
}

function byTwoDigits(times: number, top: number): Pick<Working, 'explanation' | 'hint'> {
  const [ones, tens] = [times % 10, times - (times % 10)]
  return {
    explanation: [
      `Multiplique pelas unidades: ${worked(ones, '×', top)}.`,
      `O ${tens / 10} das dezenas vale ${tens}: ${worked(tens, '×', top)}.`,
      `Some as duas linhas: ${worked(ones * top, '+', tens * top)}.`,
    ],
    hint: column({
      sign: '×',
      terms: [whole(top), whole(times)],
      partials: [whole(ones * top), whole(tens * top)],
      result: whole(top * times),
    }),
  }
}

const inColumns = (times: number, top: number): Working => ({
  answer: top * times,
  mistakes: productSlips(top, times),
  ...(times < 10 ? byOneDigit : byTwoDigits)(times, top),
})

const bare = ({ a, b }: { a: number; b: number }): Draft => ({
  ...inColumns(a, b),
  text: `Quanto é ${b} × ${a}?`,
  // Empty notes make room for the longest product that such factors can have.
  figure: column({ sign: '×', terms: [whole(b), whole(a)], notes: [...`${a}${b}`].fill('') }),
})

type Range = ReturnType<typeof range>

const forms = (a: Range, b: Range, when: (factors: { a: number; b: number }) => boolean) => [
  form({ a, b }, bare, when),
  form({ a, b, story: STORIES, who }, (told) => solved(told, inColumns), when),
]

const carriesOf = ({ a, b }: { a: number; b: number }): number =>
  placesOf(b).filter((place) => carryInto(b, a, place) > 0).length

export const questions = defineQuestions(
  'Faça a mesma conta de dois jeitos, lado a lado: por partes (20 × 34 e 3 × 34) e armada. A criança liga cada linha da conta armada à sua parte e vê de onde vem o zero.',
  [
    {
      title: 'Por um algarismo, sem reserva',
      forms: forms(range(2, 3), range(21, 434), (factors) => carriesOf(factors) === 0),
    },
    {
      title: 'Por um algarismo, com reserva',
      forms: forms(range(3, 9), range(24, 489), (factors) => carriesOf(factors) > 0),
    },
    {
      title: 'Por dois algarismos: duas linhas',
      forms: forms(range(12, 39), range(41, 98), ({ a, b }) => a % 10 > 0 && b % 10 > 0),
    },
    {
      title: 'Centenas por dois algarismos, com reserva nas duas linhas',
      forms: forms(range(23, 68), range(124, 609), ({ a, b }) => a % 10 > 2 && b % 10 > 4),
    },
  ],
)
