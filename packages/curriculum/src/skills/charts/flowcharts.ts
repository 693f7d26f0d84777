import { forking, looping, sorting } from '../../figures/charts/flowchart.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { miscalculated } from '../slips.ts'
import { hierarchy, travelling } from './networks.ts'

const TESTS = [
  ['É par?', (number: number) => number % 2 === 0],
  ['É ímpar?', (number: number) => number % 2 === 1],
  ['Passa de 20?', (number: number) => number > 20],
  ['É menor que 15?', (number: number) => number < 15],
] as const

const WRONG_ARROW = 'Seguiu a seta errada depois da pergunta.'
const yesOrNo = (isYes: boolean): string => (isYes ? 'Sim' : 'Não')

const fork = form(
  { test: TESTS, number: range(6, 32), by: range(2, 5), plus: range(3, 12) },
  ({ test: [question, holds], number, by, plus }) => {
    const [isYes, product, sum] = [holds(number), number * by, number + plus]
    const answer = isYes ? product : sum
    return {
      text: `Entra o número ${number}. Que resultado sai?`,
      figure: forking(question, `Multiplique por ${by}`, `Some ${plus}`),
      answer,
      mistakes: [
        [isYes ? sum : product, WRONG_ARROW],
        [product + plus, 'Passou pelos dois caminhos.'],
        [number, 'Pulou a caixa da conta.'],
        ...miscalculated(answer),
      ],
      explanation: [
        `${question} Para o ${number}, siga a seta “${yesOrNo(isYes)}”.`,
        `${number} ${isYes ? `× ${by}` : `+ ${plus}`} = ${answer}.`,
      ],
    }
  },
)

const loop = form(
  { number: range(2, 15), plus: range(4, 9), limit: range(20, 40, 5) },
  ({ number, plus, limit }) => {
    const rounds = Math.floor((limit - number) / plus) + 1
    const passed = Array.from({ length: rounds }, (_, at) => number + (at + 1) * plus)
    const answer = number + rounds * plus
    return {
      text: `Entra o número ${number}. Que resultado sai?`,
      figure: looping(`Some ${plus}`, `Passa de ${limit}?`),
      answer,
      mistakes: [
        [answer - plus, 'Parou uma volta antes.'],
        [answer + plus, 'Deu uma volta a mais.'],
        [number + plus, 'Não repetiu o passo.'],
        ...miscalculated(answer),
      ],
      explanation: [
        `Somando ${plus} a cada volta: ${passed.join(', ')}.`,
        `O primeiro que passa de ${limit} é ${answer}.`,
      ],
    }
  },
  ({ number, plus, limit }) => limit - number <= 5 * plus,
)

/** Its ends are the first "não", the second "não" and the two "sim". */
// biome-ignore format: one sorting a line reads as a table
const SORTINGS = [
  ['Um bicho', ['Tem ossos?', 'Tem penas?'], ['Minhoca', 'Onça', 'Arara']],
  ['Um bicho', ['Tem patas?', 'Tem asas?'], ['Jiboia', 'Tatu', 'Abelha']],
  ['Um veículo', ['Tem rodas?', 'Tem motor?'], ['Canoa', 'Bicicleta', 'Ônibus']],
  ['Uma figura', ['Tem lados?', 'Tem 3 lados?'], ['Círculo', 'Quadrado', 'Triângulo']],
  ['Uma comida', ['É vegetal?', 'É fruta?'], ['Ovo', 'Alface', 'Caju']],
  ['Um objeto', ['É de metal?', 'Corta?'], ['Borracha', 'Moeda', 'Tesoura']],
] as const

const missingEnd = form(
  { sort: SORTINGS, at: range(0, 2) },
  ({ sort: [first, questions, ends], at }) => ({
    text: 'Complete o fluxograma: o que vai no lugar da interrogação?',
    figure: sorting(
      first,
      questions,
      ends.map((_, place) => (place === at ? '?' : '…')),
    ),
    input: 'choice',
    answer: ends[at] as string,
    mistakes: ends.map((end) => [end, WRONG_ARROW]),
    hint: sorting(first, questions, ends),
    explanation: [
      `${questions[0]} ${yesOrNo(at > 0)}.`,
      at > 0 && `${questions[1]} ${yesOrNo(at > 1)}.`,
      `Quem chega lá é: ${ends[at]}.`,
    ],
  }),
)

const DIVISORS = [2, 3, 5, 7]

/** The numbers at the ends leave only one question that fits. */
const missingQuestion = form(
  { by: DIVISORS, small: range(11, 19), no: range(21, 60), yes: range(21, 60) },
  ({ by, small, no, yes }) => {
    const asking = (divisor: number): string => `É múltiplo de ${divisor}?`
    return {
      text: 'Três números passaram pelo fluxograma, e cada um parou em uma saída. Que pergunta falta?',
      figure: sorting('Um número', ['Passa de 20?', '?'], [small, no, yes].map(String)),
      input: 'choice',
      answer: asking(by),
      mistakes: DIVISORS.map((other) => [
        asking(other),
        'Não testou a pergunta com os dois números.',
      ]),
      explanation: [
        `A resposta tem de ser “Sim” para o ${yes} e “Não” para o ${no}.`,
        `${yes} = ${by} × ${yes / by}, e ${no} não é múltiplo de ${by}.`,
      ],
    }
  },
  ({ by, no, yes }) =>
    DIVISORS.every((other) => (yes % other === 0 && no % other > 0) === (other === by)),
)

export const questions = defineQuestions(
  'Desenhem um fluxograma com giz no pátio. Cada criança sorteia um número e anda pelas setas; depois, em grupos, inventam um para separar objetos da sala.',
  [
    { title: 'Organograma: quem responde a quem', forms: [hierarchy] },
    { title: 'Cidades e estradas', forms: [travelling(false), travelling(true)] },
    { title: 'Seguindo um fluxograma', forms: [fork] },
    { title: 'Fluxograma que repete', forms: [loop] },
    { title: 'Completando um fluxograma', forms: [missingEnd, missingQuestion] },
  ],
)
