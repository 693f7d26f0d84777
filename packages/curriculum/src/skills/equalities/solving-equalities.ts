import type { Draft } from '../../draft.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { inSteps } from '../adding/steps.ts'
import { tell } from '../adding/telling.ts'
import { INVERSE, PRODUCTS, resultOf, SUMS, say } from '../adding/working.ts'
import { type Person, PEOPLE as who } from '../people.ts'
import { type Equation, sideOf, termsOf } from './equation.ts'
import { weighed } from './pans.ts'

/** `? sign y last c`, where `sign` multiplies or divides. */
type TwoSteps = Omit<Equation, 'hidden'> & { last: '+' | '−'; c: number }

const ON_BOTH = {
  '+': (value: number) => `Some ${value} aos dois membros`,
  '−': (value: number) => `Subtraia ${value} dos dois membros`,
  '×': (value: number) => `Multiplique os dois membros por ${value}`,
  '÷': (value: number) => `Divida os dois membros por ${value}`,
}

function solved({ last, c, ...first }: TwoSteps): Draft {
  const equation = { ...first, hidden: 'a' } as const
  const { b, answer, result } = termsOf(equation)
  const [end, back, away] = [resultOf(result, last, c), INVERSE[first.sign], INVERSE[last]]
  return {
    ...inSteps(
      'Faça o mesmo nos dois membros até descobrir o número.',
      [
        [ON_BOTH[away](c), end, away, c],
        [say`Ficou ${sideOf(equation)} = ${result}. ${ON_BOTH[back](b)}`, result, back, b],
      ],
      [
        [resultOf(resultOf(end, last, c), back, b), 'Somou de um lado e subtraiu do outro.'],
        [resultOf(end, back, b), 'Mudou só um dos membros.'],
        [resultOf(resultOf(end, back, b), away, c), 'Desfez as operações na ordem errada.'],
        back === '÷' && [result - b, 'Subtraiu em vez de dividir.'],
        [resultOf(result, first.sign, b), 'Repetiu a operação em vez de desfazê-la.'],
        back === '×' && [answer - b, 'Errou a tabuada.'],
      ],
    ),
    sum: say`${sideOf(equation)} ${last} ${c} = ${end}`,
  }
}

type Story = readonly [last: '+' | '−', words: string]

// biome-ignore format: one story a line
const STORIES: Story[] = [
  ['+', 'Uma corrida de táxi custa {c} reais fixos mais {y} reais por quilômetro. Ela saiu por {r} reais. Quantos quilômetros teve?'],
  ['+', '{Ana} comprou {y} gibis de mesmo preço e pagou mais {c} reais de frete. Gastou {r} reais. Quantos reais custou cada gibi?'],
  ['+', '{y} sacos de arroz iguais e um de feijão, de {c} quilos, pesam juntos {r} quilos. Quantos quilos tem cada saco de arroz?'],
  ['−', '{Ana} comprou {y} cadernos iguais. Com um desconto de {c} reais no total, pagou {r} reais. Quantos reais custava cada caderno?'],
  ['−', '{Ana} pôs a mesma quantia no cofrinho toda semana, durante {y} semanas. Depois gastou {c} reais e ficou com {r}. Quantos reais guardou por semana?'],
]

function told({
  story: [last, words],
  who,
  x,
  y,
  c,
}: {
  story: Story
  who: Person
  x: number
  y: number
  c: number
}): Draft {
  const { sum, ...draft } = solved({ x, y, sign: '×', last, c })
  return {
    ...draft,
    text: tell(words, who, { y, c, r: resultOf(x * y, last, c) }),
    explanation: [`Escreva a igualdade: ${sum}.`, ...draft.explanation],
  }
}

const pans = { box: range(3, 15), extra: range(2, 18) }

export const questions = defineQuestions(
  'Desenhe a balança ao lado da igualdade e faça cada passo nas duas. Peça a frase inteira, "tiro 4 dos dois membros", em vez de "passa para o outro lado", e confira o valor no fim.',
  [
    {
      title: 'Na balança: tirar e repartir dos dois lados',
      forms: [form({ ...pans, count: range(2, 5) }, weighed)],
    },
    {
      title: 'Na igualdade escrita, em dois passos',
      forms: [
        form(
          { x: range(6, 19), y: range(2, 9), sign: PRODUCTS, last: SUMS, c: range(2, 15) },
          solved,
          ({ x, c }) => c < x,
        ),
      ],
    },
    {
      title: 'Do problema à igualdade',
      forms: [
        form({ story: STORIES, who, x: range(8, 25), y: range(3, 6), c: range(4, 12) }, told),
      ],
    },
    {
      title: 'Com o valor desconhecido nos dois lados',
      forms: [form({ ...pans, count: range(1, 3), common: range(1, 2) }, weighed)],
    },
  ],
)
