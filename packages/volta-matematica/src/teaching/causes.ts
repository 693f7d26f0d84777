import { type Question, solutionOf } from '../rules/training/facts.ts'

// Guesses at why a wrong answer was given, the likeliest first.

const OFFSETS = [1, -1, 2, -2]

/** A fact one or two steps away in either factor, whose product this is. */
function neighbourWith({ table, other }: Question, product: number): string | undefined {
  return OFFSETS.flatMap((offset) => [
    [table, other + offset],
    [table + offset, other],
  ])
    .find(([first = 0, second = 0]) => first > 0 && second > 0 && first * second === product)
    ?.join(' × ')
}

function productCause(question: Question, given: number): string | undefined {
  const { table, other } = question
  const product = table * other
  const neighbour = neighbourWith(question, given)
  if (given === table + other) return `Somou em vez de multiplicar: ${table} + ${other} = ${given}.`
  if (neighbour) return `Trocou por uma conta vizinha: ${neighbour} = ${given}.`
  if (given === table || given === other) return 'Repetiu um dos números da conta.'
  if (String(given) === [...String(product)].reverse().join(''))
    return 'Inverteu a ordem dos algarismos.'
  if (Math.abs(given - product) <= 2) return 'Chegou perto: deve ter se perdido ao contar ou somar.'
  return given % table === 0 && given > 0 && given <= table * 12
    ? `Lembrou de outro resultado da mesma tabuada: ${table} × ${given / table} = ${given}.`
    : undefined
}

function quotientCause({ table, other }: Question, given: number): string | undefined {
  const product = table * other
  if (given > 0 && Math.abs(given - other) <= 2)
    return `Trocou por uma conta vizinha: ${table} × ${given} = ${table * given}.`
  if (given === product - table)
    return `Subtraiu em vez de dividir: ${product} − ${table} = ${given}.`
  if (given === product * table)
    return `Multiplicou os dois números: ${product} × ${table} = ${given}.`
  return given === table || given === product ? 'Repetiu um dos números da conta.' : undefined
}

export function causeOf(question: Question, given?: number): string {
  if (given === undefined) return 'Ainda não tem uma estratégia para esta conta.'
  const cause = (question.kind === 'produto' ? productCause : quotientCause)(question, given)
  if (cause) return cause
  const [typed, solution] = [String(given), String(solutionOf(question))]
  return typed.includes(solution) || solution.startsWith(typed)
    ? 'Parece erro de digitação: sobrou ou faltou um algarismo.'
    : 'Sem padrão claro: pode ter sido um chute.'
}
