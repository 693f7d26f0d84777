import { createRandom } from '@fliperama/game-loop'
import { form, range } from '../../forms.ts'

// A "#" stands for the number.
const USES = [
  {
    name: 'quantidade',
    asked: 'quantidade',
    rule: 'indicam quantidade',
    means: 'diz quantas coisas há',
    labels: ['# bolas', '# alunos', '# ovos', '# livros', '# gatinhos'],
    sentences: [
      'Na caixa há # ovos.',
      'O time fez # gols.',
      'Bia colheu # mangas.',
      'No ônibus há # pessoas.',
      'Davi lavou # camisas.',
    ],
  },
  {
    name: 'ordem',
    asked: 'ordem',
    rule: 'indicam ordem',
    means: 'diz o lugar, quem vem antes e quem vem depois',
    labels: ['#º lugar', '#º andar', '#º ano', '#º da fila', '#º dia'],
    sentences: [
      'Téo chegou em #º lugar.',
      'A vovó mora no #º andar.',
      'Caio é o #º da fila.',
      'Hoje é o #º dia de aula.',
      'Yara fez o #º gol do jogo.',
    ],
  },
  {
    name: 'código',
    asked: 'um código',
    rule: 'são códigos',
    means: 'funciona como um nome: serve só para identificar',
    labels: ['camisa #', 'canal #', 'linha #', 'sala #', 'ônibus #'],
    sentences: [
      'Ana joga com a camisa #.',
      'O desenho passa no canal #.',
      'Pego o ônibus da linha #.',
      'Luana usa o armário #.',
      'Na porta da sala está escrito #.',
    ],
  },
] as const

type Use = (typeof USES)[number]

const filled = (words: string, value: number): string => words.replace('#', String(value))
const confused = (one: Use, other: Use): string =>
  `Confundiu ${USES.filter((use) => use === one || use === other)
    .map(({ name }) => name)
    .join(' com ')}.`

export const nameUse = form(
  { use: USES, which: range(0, 4), value: range(2, 9) },
  ({ use, which, value }) => ({
    text: `${filled(use.sentences[which] ?? '', value)} Esse número é quantidade, ordem ou código?`,
    input: 'choice',
    answer: use.name,
    mistakes: USES.map((other) => [other.name, confused(use, other)]),
    explanation: [`Aqui, o ${value} ${use.means}.`, `Então ele indica ${use.asked}.`],
  }),
)

export const findUse = form(
  { use: USES, value: range(2, 9), seed: range(0, 99) },
  ({ use, value, seed }) => {
    const random = createRandom(seed)
    const three = ({ labels }: Use): string[] =>
      random.shuffle(labels.map((label) => filled(label, value))).slice(0, 3)
    const [answer = '', ...values] = three(use)
    const wrong = USES.filter((other) => other !== use).flatMap((other) =>
      three(other).map((label) => [label, confused(use, other)] as const),
    )
    return {
      text: `Onde o número ${value} indica ${use.asked}?`,
      input: 'choice',
      answer,
      alike: { rule: use.rule, values },
      mistakes: random.shuffle(wrong),
      explanation: [`Em "${answer}", o ${value} ${use.means}.`, `Ali ele indica ${use.asked}.`],
    }
  },
)
