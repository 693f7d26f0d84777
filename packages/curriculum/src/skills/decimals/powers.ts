import type { Draft } from '../../draft.ts'
import { array } from '../../figures/array.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { counted, oneTo, whole } from '../../writing.ts'
import {
  answered,
  commaSlips,
  digitsOf,
  eitherSide,
  num,
  ONE,
  placesIn,
  unitAt,
} from './notation.ts'

interface Power {
  base: number
  times: number
}

const raised = (base: number | string, times: number): string => `${base}${'⁰¹²³⁴⁵⁶⁷⁸⁹'[times]}`
const repeated = (base: number | string, times: number, sign = '×'): string =>
  oneTo(times)
    .map(() => base)
    .join(` ${sign} `)

const MULTIPLIED = 'Multiplicou a base pelo expoente.'
const SWAPPED = 'Trocou a base com o expoente.'
const FACTORS = 'Errou quantas vezes a base se repete.'

const asPower = ({ base, times }: Power): Draft => ({
  text: 'Qual é outra forma de escrever esta multiplicação?',
  sum: `${repeated(base, times)} = ?`,
  input: 'choice',
  answer: raised(base, times),
  mistakes: [
    [raised(times, base), SWAPPED],
    [`${base} × ${times}`, MULTIPLIED],
    [raised(base, times - 1), 'Contou os sinais, e não os fatores.'],
    [raised(base, times + 1), FACTORS],
    times > 2 && [raised(times - 1, base), SWAPPED],
    [raised(times + 1, base), SWAPPED],
  ],
  explanation: [
    `O fator que se repete é a base: ${base}.`,
    `Ele aparece ${times} vezes, e esse é o expoente: ${raised(base, times)}.`,
  ],
})

function ofNatural({ base, times }: Power): Draft {
  const answer = base ** times
  return {
    answer,
    mistakes: [
      [base * times, MULTIPLIED],
      [answer * base, FACTORS],
      [answer / base, FACTORS],
      base < 6 && [times ** base, SWAPPED],
      [base + times, 'Somou a base com o expoente.'],
      ...(base === 10
        ? [[base * 10 * times, MULTIPLIED] as const, [answer * 100, FACTORS] as const]
        : [1, -1, 2].map((by) => [answer + by * base, 'Errou a tabuada.'] as const)),
    ],
    explanation: [
      `Em ${raised(base, times)}, o ${base} aparece ${times} vezes como fator.`,
      `${repeated(base, times)} = ${whole(answer)}.`,
    ],
    hint: times === 2 ? array({ rows: base, columns: base, of: 'tile' }) : undefined,
  }
}

function ofDecimal({ base, times }: Power): Draft {
  const [digits, places] = [digitsOf(base) ** times, placesIn(base) * times]
  const result = digits * unitAt(places)
  const [units, tenths] = [Math.floor(base / ONE), (base % ONE) / 100]
  return {
    ...answered(result, [
      [base * times, MULTIPLIED],
      ...commaSlips(result, 'Errou a contagem das casas decimais.'),
      units > 0 && [
        units ** times * ONE + tenths ** times * 10,
        'Elevou separadamente o que vem antes e depois da vírgula.',
      ],
      [(base * times) / 10, MULTIPLIED],
      [result * 100, 'Errou a contagem das casas decimais.'],
      ...eitherSide(result, 10 * unitAt(places), 'Errou uma troca entre as ordens.'),
    ]),
    explanation: [
      `${raised(`(${num(base)})`, times)} = ${repeated(num(base), times)}.`,
      `Sem as vírgulas: ${repeated(digitsOf(base), times)} = ${whole(digits)}.`,
      `Os fatores têm, juntos, ${counted(places, 'casa decimal', 'casas decimais')}: ${num(result)}.`,
    ],
  }
}

// biome-ignore format: one story a line
const STORIES: { most: number; times: number; tell(base: number): string }[] = [
  { most: 12, times: 2, tell: (n) => `Um pátio quadrado tem ${n} lajotas em cada lado. Quantas lajotas cobrem o pátio?` },
  { most: 6, times: 3, tell: (n) => `Um cubo é feito de cubinhos, com ${n} em cada aresta. Quantos cubinhos ele tem?` },
  { most: 6, times: 3, tell: (n) => `Um condomínio tem ${n} prédios, cada um com ${n} andares de ${n} apartamentos. Quantos apartamentos há?` },
]

const small = { base: range(2, 10), times: range(2, 5) }
const isSmall = ({ base, times }: Power): boolean => base === 10 || base ** times <= 350
const isBroken = ({ base }: { base: number }): boolean => base % ONE > 0

export const questions = defineQuestions(
  'Dobre uma folha ao meio várias vezes e anote as partes: 2, 4, 8, 16. Monte quadrados e cubos com cubinhos, e peça sempre a multiplicação por extenso antes do resultado.',
  [
    {
      title: 'Multiplicação de fatores iguais',
      quick: true,
      forms: [
        form(
          { base: range(2, 9), times: range(2, 6) },
          asPower,
          ({ base, times }) => Math.abs(base - times) > 1 && base + times !== 6,
        ),
        form({ base: range(3, 12) }, ({ base }) => ({
          ...ofNatural({ base, times: 2 }),
          sum: `${raised(base, 2)} = ?`,
        })),
      ],
    },
    {
      title: 'Potências de números naturais',
      forms: [
        form(small, (d) => ({ ...ofNatural(d), sum: `${raised(d.base, d.times)} = ?` }), isSmall),
        form(
          { base: range(3, 12), story: STORIES },
          ({ base, story }) => ({
            ...ofNatural({ base, times: story.times }),
            text: story.tell(base),
          }),
          (d) => d.base <= d.story.most,
        ),
        form({ times: range(3, 7) }, ({ times }) => ({
          ...ofNatural({ base: 2, times }),
          text: `Cada dobra ao meio duplica as camadas de uma folha. Quantas camadas há depois de ${times} dobras?`,
        })),
      ],
    },
    {
      title: 'Potências de números decimais',
      forms: [
        form(
          { base: range(100, 2500, 100), times: range(2, 3) },
          (d) => ({ ...ofDecimal(d), sum: `${raised(`(${num(d.base)})`, d.times)} = ?` }),
          (d) => isBroken(d) && (d.times === 2 || d.base <= 600),
        ),
        form(
          { base: range(600, 3500, 100) },
          ({ base }) => ({
            ...ofDecimal({ base, times: 2 }),
            text: `Um tapete quadrado tem ${num(base)} m de lado. Qual é a área dele, em metros quadrados?`,
          }),
          isBroken,
        ),
      ],
    },
  ],
)
