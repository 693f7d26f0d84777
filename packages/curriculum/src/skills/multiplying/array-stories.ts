import type { Draft } from '../../draft.ts'
import { array, type DotArray } from '../../figures/array.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { inSteps } from '../adding/steps.ts'
import { tell } from '../adding/telling.ts'
import { type Person, PEOPLE as who } from '../people.ts'
import { type Story, solved } from './product-stories.ts'
import { fact } from './products.ts'
import { solved as divided, type Story as Sharing } from './quotient-stories.ts'

const TABLES = [2, 3, 4, 5, 10]

type Scene = readonly [of: DotArray['of'], words: string]

const SCENES: Scene[] = [
  ['sweet', 'Quantos brigadeiros há na bandeja? Use as fileiras para contar.'],
  ['tile', 'Quantos azulejos há na parede? Use as fileiras para contar.'],
  ['flower', 'Quantas flores há no canteiro? Use as fileiras para contar.'],
  ['car', 'Quantos carrinhos há na estante? Use as fileiras para contar.'],
]

// biome-ignore format: one story a line
const STORIES: Story[] = [
  ['rows', 'A horta tem {a} fileiras com {b} pés de alface em cada uma. Quantos pés são?'],
  ['rows', 'Um painel tem {a} linhas e {b} colunas de fotos. Quantas fotos são?'],
  ['rows', 'No pátio, há {b} cadeiras em cada fileira. Quantas há em {a} fileiras?'],
  ['groups', '{Ana} comprou {a} pacotes com {b} figurinhas em cada. Quantas figurinhas comprou?'],
  ['groups', 'Cada equipe da gincana tem {b} crianças. Quantas crianças há em {a} equipes?'],
  ['rate', 'Um pastel custa {b} reais. Quantos reais custam {a} pastéis?'],
]

// biome-ignore format: one story a line
const MISSING_SIDE: Sharing[] = [
  ['share', 'São {a} cadeiras arrumadas em {b} fileiras iguais. Quantas há em cada fileira?'],
  ['measure', '{Ana} plantou {a} mudas, com {b} em cada fileira. Quantas fileiras fez?'],
  ['share', 'Uma cartela tem {a} adesivos em {b} linhas iguais. Quantas colunas ela tem?'],
]

type TwoSteps = readonly [words: string, sign: '+' | '−', finds: string]

// biome-ignore format: one story a line
const TWO_STEPS: TwoSteps[] = [
  ['A sala tem {a} fileiras de {b} carteiras. Hoje, {c} estão vazias. Quantas estão ocupadas?', '−', 'Sem as vazias'],
  ['{Ana} arrumou {a} fileiras de {b} cocadas e vendeu {c}. Quantas restam?', '−', 'Sem as vendidas'],
  ['{Ana} colou {a} fileiras de {b} figurinhas e ainda tem {c} soltas. Quantas figurinhas tem?', '+', 'Com as soltas'],
  ['O pomar tinha {a} fileiras de {b} árvores. Foram plantadas mais {c} árvores. Quantas há agora?', '+', 'Com as novas'],
]

type Sides = { a: number; b: number }

function counted({ scene: [of, text], a, b }: Sides & { scene: Scene }): Draft {
  const { answer, mistakes, explanation } = fact(a, b)
  return {
    text,
    figure: array({ rows: a, columns: b, of }),
    answer,
    mistakes: [[2 * (a + b) - 4, 'Contou só os da borda.'], ...mistakes],
    explanation: [`São ${a} fileiras, com ${b} em cada.`, ...explanation],
  }
}

function inTwoSteps(told: Sides & { story: TwoSteps; who: Person; c: number }): Draft {
  const { a, b, c, story, who } = told
  const [words, sign, finds] = story
  const change = sign === '+' ? c : -c
  return {
    ...inSteps(
      tell(words, who, { a, b, c }),
      [
        ['Nas fileiras', a, '×', b],
        [finds, a * b, sign, c],
      ],
      [
        [a + b + change, 'Somou em vez de multiplicar.'],
        [(a + 1) * b + change, 'Contou um grupo a mais.'],
      ],
    ),
    hint: array({ rows: a, columns: b }),
  }
}

export const questions = defineQuestions(
  'Arrume tampinhas em fileiras ou pinte retângulos no papel quadriculado. Cubra tudo, menos a primeira linha e a primeira coluna, e pergunte quantas são.',
  [
    {
      title: 'Contar por fileiras, com a figura',
      forms: [form({ scene: SCENES, a: range(2, 5), b: range(3, 10) }, counted)],
    },
    {
      title: 'Problemas de fileiras e de grupos iguais',
      forms: [form({ story: STORIES, who, a: TABLES, b: range(3, 9) }, solved)],
    },
    {
      title: 'Descobrir o lado que falta',
      forms: [form({ story: MISSING_SIDE, who, divisor: TABLES, quotient: range(3, 9) }, divided)],
    },
    {
      title: 'Multiplicar e depois juntar ou tirar',
      forms: [
        form(
          { story: TWO_STEPS, who, a: range(3, 5), b: range(5, 10), c: range(2, 9) },
          inTwoSteps,
        ),
      ],
    },
  ],
)
