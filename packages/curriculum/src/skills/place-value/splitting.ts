import type { DraftMistake } from '../../draft.ts'
import { listed, whole } from '../../writing.ts'
import { blocksOf } from './composing.ts'
import {
  added,
  filledOf,
  inPlaces,
  offBy,
  placeName,
  placesOf,
  placeTable,
  type Write,
  worthOf,
} from './places.ts'

// From the number to its parts.

const FACE_VALUE = 'Olhou só o algarismo, sem pensar na ordem em que ele está.'
const WRONG_PLACE = 'Confundiu as ordens.'

export const missingPart: Write = (value, random) => {
  const places = filledOf(value)
  const hidden = random.pick(places)
  const answer = worthOf(hidden)
  const terms = places.map((place) => (place === hidden ? '?' : whole(worthOf(place))))
  return {
    sum: `${whole(value)} = ${terms.join(' + ')}`,
    answer,
    mistakes: [
      [hidden.digit, FACE_VALUE],
      [answer * 10, WRONG_PLACE],
      [answer / 10, WRONG_PLACE],
      [value, 'Repetiu o número inteiro.'],
      [answer + hidden.size, `Errou a contagem das ${placeName(hidden.size)}.`],
      ...places
        .slice(-3)
        .map(
          ({ digit }): DraftMistake => [digit * hidden.size, 'Usou o algarismo de outra ordem.'],
        ),
      ...places
        .slice(-3)
        .map((place): DraftMistake => [worthOf(place), 'Repetiu uma parte que já estava na soma.']),
    ],
    explanation: [
      `Falta a parte das ${placeName(hidden.size)}: ${inPlaces(hidden)}.`,
      `${whole(value)} = ${added(places)}. Faltava ${whole(answer)}.`,
    ],
    hint: value < 1000 ? blocksOf(places) : placeTable(value),
  }
}

export const digitWorth: Write = (value, random) => {
  const place = random.pick(filledOf(value))
  const { digit, size } = place
  return {
    text: `Quanto vale o algarismo ${digit} no número ${whole(value)}?`,
    input: 'choice',
    answer: worthOf(place),
    mistakes: placesOf(value).map((other) => [
      digit * other.size,
      other.size === 1 ? FACE_VALUE : WRONG_PLACE,
    ]),
    explanation: [
      `Conte da direita para a esquerda: o ${digit} está na ordem das ${placeName(size)}.`,
      `${inPlaces(place)} ${digit === 1 ? 'vale' : 'valem'} ${whole(worthOf(place))}.`,
    ],
    hint: placeTable(value),
  }
}

export const digitAt: Write = (value, random) => {
  const { digit, size } = random.pick(placesOf(value))
  const passed = placesOf(value)
    .filter((place) => place.size <= size)
    .reverse()
  return {
    text: `Qual algarismo está na ordem das ${placeName(size)} em ${whole(value)}?`,
    input: 'choice',
    answer: digit,
    mistakes: placesOf(value).map((other) => [other.digit, WRONG_PLACE]),
    explanation: [
      'As ordens começam pela direita, com as unidades.',
      `Vá lendo: ${listed(passed.map(inPlaces))}.`,
      `O algarismo das ${placeName(size)} é o ${digit}.`,
    ],
    hint: placeTable(value),
  }
}

/** The number without its last places, and those: 345 at 100 is 300 and 45. */
const cut = (value: number, size: number): [number, number] => [
  value - (value % size),
  value % size,
]

/** For a shape whose first digit is 3 or more: 47 = 30 + ?. */
export const otherSum: Write = (value, random) => {
  const { size } = placesOf(value)[0] ?? { size: 1 }
  const [head, tail] = cut(value, size)
  const moved = size * random.integer(1, 2)
  const answer = tail + moved
  return {
    sum: `${whole(value)} = ${whole(head - moved)} + ?`,
    answer,
    mistakes: [
      [tail, 'Esqueceu a parte que saiu da primeira parcela.'],
      ...offBy(answer, size),
      [moved, 'Completou só a primeira ordem.'],
      [tail + moved / size, FACE_VALUE],
      [value + head - moved, 'Somou os dois números que apareciam.'],
      ...offBy(answer, 1),
    ],
    explanation: [
      `${whole(value)} = ${whole(head)} + ${whole(tail)}.`,
      `De ${whole(head - moved)} para ${whole(head)} faltam ${whole(moved)}.`,
      `Junte o que falta: ${whole(moved)} + ${whole(tail)} = ${whole(answer)}.`,
    ],
    hint: value < 1000 ? blocksOf(filledOf(value)) : undefined,
  }
}

/** For a shape whose first digit is 3 or more. */
export const waysToMake: Write = (value, random) => {
  const { size } = placesOf(value)[0] ?? { size: 1 }
  const [head, tail] = cut(value, size)
  const plus = (one: number, other: number): string => `${whole(one)} + ${whole(other)}`
  const moving = (times: number, back = times): string =>
    plus(head - times * size, tail + back * size)
  const [answer = '', ...values] = random.shuffle([
    moving(0),
    moving(1),
    moving(2),
    plus(tail, head),
  ])
  const [lost, doubled] = ['Perdeu uma parte ao separar o número.', 'Contou uma parte duas vezes.']
  return {
    text: `Qual adição forma ${whole(value)}?`,
    input: 'choice',
    answer,
    alike: { rule: `formam ${whole(value)}`, values },
    mistakes: random.shuffle<DraftMistake>([
      [plus(head / 10, tail), FACE_VALUE],
      [plus(tail, head - size), lost],
      [moving(1, 0), lost],
      [moving(2, 1), lost],
      [moving(0, 1), doubled],
      [moving(1, 2), doubled],
      [plus(tail, head + size), doubled],
    ]),
    explanation: [
      `${whole(value)} tem ${inPlaces({ digit: head / size, size })} e mais ${whole(tail)}.`,
      `Dá para separar de vários jeitos, sem perder nada: ${answer} = ${whole(value)}.`,
    ],
    hint: value < 1000 ? blocksOf(filledOf(value)) : undefined,
  }
}

const PACKINGS: readonly ((all: string, size: string) => string)[] = [
  (all, size) =>
    `Uma fábrica pôs ${all} lápis em caixas de ${size}. Quantas caixas ficaram cheias?`,
  (all, size) =>
    `Uma gráfica embalou ${all} cartões em pacotes de ${size}. Quantos pacotes ficaram completos?`,
  (all, size) =>
    `Num jogo, cada ${size} pontos valem uma estrela. Quantas estrelas ganha quem faz ${all} pontos?`,
  (all, size) => `Quantos grupos completos de ${size} cabem em ${all}?`,
]

export const groupsIn: Write = (value, random) => {
  // Nobody packs half a million things in tens.
  const { size, digit } = random.pick(placesOf(value).slice(1, -1).slice(-3).slice(0, 2))
  const answer = Math.floor(value / size)
  return {
    text: random.pick(PACKINGS)(whole(value), whole(size)),
    answer,
    mistakes: [
      [digit, 'Olhou só o algarismo daquela ordem e esqueceu as ordens maiores.'],
      [Math.floor(answer / 10), WRONG_PLACE],
      [Math.floor(value / (size / 10)), WRONG_PLACE],
      [answer + 1, 'Contou um grupo que não ficou completo.'],
      [answer - digit, 'Contou só os grupos das ordens maiores.'],
      [answer * size, 'Disse quanto há nos grupos, e não quantos grupos são.'],
    ],
    explanation: [
      `Cada grupo de ${whole(size)} é 1 ${placeName(size, 1)}. As ordens maiores também têm ${placeName(size)} dentro.`,
      `Leia o número só até a ordem das ${placeName(size)}: ${whole(answer)}.`,
    ],
    hint: placeTable(value),
  }
}
