import { createRandom } from '@fliperama/game-loop'
import type { DraftMistake } from '../../draft.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { greatestDivisor, oneTo } from '../../writing.ts'
import { miscounted } from '../slips.ts'
import { goingOn, jumpsOf, misstepped, termsOf, UP, withGap } from './runs.ts'

const multiplesOf = (base: number, count = 4, first = 1): number[] =>
  termsOf({ least: first * base, step: base, way: 1 }, count)
const base = range(3, 9)

const whoseMultiples = form({ base: range(3, 12), first: range(3, 7) }, ({ base, first }) => {
  const terms = multiplesOf(base, 4, first)
  return {
    text: `Estes são múltiplos seguidos de qual número?\n${goingOn(terms)}`,
    answer: base,
    mistakes: [
      [first * base, 'Tomou o primeiro número pela regra.'],
      base % 2 === 0 && [base / 2, 'Escolheu um número que tem outros múltiplos no meio desses.'],
      ...miscounted(base),
      [2 * base, 'Comparou números que não são vizinhos.'],
    ],
    explanation: [
      `De um para o outro aumenta ${base}: ${terms[0]} + ${base} = ${terms[1]}.`,
      `São da tabuada do ${base}: ${first} × ${base} = ${terms[0]}.`,
    ],
    hint: jumpsOf({ least: first * base, step: base, way: 1 }, 4),
  }
})

const belongs = form({ base, seed: range(0, 999) }, ({ base, seed }) => {
  const random = createRandom(seed)
  const all = random.shuffle(multiplesOf(base, 10, 5))
  const [answer = 0, ...others] = all.slice(0, 4)
  return {
    text: `Qual destes números vai aparecer na sequência?\n${goingOn(multiplesOf(base))}`,
    input: 'choice',
    answer,
    alike: { rule: `são múltiplos de ${base}`, values: others.map(String) },
    mistakes: all.slice(2).map((multiple) => {
      const wrong = multiple + random.pick([-2, -1, 1, 2])
      return [
        wrong,
        wrong % 10 === base
          ? 'Olhou só o último algarismo.'
          : 'Escolheu um vizinho de um múltiplo.',
      ]
    }),
    explanation: [
      `A sequência é a dos múltiplos de ${base}.`,
      `${answer / base} × ${base} = ${answer}, então ${answer} vai aparecer.`,
    ],
  }
})

const atPlace = form({ base, place: [7, 8, 9, 10, 11, 12, 15, 20, 30] }, ({ base, place }) => ({
  text: `Qual é o ${place}º número da sequência?\n${goingOn(multiplesOf(base))}`,
  answer: place * base,
  mistakes: [
    [(place - 1) * base, 'Parou um número antes.'],
    [(place + 1) * base, 'Andou um número a mais.'],
    [5 * base, 'Deu só o próximo número da sequência.'],
    [place + base, 'Somou em vez de multiplicar.'],
    [(place + 4) * base, 'Começou a contar depois dos números que já apareciam.'],
    [place * (base + 1), 'Usou a tabuada de outro número.'],
    [place * (base - 1), 'Usou a tabuada de outro número.'],
  ],
  explanation: [
    `O 1º é 1 × ${base}, o 2º é 2 × ${base}, o 3º é 3 × ${base}.`,
    `Então o ${place}º é ${place} × ${base} = ${place * base}.`,
  ],
}))

const farAlong = form({ base, times: range(21, 60), way: [1, -1] }, ({ base, times, way }) => ({
  text: `O número ${base * times} é múltiplo de ${base}. Qual é o múltiplo de ${base} que vem logo ${way > 0 ? 'depois' : 'antes'} dele?`,
  answer: base * (times + way),
  mistakes: misstepped(base * times, way * base),
  explanation: [
    `Os múltiplos de ${base} vão sempre de ${base} em ${base}, por maiores que sejam.`,
    `${base * times} ${way > 0 ? '+' : '−'} ${base} = ${base * (times + way)}.`,
  ],
}))

const inBoth = form(
  { one: range(2, 9), other: range(3, 10), which: range(1, 2) },
  ({ one, other, which }) => {
    const first = (one * other) / greatestDivisor(one, other)
    const answer = which * first
    return {
      text: `Continue as duas sequências. Qual é o ${which === 1 ? 'primeiro' : 'segundo'} número que aparece nas duas?\n${goingOn(multiplesOf(one, 3))}\n${goingOn(multiplesOf(other, 3))}`,
      answer,
      mistakes: [
        [answer + first, 'Passou por um número que já estava nas duas.'],
        which > 1 && [first, 'Parou no primeiro número que está nas duas.'],
        ...[-other, other, -one, one].map(
          (off): DraftMistake => [answer + off, 'Olhou só uma das sequências.'],
        ),
        [one + other, 'Somou os primeiros números.'],
      ],
      explanation: [
        `Siga os múltiplos de ${other}: ${oneTo(answer / other)
          .map((times) => times * other)
          .join(', ')}.`,
        `Veja quais são também múltiplos de ${one}: ${which === 1 ? `o primeiro é ${first}` : `${first} e depois ${answer}`}.`,
        `${answer / one} × ${one} = ${answer} e ${answer / other} × ${other} = ${answer}.`,
      ],
    }
  },
  ({ one, other, which }) =>
    one < other && other % one > 0 && (which * one * other) / greatestDivisor(one, other) <= 60,
)

export const questions = defineQuestions(
  'Pintem no quadro de 100 os múltiplos de dois números, cada um de uma cor. Conversem sobre os desenhos, os algarismos finais e as casas que ganharam as duas cores.',
  [
    {
      title: 'Completar e reconhecer a sequência',
      forms: [
        form({ step: base, first: range(1, 6), way: UP, at: range(1, 4) }, (run) =>
          withGap({ ...run, least: run.first * run.step }),
        ),
        whoseMultiples,
      ],
    },
    { title: 'Prever quem vai aparecer, e em que lugar', forms: [belongs, atPlace] },
    { title: 'Além da tabuada, e em duas sequências', forms: [farAlong, inBoth] },
  ],
)
