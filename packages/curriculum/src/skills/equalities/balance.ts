import type { Draft } from '../../draft.ts'
import { balance } from '../../figures/balance.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { resultOf, SUMS as sign, worked } from '../adding/working.ts'
import { type Person, PEOPLE as who } from '../people.ts'
import { miscalculated } from '../slips.ts'
import { bothChanged, matched } from './changes.ts'
import { weighed } from './pans.ts'

type Level = { who: Person; a: number; b: number; by: number }

const OUTCOMES = ['Desce o prato direito', 'Continua equilibrada', 'Desce o prato esquerdo']

function tipped({ who, a, b, by, gap, sign }: Level & { gap: number; sign: '+' | '−' }): Draft {
  const total = a + b + by
  const [left, right] = [resultOf(total, sign, by), resultOf(total, sign, by + gap)]
  const answer = OUTCOMES[Math.sign(left - right) + 1] as string
  const change =
    sign === '+'
      ? `põe mais ${by} quilos no prato esquerdo e ${by + gap} no direito`
      : `tira o peso de ${by} quilos do prato esquerdo e o de ${by + gap} do direito`
  const causeOf = (outcome: string): string =>
    gap === 0 || outcome === OUTCOMES[1]
      ? 'Não reparou se a mudança foi a mesma nos dois lados.'
      : 'Trocou o lado mais pesado com o mais leve.'
  return {
    text: `A balança está equilibrada. ${who.name} ${change}. O que acontece?`,
    figure: balance(
      sign === '+'
        ? { left: [a, b + by], right: [total] }
        : { left: [a, b, by], right: [a + b - gap, by + gap] },
    ),
    input: 'choice',
    answer,
    mistakes: OUTCOMES.map((outcome) => [outcome, causeOf(outcome)]),
    explanation: [
      `Esquerdo: ${worked(total, sign, by)}. Direito: ${worked(total, sign, by + gap)}.`,
      gap === 0
        ? 'A mudança foi a mesma nos dois pratos: a balança continua equilibrada.'
        : `${answer}, que ficou mais pesado.`,
    ],
    hint: balance({
      left: [left],
      right: [right],
      down: gap === 0 ? undefined : left > right ? 'left' : 'right',
    }),
  }
}

const restored = ({ who, a, b, by, gap }: Level & { gap: number }): Draft => ({
  text: `${who.name} pôs ${by + gap} quilos num prato e só ${by} no outro. Quantos quilos faltam para a balança voltar ao equilíbrio?`,
  figure: balance({ left: [a, b, by + gap], right: [a + b, by], down: 'left' }),
  answer: gap,
  mistakes: [
    [by + gap, 'Esqueceu o que já tinha sido posto no outro prato.'],
    [2 * by + gap, 'Somou em vez de subtrair.'],
    [by, 'Repetiu um número da pergunta.'],
    ...miscalculated(gap),
  ],
  explanation: [
    `Para manter o equilíbrio, os dois pratos precisam ganhar o mesmo: ${by + gap} quilos.`,
    `Um deles só ganhou ${by}. Veja o que falta: ${worked(by + gap, '−', by)}.`,
  ],
  hint: balance({ left: [a, b, by + gap], right: [a + b, by, gap] }),
})

const level = { who, a: range(8, 15), b: range(8, 15), by: range(3, 7) }
const sentence = { a: range(123, 468), b: range(34, 89), by: range(4, 19), sign }
const gap = [-1, 0, 1]

export const questions = defineQuestions(
  'Use um cabide com dois saquinhos como balança. Ponha ou tire a mesma quantidade dos dois lados, depois de um lado só, e escreva a igualdade a cada passo.',
  [
    {
      title: 'Pôr e tirar dos dois pratos',
      forms: [
        form({ ...level, gap, sign }, tipped),
        form(
          { ...level, gap: range(2, 9) },
          restored,
          ({ a, b, by, gap }) => ![a, b].includes(by + gap),
        ),
      ],
    },
    {
      title: 'Tirar o mesmo dos dois lados para achar um peso',
      forms: [
        form({ box: range(4, 25), extra: range(3, 18) }, (pans) => weighed({ ...pans, count: 1 })),
      ],
    },
    {
      title: 'Da balança para a igualdade escrita',
      forms: [form(sentence, matched), form({ ...sentence, gap }, bothChanged)],
    },
  ],
)
