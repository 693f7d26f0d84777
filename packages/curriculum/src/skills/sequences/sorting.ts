import { createRandom } from '@fliperama/game-loop'
import type { Draft, DraftMistake } from '../../draft.ts'
import { row } from '../../figures/row.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { THEN } from '../../question.ts'
import { oneTo } from '../../writing.ts'
import { nounOf, THINGS } from '../counting/counts.ts'
import { miscounted } from '../slips.ts'
import {
  COLOURS,
  coloursIn,
  FORMS,
  formsIn,
  type Named,
  named,
  picturesOf,
  rowOf,
  type Tile,
} from './pieces.ts'

const TRAITS = ['cor', 'forma'] as const
const seed = range(0, 9999)

type Trait = (typeof TRAITS)[number]

const pluralOf = (trait: Trait, { form, colour }: Tile): string =>
  trait === 'forma' ? FORMS[form][1] : COLOURS[colour][1].replace('os', 'as')

function joins(trait: Trait, seed: number, isTold: boolean): Draft {
  const random = createRandom(seed)
  const [forms, colours] = [formsIn(random), coloursIn(random)]
  const tile = (same: number, other: number): Tile =>
    ({
      form: forms[trait === 'forma' ? same : other],
      colour: colours[trait === 'cor' ? same : other],
    }) as Tile
  const [answer, ...group] = [0, 1, 2, 3].map((other) => named(tile(0, other))) as [
    Named,
    ...Named[],
  ]
  const wrong = oneTo(3).flatMap((same) => [0, same].map((other) => named(tile(same, other))))
  const all = pluralOf(trait, tile(0, 0))
  return {
    text: `${isTold ? `Estas figuras têm a mesma ${trait}.` : 'Descubra o segredo.'} Qual pode entrar no grupo?`,
    figure: rowOf(group),
    input: 'choice',
    answer: answer.name,
    alike: { rule: 'combinam com o grupo', values: group.map(({ name }) => name) },
    mistakes: random
      .shuffle(wrong)
      .map(({ name }) => [name, `Não reparou na ${trait} das figuras.`]),
    pictures: picturesOf([answer, ...group, ...wrong]),
    explanation: [
      `As figuras do grupo têm a mesma ${trait}: são ${all}.`,
      `O ${answer.name} combina com elas.`,
    ],
  }
}

const inCommon = form({ trait: [...TRAITS, 'tamanho'], seed }, ({ trait, seed }) => {
  const random = createRandom(seed)
  const [forms, colours, sizes] = [formsIn(random), coloursIn(random), random.shuffle([1, 2, 4])]
  const pieces = [0, 1, 2].map((at) => ({
    form: forms[trait === 'forma' ? 0 : at] ?? 'circle',
    colour: colours[trait === 'cor' ? 0 : at],
    size: trait === 'tamanho' ? 3 : sizes[at],
  }))
  const all = [...TRAITS, 'tamanho']
  const the = (word: string): string => `${word === 'tamanho' ? 'o' : 'a'} ${word}`
  return {
    text: 'O que estas figuras têm de igual: a cor, a forma ou o tamanho?',
    figure: row({ pieces }),
    input: 'choice',
    answer: trait,
    mistakes: all.map((other) => [other, 'Escolheu o que muda de uma figura para outra.']),
    explanation: [
      `Mudam ${all
        .filter((other) => other !== trait)
        .map(the)
        .join(' e ')}.`,
      `Só ${the(trait)} é igual em todas.`,
    ],
  }
})

/** A colour is asked for only with its texture, which paper and colour-blind pupils can go by. */
const TEXTURED = [
  ['blue', 'com listras'],
  ['green', 'com bolinhas'],
] as const

/** The asked tiles are among others that share their form, their colour or neither. */
function howManyAre(traits: readonly Trait[], count: number, seed: number): Draft {
  const random = createRandom(seed)
  const [form, ...forms] = formsIn(random)
  const [colour, texture] = random.pick(TEXTURED)
  const colours = coloursIn(random).filter((other) => other !== colour)
  const [byForm, byColour] = [traits.includes('forma'), traits.includes('cor')]
  const asked = oneTo(count).map(() => ({
    form: byForm ? form : random.pick(forms),
    colour: byColour ? colour : random.pick(colours),
  }))
  const others = oneTo(9 - count).map((place) => ({
    form: byColour && place <= 2 ? form : random.pick(forms),
    colour: byForm && place === 3 ? colour : random.pick(colours),
  }))
  const tiles = random.shuffle<Tile>([...asked, ...others])
  const noun = byForm ? FORMS[form][1] : 'figuras'
  const words = byColour ? `${noun} ${COLOURS[colour][1]} ${texture}` : noun
  const half = (fits: (tile: Tile) => boolean, trait: Trait): DraftMistake =>
    byForm && byColour && [tiles.filter(fits).length, `Olhou só a ${trait}.`]
  return {
    text: `${byForm ? 'Quantos' : 'Quantas'} ${words} há?`,
    figure: row({ pieces: tiles }),
    answer: count,
    mistakes: [
      half((tile) => tile.form === form, 'forma'),
      half((tile) => tile.colour === colour, 'cor'),
      ...miscounted(count).filter((slip) => slip && slip[0] !== 0),
      [tiles.length - count, 'Contou as figuras que não servem.'],
      traits.length === 1 && [tiles.length, 'Contou todas as figuras.'],
    ],
    explanation: [
      `Olhe a ${traits.join(' e a ')} de cada figura.`,
      `Conte só as que servem: são ${count} ${words}.`,
    ],
    hint: row({ pieces: tiles.map((tile) => ({ ...tile, marked: asked.includes(tile) })) }),
  }
}

const bySize = form(
  {
    thing: THINGS,
    sizes: [
      [1, 2, 4],
      [1, 2, 3],
      [1, 2, 3, 4],
    ],
    way: [1, -1],
  },
  ({ thing, sizes, way }) => {
    const { one, feminine } = nounOf(thing)
    const words = [
      feminine ? 'pequena' : 'pequeno',
      feminine ? 'média' : 'médio',
      'grande',
      'muito grande',
    ]
    const rising = sizes.map((size) => ({
      name: `${one} ${words[size - 1]}`,
      piece: { form: thing, size },
    }))
    const order = way > 0 ? rising : [...rising].reverse()
    const names = order.map(({ name }) => name)
    const [from, to] = way > 0 ? ['menor', 'maior'] : ['maior', 'menor']
    return {
      text: `Ponha em ordem de tamanho, do ${from} para o ${to}.`,
      input: 'order',
      answer: names.join(THEN),
      mistakes: [[[...names].reverse().join(THEN), 'Ordenou ao contrário.']],
      pictures: picturesOf(order),
      explanation: [
        `Comece pelo ${from} de todos.`,
        `Depois pegue sempre o ${from} dos que sobraram: ${names.join(', ')}.`,
      ],
      hint: rowOf(order),
    }
  },
)

export const questions = defineQuestions(
  'Com blocos lógicos ou botões, separe um grupo sem dizer o segredo e peça que descubram quem mais pode entrar. Depois, que arrumem os mesmos objetos de outro jeito.',
  [
    {
      title: 'Separar pela cor ou pela forma',
      forms: [
        form({ trait: TRAITS, seed }, ({ trait, seed }) => joins(trait, seed, true)),
        form({ trait: TRAITS, count: range(2, 6), seed }, ({ trait, count, seed }) =>
          howManyAre([trait], count, seed),
        ),
      ],
    },
    {
      title: 'Descobrir o que é igual no grupo',
      forms: [
        form({ trait: TRAITS, seed }, ({ trait, seed }) => joins(trait, seed, false)),
        inCommon,
      ],
    },
    {
      title: 'Ordenar pelo tamanho, e olhar cor e forma juntas',
      forms: [
        bySize,
        form({ count: range(3, 6), seed }, ({ count, seed }) => howManyAre(TRAITS, count, seed)),
      ],
    },
  ],
)
