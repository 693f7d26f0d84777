import type { Draft } from '../../draft.ts'
import { balance } from '../../figures/balance.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { resultOf, worked } from '../adding/working.ts'
import { type Person, PEOPLE as who } from '../people.ts'
import { miscounted } from '../slips.ts'
import { bothChanged, matched } from './changes.ts'
import { weighed } from './pans.ts'
import { SUMS as sign } from './unknowns.ts'

type Level = { who: Person; a: number; b: number; by: number }

const OUTCOMES = ['Desce o prato direito', 'Continua equilibrada', 'Desce o prato esquerdo']

function tipped({ who, a, b, by, gap, sign }: Level & { gap: number; sign: '+' | '−' }): Draft {
  const [left, right] = [resultOf(a + b, sign, by), resultOf(a + b, sign, by + gap)]
  const answer = OUTCOMES[Math.sign(left - right) + 1] as string
  const [verb, where] = sign === '+' ? ['põe', 'no'] : ['tira', 'do']
  const causeOf = (outcome: string): string =>
    gap === 0 || outcome === OUTCOMES[1]
      ? 'Não reparou se a mudança foi a mesma nos dois lados.'
      : 'Trocou o lado mais pesado com o mais leve.'
  return {
    text: `A balança está equilibrada. ${who.name} ${verb} ${by} quilos ${where} prato esquerdo e ${by + gap} ${where} direito. O que acontece?`,
    figure: balance({ left: [a, b], right: [a + b] }),
    input: 'choice',
    answer,
    mistakes: OUTCOMES.map((outcome) => [outcome, causeOf(outcome)]),
    explanation: [
      `Esquerdo: ${worked(a + b, sign, by)}. Direito: ${worked(a + b, sign, by + gap)}.`,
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
  text: `A balança estava equilibrada. ${who.name} pôs ${by + gap} quilos no prato esquerdo e ${by} no direito. Quantos quilos faltam no direito para equilibrar de novo?`,
  figure: balance({ left: [a, b, by + gap], right: [a + b, by], down: 'left' }),
  answer: gap,
  mistakes: [
    [by + gap, 'Esqueceu o que já tinha sido posto no outro prato.'],
    [2 * by + gap, 'Somou em vez de subtrair.'],
    [by, 'Repetiu um número da pergunta.'],
    ...miscounted(gap),
  ],
  explanation: [
    `Para continuar igual, os dois pratos têm de ganhar o mesmo: ${by + gap} quilos.`,
    `O direito só ganhou ${by}. Veja o que falta: ${worked(by + gap, '−', by)}.`,
  ],
  hint: balance({ left: [a, b, by + gap], right: [a + b, by, gap] }),
})

const level = { who, a: range(5, 12), b: range(5, 12), by: range(3, 7) }
const sentence = { a: range(123, 468), b: range(34, 89), by: range(4, 19), sign }
const gap = [-1, 0, 1]

export const questions = defineQuestions(
  'Use um cabide com dois saquinhos como balança. Ponha ou tire a mesma quantidade dos dois lados, depois de um lado só, e escreva a igualdade a cada passo.',
  [
    {
      title: 'Pôr e tirar dos dois pratos',
      forms: [
        form({ ...level, gap, sign }, tipped),
        form({ ...level, gap: range(2, 9) }, restored),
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
