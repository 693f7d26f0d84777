import type { Draft } from '../../draft.ts'
import { parts } from '../../figures/parts.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { fraction, oneTo } from '../../writing.ts'
import { fromMixed, nameTheWholes, sideOfOne } from './beyond-one.ts'
import { placePoint, readPoint } from './fraction-line.ts'
import { nameThePart, partSlips, pickTheDrawing, SHAPES } from './part-of-whole.ts'
import { INVERTED, isProper, strips, type Terms, wrong } from './terms.ts'

// biome-ignore format: one story a line
const GROUPS: ((some: number, others: number) => string)[] = [
  (a, b) => `Um time ganhou ${a} jogos e perdeu os outros ${b}. Que fração dos jogos ele ganhou?`,
  (a, b) => `Na fruteira há ${b} mangas e ${a} goiabas. Que fração das frutas é de goiabas?`,
  (a, b) => `Na roda de capoeira há ${a} meninas e ${b} meninos. Que fração da roda é de meninas?`,
  (a, b) => `De uma pizza em fatias iguais, comemos ${b} e sobraram ${a}. Que fração da pizza sobrou?`,
]

function ofGroup(text: string, top: number, others: number): Draft {
  const bottom = top + others
  return {
    text,
    input: 'fraction',
    answer: fraction(top, bottom),
    mistakes: partSlips({ top, bottom }),
    explanation: [
      `Primeiro ache o todo: ${top} + ${others} = ${bottom}.`,
      `A parte pedida é ${top} de ${bottom}: ${fraction(top, bottom)}.`,
    ],
    hint: strips({ top, bottom }),
  }
}

// biome-ignore format: one story a line
const SHARED: ((wholes: number, among: number) => string)[] = [
  (a, b) => `${b} amigos dividem igualmente ${a} maçãs. Que fração de maçã cada um recebe?`,
  (a, b) => `${a} barras de chocolate são divididas igualmente entre ${b} primos. Que fração de barra cada um ganha?`,
  (a, b) => `${a} litros de suco enchem ${b} garrafas iguais. Que fração de litro vai em cada uma?`,
  (a, b) => `Uma fita de ${a} metros é cortada em ${b} pedaços iguais. Que fração de metro mede cada um?`,
]

const asDivision = ({ top, bottom }: Terms): Draft => ({
  input: 'fraction',
  answer: fraction(top, bottom),
  mistakes: [
    wrong(bottom, top, INVERTED),
    wrong(1, bottom, 'Repartiu só um dos inteiros.'),
    wrong(top, top + bottom, 'Somou os dois números para achar o denominador.'),
    wrong(1, top, 'Dividiu um inteiro pela quantidade de inteiros.'),
    wrong(Math.abs(top - bottom), bottom, 'Subtraiu em vez de dividir.'),
    wrong(top + bottom, bottom, 'Somou os dois números para achar o numerador.'),
    wrong(top, bottom - 1, 'Repartiu em uma parte a menos.'),
    wrong(top + 1, bottom, 'Contou um inteiro a mais.'),
  ],
  explanation: [
    `Divida cada inteiro em ${bottom} partes iguais e pegue 1/${bottom} de cada um.`,
    `São ${top} inteiros, então são ${top} dessas partes: ${top} ÷ ${bottom} = ${top}/${bottom}.`,
  ],
  hint: parts({ wholes: oneTo(top).map(() => ({ shape: 'bar', parts: bottom, painted: 1 })) }),
})

const proper = { top: range(1, 9), bottom: range(3, 10) }
const mixed = { units: range(1, 2), top: range(1, 5), bottom: range(2, 6) }
const division = { top: range(2, 5), bottom: range(2, 9) }
const isUneven = ({ top, bottom }: Terms): boolean => top % bottom > 0
const improper = { top: range(3, 14), bottom: range(2, 5), turn: range(0, 3) }
const isPastOne = (terms: Terms): boolean =>
  isUneven(terms) && terms.top > terms.bottom && terms.top < 3 * terms.bottom

export const questions = defineQuestions(
  'Dobre tiras de papel iguais em meios, terços, quartos e oitavos. Peça que pintem uma fração, emendem tiras para passar do inteiro e as usem como régua para marcar a reta.',
  [
    {
      title: 'Parte de um todo',
      forms: [
        form({ ...proper, shape: SHAPES }, (d) => nameThePart(d, d.shape), isProper),
        form({ ...proper, shape: SHAPES }, (d) => nameThePart(d, d.shape, true), isProper),
        form(
          { top: range(1, 5), bottom: range(2, 6), shape: SHAPES },
          (d) => pickTheDrawing(d, d.shape),
          isProper,
        ),
      ],
    },
    {
      title: 'Em grupos e na reta de 0 a 1',
      forms: [
        form({ a: range(2, 7), b: range(2, 7), story: GROUPS }, ({ a, b, story }) =>
          ofGroup(story(a, b), a, b),
        ),
        form(proper, (d) => readPoint(d, 1), isProper),
        form({ ...proper, turn: range(0, 3) }, (d) => placePoint(d, 1, d.turn), isProper),
      ],
    },
    {
      title: 'Maiores que o inteiro',
      forms: [
        form({ ...mixed, shape: SHAPES }, (d) => nameTheWholes(d, d.shape), isProper),
        form({ ...mixed, units: range(1, 3) }, fromMixed, isProper),
        form({ top: improper.top, bottom: improper.bottom }, (d) => readPoint(d, 3), isPastOne),
        form({ bottom: range(2, 7), gap: range(1, 3), above: [true, false] }, (d) =>
          sideOfOne(d.bottom, d.gap, d.above),
        ),
      ],
    },
    {
      title: 'Fração como resultado de uma divisão',
      forms: [
        form(
          { ...division, story: SHARED },
          (d) => ({ ...asDivision(d), text: d.story(d.top, d.bottom) }),
          isUneven,
        ),
        form(
          division,
          (d) => ({
            ...asDivision(d),
            text: 'Escreva o resultado como fração.',
            sum: `${d.top} ÷ ${d.bottom} = ?`,
          }),
          isUneven,
        ),
        form(improper, (d) => placePoint(d, 3, d.turn), isPastOne),
      ],
    },
  ],
)
