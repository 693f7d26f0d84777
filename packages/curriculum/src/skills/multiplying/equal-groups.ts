import type { Draft } from '../../draft.ts'
import { NOUNS, type Thing } from '../../figures/nouns.ts'
import { things } from '../../figures/things.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { oneTo } from '../../writing.ts'
import { type Person, PEOPLE as who } from '../people.ts'
import { solved } from './product-stories.ts'
import { repeated } from './products.ts'

type Scene = readonly [thing: Thing, words: string]
type Groups = { a: number; b: number }

// biome-ignore format: one story a line
const OPEN: Scene[] = [
  ['apple', 'São {a} pratos com {b} maçãs em cada um. Quantas são ao todo?'],
  ['fish', 'Cada aquário tem {b} peixes. Quantos peixes há em {a} aquários?'],
  ['flower', '{Ana} pôs {b} flores em cada vaso. São {a} vasos. Quantas flores usou?'],
  ['balloon', 'São {a} crianças, e cada uma ganhou {b} balões. Quantos balões são?'],
  ['bird', 'Em cada ninho há {b} passarinhos. Quantos há em {a} ninhos?'],
]

// biome-ignore format: one story a line
const CLOSED: Scene[] = [
  ['pencil', '{Ana} comprou {a} caixas com {b} lápis em cada. Quantos lápis comprou?'],
  ['sweet', 'Cabem {b} brigadeiros em cada caixa. Quantos cabem em {a} caixas?'],
  ['marble', '{Ana} tem {a} caixas de {b} bolinhas. Quantas bolinhas tem?'],
  ['ball', 'Chegaram {a} caixas com {b} bolas em cada. Quantas bolas chegaram?'],
]

const trays = (thing: Thing, { a, b }: Groups, covered?: string) =>
  things({ piles: oneTo(a).map(() => ({ thing, count: b, covered })) })

const pictured =
  (isClosed: boolean) =>
  ({ scene: [thing, words], ...told }: Groups & { scene: Scene; who: Person }): Draft => ({
    ...solved({ ...told, story: ['groups', words] }),
    figure: trays(thing, told, isClosed ? String(told.b) : undefined),
    hint: isClosed ? trays(thing, told) : undefined,
  })

const recorded = ({ thing, a, b }: Groups & { thing: Thing }): Draft => ({
  text: `Qual conta dá o total de ${NOUNS[thing].many}?`,
  figure: trays(thing, { a, b }),
  input: 'choice',
  answer: `${a} × ${b}`,
  mistakes: [
    [`${a} + ${b}`, 'Somou o número de grupos com o tamanho de cada um.'],
    [`${b} × ${b}`, 'Não contou quantos grupos há.'],
    [`${a} × ${a}`, 'Não contou quantos há em cada grupo.'],
    [`${a + 1} × ${b}`, 'Contou um grupo a mais.'],
    [`${a - 1} × ${b}`, 'Deixou um grupo de fora.'],
    a > 2 && [`${b} + ${b}`, 'Somou só dois dos grupos.'],
  ],
  explanation: [
    `São ${a} grupos de ${b}: ${repeated(a, b)}.`,
    `O ${b} aparece ${a} vezes: ${a} × ${b}.`,
  ],
})

const howManyTimes = ({ thing, a, b }: Groups & { thing: Thing }): Draft => ({
  text: `Quantos grupos de ${b} há?`,
  sum: `${repeated(a, b)} = ? × ${b}`,
  figure: trays(thing, { a, b }),
  answer: a,
  mistakes: [
    [a * b, 'Respondeu o total, e não o número de grupos.'],
    [b, 'Respondeu quantos há em cada grupo.'],
    [a - 1, 'Contou os sinais, e não as parcelas.'],
    [a + 1, 'Contou um grupo a mais.'],
    a > 2 && [a - 2, 'Perdeu-se na contagem.'],
    [a + b, 'Somou o número de grupos com o tamanho de cada um.'],
    [a + 2, 'Perdeu-se na contagem.'],
  ],
  explanation: [`Conte as parcelas: são ${a} grupos de ${b}.`, `${repeated(a, b)} = ${a} × ${b}.`],
})

const drawn = { thing: ['star', 'car', 'kite', 'apple'], a: range(2, 5), b: range(2, 6) } as const

export const questions = defineQuestions(
  'Ponha a mesma quantidade de feijões em alguns copinhos. A criança diz "3 copos de 4", escreve a soma e conta aos saltos; depois tampe os copos e repita.',
  [
    {
      title: 'Contar grupos iguais à vista',
      forms: [form({ scene: OPEN, who, a: range(2, 5), b: range(2, 5) }, pictured(false))],
    },
    {
      title: 'Da soma de parcelas iguais à multiplicação',
      forms: [form(drawn, recorded, ({ a, b }) => a !== b), form(drawn, howManyTimes)],
    },
    {
      title: 'Grupos fechados: contar aos saltos',
      forms: [form({ scene: CLOSED, who, a: range(2, 5), b: [2, 3, 4, 5, 6, 10] }, pictured(true))],
    },
  ],
)
