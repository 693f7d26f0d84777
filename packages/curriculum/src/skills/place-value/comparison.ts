import { numberLine } from '../../figures/number-line.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { oneTo } from '../../writing.ts'
import { inOrder, type Story, shorter, shuffled, starting, whichOfTwo } from './comparing.ts'
import { readPoint } from './lines.ts'
import { between, nextTo } from './neighbours.ts'
import { shaped } from './places.ts'

const STORIES: readonly Story[] = [
  (one, other, way) => `Uma bola custa ${one} reais e outra custa ${other}. Qual é o ${way} preço?`,
  (one, other, way) =>
    `Um time fez ${one} pontos e o outro fez ${other}. Qual é a ${way} pontuação?`,
  (one, other, way) => `Um livro tem ${one} páginas e outro tem ${other}. Qual é o ${way} número?`,
  (one, other, way) => `Bia deu ${one} pulos de corda e Téo deu ${other}. Qual é o ${way} número?`,
  (one, other, way) =>
    `Um álbum tem ${one} figurinhas e outro tem ${other}. Qual é o ${way} número?`,
]

const onTheLine = form(
  { start: [0, 5, 10], one: range(0, 10), other: range(0, 10), way: ['maior', 'menor'] },
  ({ start, one, other, way }) => {
    const answer = start + (way === 'maior' ? Math.max(one, other) : Math.min(one, other))
    const labels = Object.fromEntries(oneTo(11).map((tick) => [tick - 1, String(start + tick - 1)]))
    return {
      text: `Qual é o ${way}: ${start + one} ou ${start + other}?`,
      figure: numberLine({
        steps: 10,
        labels,
        marks: [one, other].map((at) => ({ at, name: String(start + at) })),
      }),
      input: 'choice',
      answer,
      mistakes: [[2 * start + one + other - answer, 'Trocou o maior pelo menor.']],
      explanation: [
        `Na reta, o ${way} é o que vem ${way === 'maior' ? 'depois' : 'antes'}.`,
        `O ${way} é ${answer}.`,
      ],
    }
  },
  ({ one, other }) => one !== other,
)

export const questions = defineQuestions(
  'Estenda um varal de números e peça que pendurem cartões no lugar certo. Monte 19 e 21 com palitos amarrados de 10 em 10, para verem que as dezenas decidem.',
  [
    {
      title: 'Até 20, com a reta numérica',
      quick: true,
      forms: [onTheLine, readPoint({ steps: [1], labelled: [0, 1, 2, 5, 10], farthest: 1 })],
    },
    {
      title: 'Até 99: as dezenas decidem',
      forms: [
        shaped(['##'], whichOfTwo(STORIES, starting(0), shuffled(0))),
        shaped(['##'], inOrder(starting(0), shorter)),
        readPoint({ steps: [1], labelled: [0, 5, 10], farthest: 9 }),
      ],
    },
    {
      title: 'Números parecidos e vizinhos, sem a reta',
      forms: [
        shaped(['##'], inOrder(shuffled(0), starting(1), starting(0))),
        shaped(['10', '20', '30', '40', '50', '60', '70'], between(10)),
        shaped(['#0'], nextTo),
      ],
    },
  ],
)
