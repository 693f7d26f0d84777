import { createRandom } from '@fliperama/game-loop'
import type { Draft } from '../../draft.ts'
import type { Thing } from '../../figures/nouns.ts'
import { row } from '../../figures/row.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { oneTo } from '../../writing.ts'
import { miscounted } from '../slips.ts'
import { nounOf, picturesOf, THINGS, the } from './counts.ts'
import { findUse, nameUse } from './uses.ts'

interface Drawn {
  start: 'left' | 'right'
  length: number
  place: number
  seed: number
}

const WRONG_END = 'Contou a partir do fim da fila.'
const BEGIN = 'A fila começa na bandeira.'

function queueOf({ start, length, place, seed }: Drawn, marked: boolean) {
  const queue = createRandom(seed).shuffle(THINGS).slice(0, length)
  const pieces = queue.map((form, index) => ({ form, marked: marked && index === place - 1 }))
  return {
    queue,
    thing: queue[place - 1] as Thing,
    figure: row({ pieces: start === 'left' ? pieces : pieces.reverse(), start }),
    counting: `Conte a partir dela: ${oneTo(place).join('º, ')}º.`,
  }
}

function whichPlace(drawn: Drawn): Draft {
  const { thing, figure, counting } = queueOf(drawn, true)
  const { length, place } = drawn
  return {
    text: `${BEGIN} Em que lugar está ${the(thing)}?`,
    sum: '?º lugar',
    figure,
    answer: place,
    mistakes: [
      [length + 1 - place, WRONG_END],
      [place - 1, 'Contou só quem vem antes.'],
      [place + 1, 'Contou a bandeira também.'],
      [length, 'Contou a fila toda.'],
      ...miscounted(place).filter((slip) => slip && slip[0] !== 0),
    ],
    explanation: [BEGIN, counting, `A seta aponta para o ${place}º lugar.`],
  }
}

function whoIsThere(drawn: Drawn): Draft {
  const { queue, thing, figure, counting } = queueOf(drawn, false)
  const { length, place } = drawn
  const at = (other: number, cause: string) => {
    const there = queue[other - 1]
    return there !== undefined && ([nounOf(there).one, cause] as const)
  }
  return {
    text: `${BEGIN} Quem está em ${place}º lugar?`,
    figure,
    input: 'choice',
    answer: nounOf(thing).one,
    mistakes: [
      at(length + 1 - place, WRONG_END),
      at(place - 1, 'Contou a bandeira também.'),
      at(place + 1, 'Pulou o primeiro da fila.'),
      ...[place - 2, place + 2].map((other) => at(other, 'Perdeu-se na contagem.')),
    ],
    pictures: picturesOf(queue),
    explanation: [BEGIN, counting, `Em ${place}º lugar está ${the(thing)}.`],
    hint: queueOf(drawn, true).figure,
  }
}

function howManyAhead(drawn: Drawn): Draft {
  const { thing, figure } = queueOf(drawn, true)
  const { length, place } = drawn
  const whom = `d${the(thing)}`
  return {
    text: `${BEGIN} Quantos vêm antes ${whom}?`,
    figure,
    answer: place - 1,
    mistakes: [
      [place, 'Disse o lugar na fila, e não quantos vêm antes.'],
      [length - place, WRONG_END],
      [length - 1, 'Contou todos os outros da fila.'],
      ...miscounted(place - 1),
    ],
    explanation: [
      `A seta aponta para o ${place}º lugar.`,
      `Conte só quem vem antes ${whom}: são ${place - 1}.`,
    ],
  }
}

const queue = (
  write: (drawn: Drawn) => Draft,
  start: readonly Drawn['start'][],
  least: number,
  most: number,
) =>
  form(
    { start, length: range(most - 2, most), place: range(least, most), seed: range(0, 99) },
    write,
    ({ length, place }) => place <= length,
  )

export const questions = defineQuestions(
  'Faça uma fila e pergunte quem é o 3º e quantos estão na frente dele. Depois, cacem números pela escola e separem os que contam, os que ordenam e os que só identificam.',
  [
    {
      title: 'O lugar na fila',
      forms: [queue(whichPlace, ['left'], 2, 7), queue(whoIsThere, ['left'], 1, 7)],
    },
    {
      title: 'Lugar ou quantidade, com a fila para os dois lados',
      forms: [
        queue(whichPlace, ['right'], 2, 9),
        queue(whoIsThere, ['right'], 2, 9),
        queue(howManyAhead, ['left', 'right'], 3, 9),
      ],
    },
    { title: 'Quantidade, ordem ou código', forms: [nameUse, findUse] },
  ],
)
