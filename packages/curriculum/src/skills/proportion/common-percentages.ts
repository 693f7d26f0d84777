import type { Draft } from '../../draft.ts'
import { parts } from '../../figures/parts.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { capitalised, decimal, fraction, percent } from '../../writing.ts'
import { OF_SHAPE, SHAPES } from '../fractions/part-of-whole.ts'
import { unlike, wrong } from '../fractions/terms.ts'
import { bare, DISCOUNTS, PARTS, stories, USUAL } from './percent-of.ts'

const RATES = [10, 25, 50, 75, 100] as const
const PARTIAL = [10, 25, 50, 75] as const
const usual = (rate: number) => USUAL[rate] as (typeof USUAL)[number]
const grid = (rate: number) => parts({ wholes: [{ shape: 'grid', parts: 100, painted: rate }] })
const MIXED_UP = 'Confundiu as porcentagens mais usadas.'

function asPercent(rate: number, first: string, counted: number): Draft {
  return {
    input: 'percent',
    answer: percent(rate),
    mistakes: [
      [percent(counted), 'Usou um número de partes como se fosse a porcentagem.'],
      rate < 100 && [percent(100 - rate), 'Contou a outra parte do todo.'],
      ...RATES.map((other) => [percent(other), MIXED_UP] as const),
    ],
    explanation: [first, `Em um inteiro de 100 partes, seriam ${rate}: ${rate}%.`],
    hint: grid(rate),
  }
}

function painted({
  rate,
  by,
  shape,
}: {
  rate: number
  by: number
  shape: 'bar' | 'circle'
}): Draft {
  const { name, top, bottom } = usual(rate)
  return {
    ...asPercent(
      rate,
      `A parte pintada é ${top * by} de ${bottom * by}, ou seja, ${name}.`,
      top * by,
    ),
    text: `Que porcentagem ${OF_SHAPE[shape]} está pintada?`,
    figure: parts({ wholes: [{ shape, parts: bottom * by, painted: top * by }] }),
  }
}

function named({ rate }: { rate: number }): Draft {
  const { name, top, bottom } = usual(rate)
  const first =
    rate === 100
      ? 'O inteiro são todas as partes.'
      : `${capitalised(name)} é ${top} em cada ${bottom}.`
  return { ...asPercent(rate, first, bottom), text: `Que porcentagem representa ${name}?` }
}

function sameAs({ rate, way }: { rate: number; way: number }): Draft {
  const { top, bottom } = usual(rate)
  const waysOf = (one: number): string[] => {
    const terms = usual(one)
    return [
      fraction(terms.top, terms.bottom),
      fraction(one, 100),
      decimal(one, 2),
      fraction(2 * terms.top, 2 * terms.bottom),
    ]
  }
  const answer = waysOf(rate)[way] as string
  return {
    text: `Qual número vale ${rate}%?`,
    input: 'choice',
    answer,
    alike: { rule: `valem ${rate}%`, values: waysOf(rate).filter((one) => one !== answer) },
    mistakes: unlike(answer, [
      wrong(1, rate, 'Usou a porcentagem como denominador.'),
      ...PARTIAL.map(
        (other, turn) => [waysOf(other)[(way + turn) % 4] as string, MIXED_UP] as const,
      ),
      wrong(rate, 10, 'Usou dez no lugar de cem.'),
      [decimal(rate, 3), 'Confundiu centésimos com milésimos.'],
    ]),
    explanation: [
      `${rate}% são ${rate} em cada 100, ou seja, ${usual(rate).name}.`,
      `${rate}% = ${[...new Set([fraction(rate, 100), fraction(top, bottom), answer])].join(' = ')}.`,
    ],
    hint: grid(rate),
  }
}

export const questions = defineQuestions(
  'Pinte na malha de cem quadradinhos a metade, a quarta parte e a décima parte, e conte os quadradinhos. Depois calculem de cabeça os descontos de um folheto de loja.',
  [
    {
      title: 'Porcentagem, fração e figura',
      forms: [
        form(
          { rate: RATES, by: range(1, 4), shape: SHAPES },
          painted,
          (d) => usual(d.rate).bottom * d.by <= 12 && usual(d.rate).bottom * d.by > 1,
        ),
        form({ rate: RATES }, named),
        form({ rate: PARTIAL, way: range(0, 3) }, sameAs),
      ],
    },
    {
      title: 'Calculando de cabeça',
      forms: [
        form({ rate: [10, 50], all: range(20, 400, 10) }, bare, (d) => d.all !== 100),
        form({ rate: [25, 25, 75, 75, 100], all: range(8, 120, 4) }, bare, (d) => d.all !== 100),
      ],
    },
    { title: 'Em problemas', forms: [stories(PARTIAL, PARTS)] },
    { title: 'O preço com desconto e o que falta', forms: [stories(PARTIAL, DISCOUNTS)] },
  ],
)
