// Exact arithmetic on what a question shows. It shares no code with the skills or with marking.

const NUMBER = String.raw`(?:R\$\s)?(?:\d+ \d+/\d+|\d+/\d+(?:\.\d{3})*|\d+(?:\.\d{3})*(?:,\d+)?)%?`
const POWER = '[⁰¹²³⁴⁵⁶⁷⁸⁹]+'
const TOKEN = new RegExp(`${NUMBER}|${POWER}|[-+−×÷()]|de`, 'g')
const TERM = String.raw`\(*${NUMBER}(?:${POWER})?(?:\)(?:${POWER})?)*`
const EXPRESSION = `${TERM}(?: [+−×÷] ${TERM}|(?<=%|/\\d+) de ${TERM})*`
const STATEMENT = new RegExp(`${EXPRESSION}(?: [=<>≠] ${EXPRESSION})+`, 'g')
const WHOLE_EXPRESSION = new RegExp(`^${EXPRESSION}$`)

export type Exact = [top: bigint, bottom: bigint]

function numberOf(token: string): Exact {
  const [, units = '0', top = '', bottom = '1'] =
    /^(?:(\d+) )?([\d,]+)(?:\/(\d+))?%?$/.exec(token.replace(/R\$\s|\./g, '')) ?? []
  const places = top.split(',')[1]?.length ?? 0
  const parts = BigInt(bottom) * 10n ** BigInt(places) * (token.endsWith('%') ? 100n : 1n)
  return [BigInt(units) * parts + BigInt(top.replace(',', '')), parts]
}

const OPERATIONS: Record<string, (one: Exact, other: Exact) => Exact> = {
  '+': ([a, b], [c, d]) => [a * d + c * b, b * d],
  '−': ([a, b], [c, d]) => [a * d - c * b, b * d],
  '×': ([a, b], [c, d]) => [a * c, b * d],
  de: ([a, b], [c, d]) => [a * c, b * d],
  '÷': ([a, b], [c, d]) => [a * d, b * c],
}

const IS_POWER = new RegExp(POWER)

function workOut(expression: string): Exact | undefined {
  if (!WHOLE_EXPRESSION.test(expression)) return undefined
  const tokens: string[] = expression.match(TOKEN) ?? []

  function factor(): Exact {
    const token = tokens.shift() ?? ''
    const [top, bottom] = token === '(' ? chain(['+', '−'], product) : numberOf(token)
    if (token === '(') tokens.shift()
    if (!IS_POWER.test(tokens[0] ?? '')) return [top, bottom]
    const power = BigInt((tokens.shift() ?? '').normalize('NFKD'))
    return [top ** power, bottom ** power]
  }
  function chain(signs: string[], next: () => Exact): Exact {
    let value = next()
    while (signs.includes(tokens[0] ?? '')) {
      const operation = OPERATIONS[tokens.shift() ?? '']
      value = operation?.(value, next()) ?? value
    }
    return value
  }
  const product = (): Exact => chain(['×', '÷', 'de'], factor)
  return chain(['+', '−'], product)
}

const worked = new Map<string, Exact | undefined>()
const MOST_KEPT = 20_000

/** Of "3 × (2 + 1,5)", "3/4 de 20", "25%" or "R$ 2,50". Nothing, if it is no expression. */
export function evaluate(expression: string): Exact | undefined {
  if (worked.size > MOST_KEPT) worked.clear()
  if (!worked.has(expression)) worked.set(expression, workOut(expression))
  return worked.get(expression)
}

/** Whether "2 + 3 = 5 < 6" is true. Nothing, if it is not such a sentence. */
export function holds(sentence: string): boolean | undefined {
  const sides = sentence.split(/ [=<>≠] /).map(evaluate)
  const signs = sentence.match(/[=<>≠]/g) ?? []
  if (signs.length === 0 || sides.includes(undefined)) return undefined
  return signs.every((sign, index) => {
    const [[a, b], [c, d]] = sides.slice(index, index + 2) as [Exact, Exact]
    const [left, right] = [a * d, c * b]
    if (b === 0n || d === 0n) return false
    return { '=': left === right, '≠': left !== right, '<': left < right, '>': left > right }[sign]
  })
}

/** The equalities and comparisons inside a line of text. One with an unknown in it is left out. */
export const statementsIn = (line: string): string[] =>
  [...line.matchAll(STATEMENT)]
    .filter(({ 0: found, index }) => {
      const [before, after] = [line.slice(0, index), line.slice(index + found.length)]
      return !/[+−×÷/] ?\(*$/.test(before) && !/^( [+−×÷]|\/)/.test(after)
    })
    .map(([found]) => found)

/** Every number in a text, as it is written. */
export const numbersIn = (text: string): string[] => text.match(new RegExp(NUMBER, 'g')) ?? []

/** Near enough for sorting and for counting by hand. */
export function about(expression: string): number {
  const [top, bottom] = evaluate(expression) ?? [0n, 0n]
  return Number(top) / Number(bottom)
}
