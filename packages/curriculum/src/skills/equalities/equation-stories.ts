import type { Draft, DraftMistake } from '../../draft.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { tell } from '../adding/telling.ts'
import { INVERSE, PRODUCTS, type Sign, SUMS, say } from '../adding/working.ts'
import { type Person, PEOPLE as who } from '../people.ts'
import { type Equation, sentenceOf, termsOf } from './equation.ts'
import { undone } from './unknowns.ts'

/** `{k}` is the known term and `{r}` the result. */
type Story = readonly [sign: Sign, hidden: Equation['hidden'], words: string, asks: string]
type Told = { story: Story; who: Person; x: number; y: number }

// biome-ignore format: one story a line
const SUM_STORIES: Story[] = [
  ['+', 'a', '{Ana} tinha algum dinheiro no cofrinho, ganhou {k} reais e ficou com {r}.', 'Quantos reais tinha?'],
  ['+', 'b', 'A biblioteca tinha {k} gibis. Com uma doação, passou a ter {r}.', 'Quantos gibis ganhou?'],
  ['−', 'a', 'Uma barraca vendeu {k} espigas de milho e ainda ficou com {r}.', 'Quantas espigas tinha no começo?'],
  ['−', 'a', '{Ana} cortou {k} cm de uma fita, e sobraram {r} cm.', 'Quantos centímetros a fita tinha?'],
  ['−', 'b', 'Uma balsa levava {k} pessoas. Algumas desceram, e ficaram {r}.', 'Quantas desceram?'],
]

// biome-ignore format: one story a line
const PRODUCT_STORIES: Story[] = [
  ['×', 'a', '{Ana} comprou {k} ingressos de mesmo preço e pagou {r} reais.', 'Quantos reais custou cada um?'],
  ['×', 'a', 'A doceira encheu algumas caixas, com {k} bombons em cada, e usou {r} bombons.', 'Quantas caixas encheu?'],
  ['÷', 'a', 'As figurinhas de uma coleção foram repartidas igualmente entre {k} crianças, e cada uma ficou com {r}.', 'Quantas havia na coleção?'],
  ['÷', 'a', 'Uma conta foi dividida igualmente entre {k} amigos, e cada um pagou {r} reais.', 'De quantos reais era a conta?'],
  ['÷', 'b', '{k} alunos foram divididos em equipes iguais, e cada uma ficou com {r}.', 'Quantas equipes foram formadas?'],
]

function setUp({ story: [sign, hidden, words], who, x, y }: Told) {
  const equation = { x, y, sign, hidden }
  const { known, result } = termsOf(equation)
  return {
    equation,
    text: tell(words, who, { k: known, r: result }),
    written: `Escreva na ordem da história, com "?" no que não se sabe: ${sentenceOf(equation)}.`,
  }
}

function solved(told: Told): Draft {
  const [, , , asks] = told.story
  const { equation, text, written } = setUp(told)
  const working = undone(equation)
  return { ...working, text: `${text} ${asks}`, explanation: [written, ...working.explanation] }
}

const SIGNS = [...SUMS, ...PRODUCTS]
const causeOf = (given: Sign, due: Sign): string =>
  given === INVERSE[due]
    ? 'Trocou a operação da história pela inversa.'
    : 'Escolheu uma operação que não está na história.'

function translated(told: Told): Draft {
  const { equation, text, written } = setUp(told)
  return {
    text: `${text}\nQual igualdade combina com a história?`,
    input: 'choice',
    answer: sentenceOf(equation),
    mistakes: SIGNS.map((sign) => [sentenceOf(equation, sign), causeOf(sign, equation.sign)]),
    explanation: [`O que acontece na história é uma ${NAMES[equation.sign]}.`, written],
    hint: undone(equation).hint,
  }
}

const NAMES = { '+': 'adição', '−': 'subtração', '×': 'multiplicação', '÷': 'divisão' }

const PLOTS = {
  '+': 'Tinha algumas balas, ganhei {k} e fiquei com {r}',
  '−': 'Tinha algumas balas, dei {k} delas e sobraram {r}',
  '×': 'Abri alguns sacos de {k} balas e contei {r} balas',
  '÷': 'Dividi balas entre {k} amigos, {r} para cada um',
}

/** The result is a multiple of `y`, so that all four stories are possible. */
function composed(drawn: { times: number; y: number; sign: Sign }): Draft {
  const { times, y } = drawn
  const x = { '+': (times - 1) * y, '−': times * y, '×': times, '÷': times * y }[drawn.sign]
  const equation = { x, y, sign: drawn.sign, hidden: 'a' } as const
  const { known, result } = termsOf(equation)
  const plot = (sign: Sign): string =>
    PLOTS[sign].replace('{k}', `${known}`).replace('{r}', `${result}`)
  return {
    text: `${sentenceOf(equation)}\nQual história combina com essa igualdade?`,
    input: 'choice',
    answer: plot(drawn.sign),
    mistakes: SIGNS.map((sign): DraftMistake => [plot(sign), causeOf(sign, drawn.sign)]),
    explanation: [
      say`A igualdade mostra uma ${NAMES[drawn.sign]}: começa num número desconhecido e termina em ${result}.`,
      `É o que acontece em "${plot(drawn.sign)}".`,
    ],
  }
}

const sums = { story: SUM_STORIES, who, x: range(45, 185), y: range(26, 98) }
const products = { story: PRODUCT_STORIES, who, x: range(6, 24), y: range(3, 9) }

export const questions = defineQuestions(
  'Peça que a criança escreva a igualdade na ordem em que as coisas acontecem, com um quadradinho no que não sabe, e só depois resolva. Em duplas, uma inventa a história para a igualdade da outra.',
  [
    {
      title: 'Igualdades com adição e subtração',
      forms: [form(sums, translated), form(sums, solved)],
    },
    {
      title: 'Igualdades com multiplicação e divisão',
      forms: [form(products, translated), form(products, solved)],
    },
    {
      title: 'Da igualdade para a história, com as quatro operações',
      forms: [
        form({ times: range(3, 8), y: range(3, 6), sign: SIGNS }, composed),
        form(
          {
            ...products,
            story: [...SUM_STORIES, ...PRODUCT_STORIES],
            x: range(13, 29),
            y: range(7, 12),
          },
          solved,
        ),
      ],
    },
  ],
)
