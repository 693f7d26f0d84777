import type { Draft } from '../../draft.ts'
import { longDivision } from '../../figures/long-division.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { digit, PLACE_NAMES, placesOf, say, type Working } from '../adding/working.ts'
import { PEOPLE as who } from '../people.ts'
import { type Division, endingOf, leavesLess, type Story, solved } from './quotient-stories.ts'
import { outcome, quotientSlips } from './quotients.ts'

// biome-ignore format: one story a line
const STORIES: Story[] = [
  ['share', 'A prefeitura repartiu {a} mudas igualmente entre {b} escolas. Quantas mudas cada escola recebeu?'],
  ['share', '{b} vizinhos dividiram igualmente uma despesa de {a} reais. Quantos reais cada um pagou?'],
  ['measure', 'Uma fábrica embalou {a} sabonetes em caixas de {b}. Quantas caixas encheu?'],
  ['measure', 'Um carretel tem {a} metros de linha. Quantos pedaços de {b} metros dá para cortar?'],
]

/** One for each digit of the quotient, from the left. */
function stagesOf(total: number, divisor: number) {
  const quotient = Math.floor(total / divisor)
  return placesOf(quotient)
    .map((place, index) => ({
      name: PLACE_NAMES[index],
      brought: digit(total, place),
      part: Math.floor((total % (divisor * place * 10)) / place),
      fits: digit(quotient, place),
    }))
    .reverse()
}

function inTheBracket(total: number, divisor: number): Working {
  const [answer, stages] = [Math.floor(total / divisor), stagesOf(total, divisor)]
  const steps = stages.map(({ name, brought, part, fits }, index) => {
    const start = index === 0 ? `Comece por ${part} ${name}s` : `Baixe o ${brought}`
    const done = fits
      ? outcome(part, divisor)
      : `o ${divisor} não cabe em ${part}. Escreva 0 no quociente`
    return `${start}: ${done}.${index === stages.length - 1 ? say` O quociente é ${answer}.` : ''}`
  })
  return {
    answer,
    mistakes: quotientSlips(total, divisor),
    explanation: steps,
    hint: longDivision({ total, divisor, stages }),
  }
}

function bare(asks: 'quociente' | 'resto', division: Division): Draft {
  const { quotient, divisor, left = 0 } = division
  const total = quotient * divisor + left
  const { explanation, hint, mistakes: slips } = inTheBracket(total, divisor)
  const { answer, mistakes } = endingOf(asks === 'resto' ? 'leftOver' : 'measure', division, slips)
  return {
    text: say`${left ? `Qual é o ${asks} de` : 'Quanto é'} ${total} ÷ ${divisor}?`,
    figure: longDivision({ total, divisor }),
    answer,
    mistakes,
    explanation: [...explanation, asks === 'resto' && `O que sobrou no fim é o resto: ${left}.`],
    hint,
  }
}

type Parts = Record<'quotient' | 'divisor', ReturnType<typeof range>>

const exact = (parts: Parts, when: (division: Division) => boolean) => [
  form(parts, (division) => bare('quociente', division), when),
  form({ ...parts, story: STORIES, who }, (told) => solved(told, inTheBracket), when),
]

const hasNoZero = ({ quotient }: Division): boolean => !String(quotient).includes('0')

export const questions = defineQuestions(
  'Reparta dinheiro de brinquedo: primeiro as notas de 100, depois as de 10 e por fim as moedas, trocando o que sobra. Antes de começar, pergunte quantos algarismos o quociente terá.',
  [
    {
      title: 'Divisão exata por um algarismo',
      forms: exact({ quotient: range(12, 189), divisor: range(2, 5) }, hasNoZero),
    },
    {
      title: 'Com resto',
      forms: [
        form(
          {
            asks: ['quociente', 'resto'],
            quotient: range(13, 139),
            divisor: range(4, 9),
            left: range(2, 8),
          },
          ({ asks, ...division }) => bare(asks, division),
          (division) => leavesLess(division) && hasNoZero(division),
        ),
      ],
    },
    {
      title: 'Com zero no quociente',
      forms: exact({ quotient: range(101, 309), divisor: range(3, 9) }, (one) => !hasNoZero(one)),
    },
    {
      title: 'Com divisor de dois algarismos',
      forms: exact({ quotient: range(12, 68), divisor: range(12, 36) }, hasNoZero),
    },
  ],
)
