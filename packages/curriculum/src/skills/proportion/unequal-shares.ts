import type { Draft } from '../../draft.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { PEOPLE, type Person } from '../people.ts'
import {
  between,
  fractionOfAll,
  GOODS,
  type Goods,
  type Names,
  namesOf,
  shareOf,
  splitBars,
  totalOf,
} from './shares.ts'

interface Relation {
  words: string
  first: number
  second: number
}

const DOUBLE: Relation = { words: 'o dobro', first: 2, second: 1 }
const TIMES: Relation[] = [
  DOUBLE,
  { words: 'o triplo', first: 3, second: 1 },
  { words: 'o quádruplo', first: 4, second: 1 },
]
const PARTS: Relation[] = [
  { words: 'a metade', first: 1, second: 2 },
  { words: 'a terça parte', first: 1, second: 3 },
  { words: 'a quarta parte', first: 1, second: 4 },
]

interface Drawn {
  relation: Relation
  who: Person
  goods: Goods
  aboutFirst: boolean
}

function sides({ relation: { first, second }, who, aboutFirst }: Drawn) {
  const [one, other] = namesOf(who)
  const names: Names = aboutFirst ? [one, other] : [other, one]
  return { names, own: aboutFirst ? first : second, other: aboutFirst ? second : first }
}

function howMany(drawn: Drawn & { each: number }): Draft {
  const { names, ...parts } = sides(drawn)
  const { who, goods, relation, each } = drawn
  const split = { ...parts, each }
  return {
    ...shareOf(split, names),
    text: between(
      namesOf(who),
      goods,
      totalOf(split),
      `${relation.words} ${goods.of} de`,
      names[0],
    ),
  }
}

function whatFraction(drawn: Drawn): Draft {
  const { names, ...parts } = sides(drawn)
  const [{ goods, relation }, [one, other]] = [drawn, namesOf(drawn.who)]
  return {
    ...fractionOfAll(parts, names),
    text: `${one} tem ${relation.words} ${goods.of} de ${other}. Juntando tudo, que fração do total é de ${names[0]}?`,
  }
}

const story = { who: PEOPLE, goods: GOODS, aboutFirst: [true, false] }

export const questions = defineQuestions(
  'Reparta tampinhas em rodadas: duas para um, uma para o outro. Pergunte quantas saem a cada rodada e desenhe as três partes iguais antes de fazer qualquer conta.',
  [
    {
      title: 'Um tem o dobro, com as barras desenhadas',
      forms: [
        form({ ...story, each: range(3, 12) }, (d) => {
          const drawn = { ...d, relation: DOUBLE }
          const { names, ...parts } = sides(drawn)
          return { ...howMany(drawn), figure: splitBars(parts, names) }
        }),
      ],
    },
    {
      title: 'Dobro, triplo e quádruplo',
      forms: [form({ ...story, each: range(4, 20), relation: TIMES }, howMany)],
    },
    {
      title: 'Metade, terça e quarta parte do outro',
      forms: [form({ ...story, each: range(4, 20), relation: PARTS }, howMany)],
    },
    {
      title: 'Cada parte como fração do todo',
      forms: [form({ ...story, relation: [...TIMES, ...PARTS] }, whatFraction)],
    },
  ],
)
