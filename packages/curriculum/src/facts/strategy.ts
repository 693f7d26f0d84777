export interface Pair {
  table: number
  other: number
}

/** How to build each number of rows from rows that are easier. A negative part is taken away. */
const RECIPES = [
  { rows: 1, name: 'one', parts: [1] },
  { rows: 10, name: 'ten', parts: [10] },
  { rows: 2, name: 'double', parts: [1, 1] },
  { rows: 5, name: 'halfOfTen', parts: [10, -5] },
  { rows: 9, name: 'tenLessOne', parts: [10, -1] },
  { rows: 11, name: 'tenAndMore', parts: [10, 1] },
  { rows: 4, name: 'doubleTwice', parts: [2, 2] },
  { rows: 3, name: 'doubleAndOne', parts: [2, 1] },
  { rows: 12, name: 'tenAndMore', parts: [10, 2] },
  { rows: 6, name: 'fiveAndMore', parts: [5, 1] },
  { rows: 7, name: 'fiveAndMore', parts: [5, 2] },
  { rows: 8, name: 'doubleOfFour', parts: [4, 4] },
] as const

export interface Strategy {
  name: (typeof RECIPES)[number]['name']
  /** The second factor has the easier recipe, so it gives the rows. */
  swapped: boolean
  rows: number
  columns: number
  parts: readonly number[]
}

export function strategyFor({ table, other }: Pair): Strategy {
  const recipe = RECIPES.find(({ rows }) => rows === table || rows === other)
  if (!recipe) throw new RangeError(`No strategy for ${table} × ${other}`)
  const swapped = recipe.rows !== table
  return { ...recipe, swapped, columns: swapped ? table : other }
}

/** The easier facts that a strategy shows on its way. */
export function factsInside({ name, parts, columns }: Strategy): Pair[] {
  if (parts.length === 1) return []
  const shown = name === 'halfOfTen' ? parts.slice(0, 1) : parts
  const sizes = new Set(shown.map(Math.abs))
  return [...sizes].filter((rows) => rows > 1).map((rows) => ({ table: rows, other: columns }))
}

/** The working, one equation a line. The last one gives the product. */
export function workingOf(strategy: Strategy): string[] {
  const { name, rows, columns, parts } = strategy
  const product = rows * columns
  const [first = 0, second = 0] = parts.map((part) => part * columns)
  if (second === 0) return [`${rows} × ${columns} = ${product}`]
  const steps = factsInside(strategy).map(
    ({ table }) => `${table} × ${columns} = ${table * columns}`,
  )
  if (name === 'halfOfTen') return [...steps, `${first} ÷ 2 = ${product}`]
  return [...steps, `${first} ${second < 0 ? '−' : '+'} ${Math.abs(second)} = ${product}`]
}
