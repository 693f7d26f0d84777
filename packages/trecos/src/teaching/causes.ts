import { conditionsOf, meets, PROPERTIES, type Rule } from '../rules/numbers/rule.ts'

/** A guess at why a number that does not pollute was marked, where the number suggests one. */
export function causeOf(number: number, rule: Rule): string | undefined {
  const conditions = conditionsOf(rule)
  const failed = conditions.find((condition) => !meets(number, condition))
  if (!failed) return undefined
  const { kind, n, not } = failed
  if (not) return 'Pode ter pulado o “não”.'
  if (conditions.some((condition) => meets(number, condition)))
    return 'Conferiu só uma das duas condições.'
  switch (kind) {
    case 'multiplos':
      if (n % number === 0) return 'Pode ter trocado múltiplo por divisor.'
      return number % 10 === n % 10 ? 'Olhou só o último algarismo.' : undefined
    case 'divisores':
      return number % n === 0 ? 'Trocou divisor por múltiplo.' : undefined
    case 'pares':
    case 'impares':
      return PROPERTIES[kind].misleads(number, n) ? 'Olhou a dezena, e não a unidade.' : undefined
    case 'primos':
      return number % 2 === 1 ? 'Pode achar que todo ímpar é primo.' : undefined
    case 'maiores':
    case 'menores':
      return number === n ? 'Contou também o próprio número.' : 'Pode ter trocado maior por menor.'
  }
}
