import type { Draft, DraftMistake } from '../../draft.ts'
import type { Thing } from '../../figures/nouns.ts'
import { type Pile, things } from '../../figures/things.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { capitalised, oneTo } from '../../writing.ts'
import { PEOPLE } from '../people.ts'
import { inWords } from '../place-value/words.ts'
import { miscounted, reversed } from '../slips.ts'
import { boxAndLoose, howManyOfThem, inGroups, PACKED, some, THINGS } from './counts.ts'
import { crowd } from './estimates.ts'

const byGroups = (count: number, group: number): DraftMistake[] => [
  count > group && [count - group, 'Deixou um grupo de fora.'],
  [count + group, 'Contou um grupo a mais.'],
]

function inAll(thing: Thing, count: number, group: number, boxed: boolean): Draft {
  const [groups, loose] = [Math.floor(count / group), count % group]
  const piles: Pile[] = boxed
    ? oneTo(groups).map(() => ({ thing, count: group, covered: String(group) }))
    : [{ thing, count, perRow: group }]
  if (boxed && loose > 0) piles.push({ thing, count: loose })
  return {
    text: `Cada ${boxed ? 'caixa' : 'fileira cheia'} tem ${some(group, thing)}. ${howManyOfThem(thing)} há ao todo?`,
    figure: things({ piles }),
    answer: count,
    mistakes: [
      ...byGroups(count, group),
      [groups + loose, 'Contou cada grupo como se fosse uma coisa só.'],
      group < 10 && [groups * 10 + loose, 'Contou os grupos de dez em dez.'],
      ...(loose === 0
        ? [count - 2 * group, count + 2 * group].map(
            (lost): DraftMistake => lost > 0 && [lost, 'Perdeu-se na contagem.'],
          )
        : [
            [count - loose, 'Esqueceu o que está fora dos grupos.'] as const,
            group === 10 && reversed(count),
            ...miscounted(count),
          ]),
    ],
    explanation: [...inGroups(count, group), `São ${some(count, thing)}.`],
  }
}

function sayIt({ thing, count }: { thing: Thing; count: number }): Draft {
  const slips = [reversed(count), ...byGroups(count, 10), ...miscounted(count)]
  // Counting aloud is in the masculine, whatever is counted.
  return {
    text: `Cada fileira cheia tem ${some(10, thing)}. Como se fala o total?`,
    figure: things({ piles: [{ thing, count, perRow: 10 }] }),
    input: 'choice',
    answer: inWords(count),
    mistakes: slips.map((slip) => slip && [inWords(Number(slip[0])), slip[1]]),
    explanation: [...inGroups(count, 10), `O total é ${count}: ${inWords(count)}.`],
  }
}

const COUNTED = ['degraus', 'pulos de corda', 'botões', 'palitos', 'livros na sala']

const writeIt = form(
  { person: PEOPLE, what: COUNTED, tens: range(20, 90, 10), ones: range(1, 9) },
  ({ person, what, tens, ones }) => ({
    text: `${person.name} contou ${inWords(tens + ones)} ${what}. Que número é esse?`,
    answer: tens + ones,
    mistakes: [
      [tens * 10 + ones, 'Escreveu cada parte do jeito que se fala.'],
      reversed(tens + ones),
      [tens - 10 + ones, 'Confundiu os nomes das dezenas.'],
      [tens + 10 + ones, 'Confundiu os nomes das dezenas.'],
      [tens, 'Escreveu só a primeira parte do número.'],
      [tens + ones + (ones < 7 ? 1 : -1), 'Confundiu os algarismos.'],
    ],
    explanation: [
      `"${capitalised(inWords(tens))}" é ${tens} e "${inWords(ones)}" é ${ones}.`,
      `O ${ones} fica no lugar do zero: ${tens} + ${ones} = ${tens + ones}.`,
    ],
  }),
)

const hasLoose = ({ count }: { count: number }): boolean => count % 10 > 0
const inTens = ({ thing, count, boxed }: { thing: Thing; count: number; boxed: boolean }): Draft =>
  inAll(thing, count, 10, boxed)
const boxed = [false, true]

export const questions = defineQuestions(
  'Peça que contem uma coleção grande de tampinhas ou palitos fazendo montes de 10. Antes, cada um dá um palpite; no fim, fala o total e o escreve.',
  [
    {
      title: 'De 10 em 10',
      forms: [form({ thing: PACKED, count: range(20, 100, 10), boxed }, inTens)],
    },
    {
      title: 'Grupos de 10 e o que sobra',
      forms: [form({ thing: PACKED, count: range(21, 89), boxed }, inTens, hasLoose)],
    },
    {
      title: 'Falar e escrever o total',
      forms: [writeIt, form({ thing: THINGS, count: range(21, 89) }, sayIt, hasLoose)],
    },
    {
      title: 'Outros jeitos de contar: de 5 em 5, continuando e por estimativa',
      forms: [
        form({ thing: PACKED, count: range(21, 44) }, ({ thing, count }) =>
          inAll(thing, count, 5, true),
        ),
        form(
          { thing: PACKED, ten: range(30, 90, 10), short: range(1, 3), loose: range(3, 6) },
          ({ thing, ten, short, loose }) => boxAndLoose(thing, ten - short, loose),
        ),
        crowd(10, [
          [20, 50, 90],
          [20, 40, 80],
        ]),
      ],
    },
  ],
)
