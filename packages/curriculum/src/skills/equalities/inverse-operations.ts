import type { Draft } from '../../draft.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { inSteps } from '../adding/steps.ts'
import { INVERSE, PRODUCTS, resultOf, type Sign, SUMS, say, worked } from '../adding/working.ts'
import { type Person, PEOPLE as who } from '../people.ts'
import { termsOf } from './equation.ts'
import { slipsOf, UNDOING, undone } from './unknowns.ts'

type Fact = { x: number; y: number; sign: Sign }
const REPEATED = 'Repetiu a operação em vez de desfazê-la.'

/** A known result gives the inverse one, or the one beside that, with no written calculation. */
function derived({ shift, ...fact }: Fact & { shift: number }): Draft {
  const { a, b, result } = termsOf({ ...fact, hidden: 'a' })
  const back = INVERSE[fact.sign]
  const start = result + shift * (back === '÷' ? b : 1)
  const answer = resultOf(start, back, b)
  const more = back === '÷' ? `um grupo de ${b}` : shift
  return {
    text: `Use ${worked(a, fact.sign, b)} para responder de cabeça.`,
    sum: say`${start} ${back} ${b} = ?`,
    answer,
    mistakes: [
      [a, 'Desfez a conta, mas não reparou no número que mudou.'],
      [a - shift, 'Ajustou para o lado errado.'],
      [b, 'Copiou o número errado da conta conhecida.'],
      ...slipsOf(start, back, b),
    ],
    explanation: [
      `${UNDOING[fact.sign]}, e os três números são os mesmos.`,
      `${worked(result, back, b)}.`,
      shift > 0 && say`Em ${start} há ${more} a mais: ${worked(start, back, b)}.`,
    ],
  }
}

function checked({ who, ...fact }: Fact & { who: Person }): Draft {
  const { a, b, result } = termsOf({ ...fact, hidden: 'a' })
  const [sign, back] = [fact.sign, INVERSE[fact.sign]]
  return {
    text: `${who.name} calculou ${worked(a, sign, b)}. Qual conta tira a prova real, pela operação inversa?`,
    input: 'choice',
    answer: say`${result} ${back} ${b}`,
    mistakes: [
      [say`${result} ${sign} ${b}`, REPEATED],
      [say`${a} ${back} ${b}`, 'Trocou o sinal, mas não partiu do resultado.'],
      [say`${a} ${sign} ${b}`, 'Refez a mesma conta, sem usar a operação inversa.'],
    ],
    explanation: [
      'Parta do resultado e use a operação inversa.',
      `Se a conta estava certa, você volta ao começo: ${worked(result, back, b)}.`,
    ],
  }
}

const DID = { '+': 'somou', '−': 'subtraiu', '×': 'multiplicou por', '÷': 'dividiu por' }

function thought({ who, ...fact }: Fact & { who: Person }): Draft {
  const equation = { ...fact, hidden: 'a' } as const
  const { b, result } = termsOf(equation)
  return {
    ...undone(equation),
    text: say`${who.name} digitou um número na calculadora e ${DID[fact.sign]} ${b}. Apareceu ${result}. Que número ${who.pronoun} digitou?`,
  }
}

function thoughtTwice({
  who,
  last,
  c,
  ...fact
}: Fact & { who: Person; last: Sign; c: number }): Draft {
  const { b, result } = termsOf({ ...fact, hidden: 'a' })
  const [end, back] = [resultOf(result, last, c), INVERSE[fact.sign]]
  return inSteps(
    say`${who.name} pensou num número, ${DID[fact.sign]} ${b} e depois ${DID[last]} ${c}. Deu ${end}. Em que número ${who.pronoun} pensou?`,
    [
      ['Desfaça primeiro a última operação', end, INVERSE[last], c],
      ['Agora desfaça a outra', result, back, b],
    ],
    [
      [resultOf(resultOf(end, back, b), INVERSE[last], c), 'Desfez as operações na ordem errada.'],
      [resultOf(resultOf(end, last, c), back, b), REPEATED],
      [resultOf(result, fact.sign, b), REPEATED],
    ],
  )
}

const sums = { x: range(215, 589), y: range(67, 198), sign: SUMS }
const products = { x: range(13, 48), y: range(3, 12), sign: PRODUCTS }

export const questions = defineQuestions(
  'Com três números, como 8, 15 e 120, peça as quatro contas da família. Na calculadora, uma criança faz uma operação com um número secreto e a outra tenta voltar a ele.',
  [
    {
      title: 'Adição e subtração: uma desfaz a outra',
      forms: [form({ ...sums, shift: [0, 0, 10, 100] }, derived), form({ ...sums, who }, checked)],
    },
    {
      title: 'Multiplicação e divisão: uma desfaz a outra',
      forms: [
        form(
          { ...products, shift: [0, 0, 1] },
          derived,
          ({ sign, shift }) => sign === '×' || !shift,
        ),
        form({ ...products, who }, checked),
      ],
    },
    {
      title: 'Voltar ao número do começo',
      forms: [form({ ...sums, who }, thought), form({ ...products, y: range(3, 9), who }, thought)],
    },
    {
      title: 'Desfazer duas operações',
      forms: [
        form(
          { x: range(6, 15), y: range(2, 6), sign: PRODUCTS, last: SUMS, c: range(2, 12), who },
          thoughtTwice,
          ({ x, c }) => c < x,
        ),
      ],
    },
  ],
)
