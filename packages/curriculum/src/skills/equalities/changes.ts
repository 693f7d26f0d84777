import type { Draft } from '../../draft.ts'
import { resultOf, say, worked } from '../adding/working.ts'
import { miscalculated } from '../slips.ts'

// A true equality, and what becomes of it when its sides are changed.

type Change = { a: number; b: number; by: number; sign: '+' | '−' }

/** One term has changed, and the pupil changes the other side to match. */
export function matched({ a, b, by, sign }: Change): Draft {
  const changed = resultOf(b, sign, by)
  const verb = sign === '+' ? 'ganhou' : 'perdeu'
  return {
    text: `Sabemos que ${worked(a, '+', b)}. Complete para manter a igualdade.`,
    sum: say`${a} + ${changed} = ${a + b} ${sign} ?`,
    answer: by,
    mistakes: [
      [changed, 'Copiou o número novo, e não a mudança.'],
      [a + changed, 'Respondeu o resultado de um lado só.'],
      ...miscalculated(by),
      [by + 10, 'Errou a conta das dezenas.'],
    ],
    explanation: [
      say`O ${b} virou ${changed}: o lado esquerdo ${verb} ${by}.`,
      say`Faça o mesmo no lado direito: ${a} + ${changed} = ${a + b} ${sign} ${by}.`,
    ],
  }
}

/** Picks among `<`, `=` and `>`. */
export function compared(
  left: number,
  right: number,
  cause: string,
): Pick<Draft, 'input' | 'answer' | 'mistakes'> {
  const answer = left === right ? '=' : left < right ? '<' : '>'
  const causeOf = (sign: string): string =>
    sign === '=' || answer === '=' ? cause : 'Trocou o lado maior com o menor.'
  return { input: 'choice', answer, mistakes: ['<', '=', '>'].map((sign) => [sign, causeOf(sign)]) }
}

const EFFECTS = {
  '+': { did: 'ganhou', rule: 'Fica maior o lado que ganhou mais.' },
  '−': { did: 'perdeu', rule: 'Fica menor o lado que perdeu mais.' },
  '×': { did: 'foi multiplicado por', rule: 'Fica maior o lado que se repete mais vezes.' },
}

type Changes = Omit<Change, 'sign'> & { gap: number; sign: keyof typeof EFFECTS }

/** Both sides go through one operation, the left with `by` and the right with `by + gap`. */
export function bothChanged({ a, b, by, gap, sign }: Changes): Draft {
  const { did, rule } = EFFECTS[sign]
  const first = sign === '×' ? say`(${a} + ${b})` : say`${a} + ${b}`
  const sides = (between: Draft['answer']): string =>
    say`${first} ${sign} ${by} ${between} ${a + b} ${sign} ${by + gap}`
  const choice = compared(
    resultOf(a + b, sign, by),
    resultOf(a + b, sign, by + gap),
    'Não reparou se a mudança foi a mesma nos dois lados.',
  )
  return {
    ...choice,
    text: `Sabemos que ${worked(a, '+', b)}. Sem calcular, escolha o sinal.`,
    sum: sides('?'),
    explanation: [
      `O lado esquerdo ${did} ${by}, e o direito ${gap === 0 ? 'também' : `${did} ${by + gap}`}.`,
      gap === 0 ? 'A mesma mudança nos dois lados mantém a igualdade.' : rule,
      `${sides(choice.answer)}.`,
    ],
  }
}
