import type { Draft } from '../../draft.ts'
import { table } from '../../figures/table.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { inSteps } from '../adding/steps.ts'
import { tell } from '../adding/telling.ts'
import { worked } from '../adding/working.ts'
import { type Person, PEOPLE as who } from '../people.ts'
import { estimate, OFFSETS } from './estimates.ts'
import { type Story, solved } from './product-stories.ts'

// biome-ignore format: one story a line
const GROUPS: Story[] = [
  ['groups', 'Para o passeio, saíram {a} ônibus com {b} alunos em cada um. Quantos alunos foram?'],
  ['groups', 'Cada caixa tem {b} cajus. Quantos cajus há em {a} caixas?'],
  ['rate', 'A mãe de {Ana} comprou um liquidificador em {a} parcelas de {b} reais. Quantos reais vai pagar?'],
  ['rate', '{Ana} lê {b} páginas por semana. Quantas páginas lê em {a} semanas?'],
]

// biome-ignore format: one story a line
const ROWS: Story[] = [
  ['rows', 'Para o show, há {a} fileiras com {b} cadeiras em cada uma. Quantas cadeiras são?'],
  ['rows', 'Um mosaico tem {a} linhas e {b} colunas de pastilhas. Quantas pastilhas ele tem?'],
  ['rows', 'Num cafezal, cada fileira tem {b} pés de café. Quantos pés há em {a} fileiras?'],
  ['rows', 'O piso do pátio tem {a} fileiras de {b} lajotas. Quantas lajotas são ao todo?'],
]

type Rate = readonly [words: string, first: string, second: string]

// biome-ignore format: one story a line
const RATES: Rate[] = [
  ['Na feira, {a} abacaxis custam {b} reais. Nesse preço, quantos reais custam {c} abacaxis?', 'Abacaxis', 'Reais'],
  ['Para fazer {a} bolos, a confeiteira usa {b} ovos. Quantos ovos usa para {c} bolos?', 'Bolos', 'Ovos'],
  ['Em {a} pacotes vêm {b} figurinhas. Quantas figurinhas vêm em {c} pacotes?', 'Pacotes', 'Figurinhas'],
  ['Com {b} laranjas, {Ana} faz {a} jarras de suco. De quantas laranjas precisa para {c} jarras?', 'Jarras', 'Laranjas'],
]

function scaled(told: { rate: Rate; who: Person; a: number; each: number; times: number }): Draft {
  const { rate, who, a, each, times } = told
  const [words, first, second] = rate
  const [b, c] = [a * each, a * times]
  const rows = [
    [first, second],
    [`${a}`, `${b}`],
    [`${c}`, '?'],
  ]
  return {
    ...inSteps(
      tell(words, who, { a, b, c }),
      [
        [`Veja quantas vezes o ${a} cabe em ${c}`, c, '÷', a],
        [`O ${b} se repete essas mesmas ${times} vezes`, times, '×', b],
      ],
      [
        [b + c - a, 'Somou a diferença em vez de multiplicar.'],
        [b * c, 'Usou o valor do grupo como se fosse o de um só.'],
        [b * (times + 1), 'Contou um grupo a mais.'],
        [b * (times - 1), 'Deixou um grupo de fora.'],
      ],
    ),
    figure: table({ headings: 'row', rows }),
  }
}

type Rough = { story: Story; who: Person; x: number; y: number; offX: number; offY: number }

function estimated({ story: [, words], who, x, y, offX, offY }: Rough): Draft {
  const [a, b] = [x + offX, y + offY]
  return estimate(tell(words, who, { a, b }), x * y, [
    `${a} fica perto de ${x}, e ${b} fica perto de ${y}.`,
    `Multiplique as dezenas: ${worked(x / 10, '×', y / 10)}.`,
    `Dezena vezes dezena dá centena: ${worked(x, '×', y)}.`,
  ])
}

export const questions = defineQuestions(
  'Peça um desenho rápido antes da conta: grupos, um retângulo ou uma tabela de duas colunas. Separe o número maior em dezenas e unidades e multiplique cada parte.',
  [
    {
      title: 'Parcelas iguais',
      forms: [form({ story: GROUPS, who, a: range(3, 9), b: range(21, 48) }, solved)],
    },
    {
      title: 'Organização retangular',
      forms: [form({ story: ROWS, who, a: range(11, 19), b: range(20, 36) }, solved)],
    },
    {
      title: 'Proporcionalidade',
      forms: [
        form(
          { rate: RATES, who, a: range(2, 5), each: range(3, 6), times: range(2, 6) },
          scaled,
          ({ each, times }) => each !== times,
        ),
      ],
    },
    {
      title: 'Estimar o produto',
      forms: [
        form(
          {
            story: ROWS,
            who,
            x: range(20, 50, 10),
            y: range(30, 60, 10),
            offX: OFFSETS,
            offY: OFFSETS,
          },
          estimated,
        ),
      ],
    },
  ],
)
