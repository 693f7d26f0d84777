import type { Draft } from '../../draft.ts'
import { table } from '../../figures/table.ts'
import { tree } from '../../figures/tree.ts'
import { capitalised, listed } from '../../writing.ts'
import { inSteps } from '../adding/steps.ts'
import { mixedUp, worked } from '../adding/working.ts'

interface Choice {
  one: string
  many: string
  options: readonly string[]
}

/** Two choices make a combination, and a third may be added. */
export interface Menu {
  /** What is being put together, as the start of a story. */
  opening: string
  /** "Quantos lanches diferentes". */
  asks: string
  /** What goes before an option of the second choice, as in "o suco de caju". */
  naming: string
  choices: readonly [Choice, Choice, Choice]
}

const choice = (one: string, many: string, options: string): Choice => ({
  one,
  many,
  options: options.split(' '),
})

export const MENUS: readonly Menu[] = [
  {
    opening: 'Cada lanche leva',
    asks: 'Quantos lanches diferentes',
    naming: 'o suco de',
    choices: [
      choice('um salgado', 'salgados', 'pastel coxinha empada quibe esfirra'),
      choice('um suco', 'sucos', 'caju uva manga goiaba limão'),
      choice('uma fruta', 'frutas', 'maçã banana pera'),
    ],
  },
  {
    opening: 'Cada uniforme tem',
    asks: 'Quantos uniformes diferentes',
    naming: 'o calção',
    choices: [
      choice('uma camisa', 'camisas', 'azul verde amarela roxa laranja'),
      choice('um calção', 'calções', 'preto branco cinza vinho marrom'),
      choice('um meião', 'meiões', 'liso listrado xadrez'),
    ],
  },
  {
    opening: 'Cada sorvete leva',
    asks: 'Quantos sorvetes diferentes',
    naming: 'a calda de',
    choices: [
      choice('um sabor', 'sabores', 'açaí coco milho creme cupuaçu'),
      choice('uma calda', 'caldas', 'mel morango menta amora cacau'),
      choice('um confeito', 'confeitos', 'paçoca jujuba granola'),
    ],
  },
  {
    opening: 'Cada fantasia tem',
    asks: 'Quantas fantasias diferentes',
    naming: 'a capa',
    choices: [
      choice('uma máscara', 'máscaras', 'onça arara boto sapo tatu'),
      choice('uma capa', 'capas', 'azul rosa verde lilás dourada'),
      choice('um chapéu', 'chapéus', 'palha cartola coroa'),
    ],
  },
]

export const optionsIn = (menu: Menu, counts: number[]): string[][] =>
  counts.map((count, index) => menu.choices[index]?.options.slice(0, count) ?? [])

/** "Cada sorvete leva um sabor e uma calda." */
export const rule = (menu: Menu, choices: number): string =>
  `${menu.opening} ${listed(menu.choices.slice(0, choices).map(({ one }) => one))}.`

/** The same, and then how many options each choice has. */
export const offer = (menu: Menu, counts: number[]): string =>
  `${rule(menu, counts.length)} Há ${listed(counts.map((count, index) => `${count} ${menu.choices[index]?.many}`))} para escolher.`

/** One empty cell for each pair. */
export function grid(menu: Menu, counts: number[], cell = '') {
  const [rows = [], columns = []] = optionsIn(menu, counts)
  return table({
    headings: 'both',
    rows: [['', ...columns], ...rows.map((row) => [row, ...columns.map(() => cell)])],
  })
}

/** Only names the options, a choice on each line. */
export function lists(menu: Menu, counts: number[]) {
  const rows = optionsIn(menu, counts).map((options, index) => [
    capitalised(menu.choices[index]?.many ?? ''),
    options.join(', '),
  ])
  return table({ headings: 'column', rows })
}

export function allPairs({ menu, a, b }: { menu: Menu; a: number; b: number }): Draft {
  const [first, second] = menu.choices
  return {
    text: `${offer(menu, [a, b])} ${menu.asks} dá para montar?`,
    answer: a * b,
    mistakes: [
      [a + b, mixedUp('+', '×')],
      [Math.max(a, b), 'Usou cada opção uma vez só.'],
      [(a - 1) * b, 'Deixou uma das opções de fora.'],
      [2 * a * b, 'Contou cada combinação duas vezes.'],
      [(a + 1) * b, 'Contou um grupo a mais.'],
      [a * b - 1, 'Deixou um de fora ao contar.'],
      [a * b + 1, 'Contou um a mais.'],
    ],
    explanation: [
      `Escolha ${first.one}: há ${b} ${second.many} para combinar.`,
      `Isso se repete ${a} vezes, pois são ${a} ${first.many}: ${worked(a, '×', b)}.`,
    ],
    hint: grid(menu, [a, b], '•'),
  }
}

export const begunTree = (menu: Menu, counts: number[]) =>
  tree({ choices: optionsIn(menu, counts), begun: true })

/** One of the second choice's options has run out. */
export function oneFewer({ menu, a, b }: { menu: Menu; a: number; b: number }): Draft {
  const { many, options } = menu.choices[1]
  return {
    ...inSteps(
      `${rule(menu, 2)} Hoje, ${menu.naming} ${options[b - 1]} está em falta. ${menu.asks} dá para montar?`,
      [
        [`Eram ${b} ${many}. Tire a opção em falta`, b, '−', 1],
        [`Combine com ${a} ${menu.choices[0].many}`, a, '×', b - 1],
      ],
      [
        [a * b - 1, 'Tirou uma combinação só, e não todas as que usam essa opção.'],
        [a * b, 'Contou também a opção que não vale.'],
        [a + b - 1, mixedUp('+', '×')],
      ],
    ),
    figure: lists(menu, [a, b]),
    hint: grid(menu, [a, b - 1], '•'),
  }
}
