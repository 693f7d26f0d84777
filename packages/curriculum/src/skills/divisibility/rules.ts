import { whole } from '../../writing.ts'
import { dividing } from './factors.ts'

const digitsOf = (value: number): number[] => [...String(value)].map(Number)
const digitSum = (value: number): number => digitsOf(value).reduce((all, digit) => all + digit, 0)
const summed = (value: number): string => `${digitsOf(value).join(' + ')} = ${digitSum(value)}`

interface Rule {
  says: string
  /** What to look at in a number. */
  shown(value: number): string
  /** Numbers go up in these steps, so that those that fail look much like those that pass. */
  step: number
  cause: string
}

const ending = (says: string, length: number, step: number): Rule => ({
  says: `termina em ${says}`,
  shown: (value) => `termina em ${String(value).slice(-length)}`,
  step,
  cause: 'Não conferiu como o número termina.',
})
const bySum = (by: number, step: number): Rule => ({
  says: `a soma dos algarismos é divisível por ${by}`,
  shown: (value) => `tem algarismos que somam ${summed(value)}`,
  step,
  cause:
    by === 9
      ? 'Usou a regra do três no lugar da regra do nove.'
      : 'Não conferiu a soma dos algarismos.',
})
const byLast = (by: number, count: string, size: number): Rule => ({
  says: `os ${count} últimos algarismos formam um múltiplo de ${by}`,
  shown: (value) =>
    `termina em ${String(value).slice(1 - String(size).length)}, e ${dividing(value % size, by)}`,
  step: 2,
  cause: 'Achou que bastava o número ser par.',
})

export const RULES: Record<number, Rule> = {
  2: ending('0, 2, 4, 6 ou 8', 1, 1),
  3: bySum(3, 1),
  4: byLast(4, 'dois', 100),
  5: ending('0 ou 5', 1, 1),
  6: {
    says: 'é par e a soma dos algarismos é divisível por 3',
    shown: (value) =>
      `é ${value % 2 === 0 ? 'par' : 'ímpar'} e tem algarismos que somam ${summed(value)}`,
    step: 1,
    cause: 'Conferiu só uma das duas condições.',
  },
  8: byLast(8, 'três', 1000),
  9: bySum(9, 3),
  10: ending('0', 1, 5),
  100: ending('00', 2, 10),
  1000: ending('000', 3, 100),
}

export const ruleOf = (by: number): Rule => RULES[by] as Rule
export const stated = (by: number): string =>
  `Um número é divisível por ${whole(by)} quando ${ruleOf(by).says}.`
