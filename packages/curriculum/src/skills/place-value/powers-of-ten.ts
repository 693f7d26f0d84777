import type { DraftMistake } from '../../draft.ts'
import { defineQuestions } from '../../forms.ts'
import { counted, listed, whole } from '../../writing.ts'
import { PEOPLE } from '../people.ts'
import { exchanged, type Layout, miscomposed, outOfOrder } from './composing.ts'
import {
  added,
  filledOf,
  hasZero,
  inPlaces,
  misplaced,
  type Place,
  placeName,
  placeTable,
  shaped,
  type Write,
  worthOf,
} from './places.ts'

const term = ({ digit, size }: Place): string => `${digit} × ${whole(size)}`
const multiplied = (places: Place[]): string => places.map(term).join(' + ')
const ZEROS = 'Errou a quantidade de zeros.'

const oneTerm: Write = (value, random) => {
  const { size } = filledOf(value).pop() as Place
  const place = { digit: value / size, size }
  const hidden = random.pick(['product', 'size'])
  const answer = hidden === 'size' ? size : value
  return {
    sum: hidden === 'size' ? `${whole(value)} = ${place.digit} × ?` : `${term(place)} = ?`,
    answer,
    mistakes: [
      ...[answer / 10, answer * 10, answer / 100, answer * 100].map(
        (wrong): DraftMistake => [wrong, ZEROS],
      ),
      hidden === 'size'
        ? [value - place.digit, 'Subtraiu os dois números.']
        : [place.digit + size, 'Somou em vez de multiplicar.'],
      [hidden === 'size' ? value : size, 'Repetiu um dos números da conta.'],
      [answer * 1000, ZEROS],
      [place.digit, 'Repetiu um dos números da conta.'],
    ],
    explanation: [
      `${whole(value)} é o mesmo que ${inPlaces(place)}.`,
      `Cada uma vale ${whole(size)}: ${term(place)} = ${whole(value)}.`,
    ],
    hint: placeTable(value),
  }
}

const worked = (value: number, places: Place[]): (string | false)[] => [
  `Faça as multiplicações: ${listed(places.map((place) => `${term(place)} = ${whole(worthOf(place))}`))}.`,
  hasZero(value) && 'A ordem que fica vazia leva um zero.',
  places.length > 1 ? `Some: ${added(places)} = ${whole(value)}.` : `Dá ${whole(value)}.`,
]

const compose =
  (layout: Layout): Write =>
  (value, random) => {
    const places = layout(value, random)
    return {
      sum: `${multiplied(places)} = ?`,
      answer: value,
      mistakes: miscomposed(value, places),
      explanation: worked(value, places),
      hint: placeTable(value),
    }
  }

const tokens: Write = (value, random) => {
  const places = exchanged(value, random)
  const held = places.map(({ digit, size }) => `${counted(digit, 'ficha')} de ${whole(size)}`)
  return {
    text: `Num jogo, ${random.pick(PEOPLE).name} juntou ${listed(held)}. Quantos pontos as fichas valem?`,
    answer: value,
    mistakes: miscomposed(value, places),
    explanation: worked(value, places),
  }
}

const missingFactor: Write = (value, random) => {
  const places = filledOf(value)
  const hidden = random.pick(places.filter(({ size }) => size > 1))
  const terms = places.map((place) => (place === hidden ? `? × ${whole(place.size)}` : term(place)))
  return {
    sum: `${whole(value)} = ${terms.join(' + ')}`,
    answer: hidden.digit,
    mistakes: [
      [worthOf(hidden), 'Escreveu o valor todo, que ainda seria multiplicado.'],
      ...[...String(value)].map(
        (digit): DraftMistake => [Number(digit), 'Usou o algarismo de outra ordem.'],
      ),
      [hidden.digit * 10, ZEROS],
    ],
    explanation: [
      `Quem multiplica ${whole(hidden.size)} é o algarismo das ${placeName(hidden.size)}.`,
      `Em ${whole(value)}, esse algarismo é ${hidden.digit}.`,
    ],
    hint: placeTable(value),
  }
}

const decompose: Write = (value) => ({
  text: `Qual é a decomposição de ${whole(value)}?`,
  input: 'choice',
  answer: multiplied(filledOf(value)),
  mistakes: [...misplaced(value), [value / 10, ZEROS] as const].map(
    (slip) =>
      slip &&
      Number.isInteger(slip[0]) && [
        multiplied(filledOf(Number(slip[0]))),
        'Multiplicou um algarismo pelo valor de outra ordem.',
      ],
  ),
  explanation: [
    `${whole(value)} = ${added(filledOf(value))}.`,
    `Cada parte é um algarismo vezes o valor da sua ordem: ${multiplied(filledOf(value))}.`,
  ],
  hint: placeTable(value),
})

const WITH_ZERO = ['#0##', '#0#0#', '#00##', '##0#0', '#0##0']

export const questions = defineQuestions(
  'Jogue com fichas de 1, 10, 100, 1.000 e 10.000. Cada um registra seus pontos como multiplicações somadas e confere que os fatores são os algarismos do total.',
  [
    {
      title: 'Vezes 10, 100, 1.000 e 10.000',
      quick: true,
      forms: [shaped(['#00', '#000', '#0000', '##0', '##00', '##000'], oneTerm)],
    },
    {
      title: 'Compor e completar a decomposição',
      forms: [shaped(['###', '####'], compose(filledOf)), shaped(['###', '####'], missingFactor)],
    },
    {
      title: 'Com ordens vazias e fora de ordem',
      forms: [shaped(WITH_ZERO, compose(outOfOrder)), shaped(WITH_ZERO, decompose)],
    },
    {
      title: 'Com mais de dez numa ordem',
      forms: [shaped(['###0', '###00'], compose(exchanged)), shaped(['###0', '###00'], tokens)],
    },
  ],
)
