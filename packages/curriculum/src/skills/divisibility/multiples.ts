import type { Draft } from '../../draft.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { worked } from '../adding/working.ts'
import { commonMultiple, leastMultiple, nearestMultiple, type Pair } from './common.ts'
import { dividing, fromTo } from './factors.ts'
import { pickNumber } from './picking.ts'

const multipleOf = (of: number, among: number[], seed: number): Draft =>
  pickNumber({
    is: `é múltiplo de ${of}`,
    are: `são múltiplos de ${of}`,
    among,
    fits: (value) => value % of === 0,
    lure: (value) =>
      value % 10 === of ? 'Olhou só o último algarismo.' : 'Não conferiu se a divisão deixa resto.',
    explain: (answer) => ({
      explanation:
        answer <= 10 * of
          ? [
              `Os múltiplos de ${of} são os resultados da tabuada do ${of}.`,
              `${worked(answer / of, '×', of)}.`,
            ]
          : [
              `Separe um múltiplo conhecido: ${answer} = ${10 * of} + ${answer - 10 * of}.`,
              `As duas partes estão na tabuada do ${of}, e ${worked(answer / of, '×', of)}.`,
            ],
    }),
    seed,
  })

const ofBoth = ({ a, b, seed }: Pair & { seed: number }): Draft =>
  pickNumber({
    is: `é múltiplo de ${a} e de ${b}`,
    are: `são múltiplos de ${a} e de ${b}`,
    among: fromTo(6, 5 * leastMultiple({ a, b }) + a + b),
    fits: (value) => value % a === 0 && value % b === 0,
    lure: (value) => (value % a === 0 || value % b === 0) && 'Conferiu só uma das duas tabuadas.',
    explain: (answer) => ({
      explanation: [
        `${dividing(answer, a)}.`,
        `${dividing(answer, b)}.`,
        `Então ${answer} é múltiplo dos dois.`,
      ],
    }),
    seed,
  })

const seed = range(0, 99)
const areApart = ({ a, b }: Pair): boolean => a < b && b % a > 0

export const questions = defineQuestions(
  'No quadro de 1 a 100, pintem os saltos de 4 em 4 com uma cor e os de 6 em 6 com outra. Mostre que os múltiplos continuam depois do fim da tabuada e procurem as casas com as duas cores.',
  [
    {
      title: 'Dentro da tabuada',
      quick: true,
      forms: [
        form({ of: range(3, 9), seed }, (d) =>
          multipleOf(d.of, fromTo(d.of + 1, 10 * d.of + 2), d.seed),
        ),
      ],
    },
    {
      title: 'O múltiplo mais próximo',
      forms: [
        form(
          { of: range(3, 9), value: range(14, 89), after: [true, false] },
          ({ of, value, after }) => ({
            ...nearestMultiple(value, of, after),
            text: `Qual é o ${after ? 'primeiro' : 'último'} múltiplo de ${of} ${after ? 'depois' : 'antes'} de ${value}?`,
          }),
          ({ of, value }) => value % of > 0 && value < 11 * of,
        ),
      ],
    },
    {
      title: 'Além da tabuada',
      forms: [
        form({ of: [3, 4, 6, 7, 8, 9, 11, 12, 15], seed }, (d) =>
          multipleOf(d.of, fromTo(10 * d.of + 1, 20 * d.of), d.seed),
        ),
      ],
    },
    {
      title: 'Múltiplos comuns',
      forms: [
        form(
          { a: range(2, 6), b: range(3, 10), seed },
          ofBoth,
          (d) => areApart(d) && leastMultiple(d) <= 24,
        ),
        form(
          { a: range(2, 10), b: range(3, 15) },
          (d) => ({
            ...commonMultiple(d),
            text: `Fora o zero, qual é o menor múltiplo comum de ${d.a} e ${d.b}?`,
          }),
          (d) => areApart(d) && leastMultiple(d) <= 60,
        ),
      ],
    },
  ],
)
