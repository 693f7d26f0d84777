import type { Draft } from '../../draft.ts'
import { blocks } from '../../figures/blocks.ts'
import { tenFrames } from '../../figures/ten-frames.ts'
import { things } from '../../figures/things.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { counted, listed, oneTo } from '../../writing.ts'
import { miscounted } from '../slips.ts'
import { closeTo, hunt, type Pair } from './hunt.ts'
import { mentally } from './mental.ts'
import { worked } from './working.ts'

type Two = { a: number; b: number }
const seed = range(0, 99)

const smallPairs = (total: number): Pair[] =>
  oneTo(10).flatMap((a): Pair[] => (total - a > 0 && total - a <= 10 ? [[a, total - a]] : []))

const smallHunt = ({ target, seed }: { target: number; seed: number }): Draft =>
  hunt({
    target,
    seed,
    sign: '+',
    ways: smallPairs,
    misses: closeTo(target),
    explain: ([a, b]) => ({
      explanation: [`Experimente ${a} + ${b}.`, ...mentally(a, '+', b).explanation],
      hint: tenFrames({ counts: [a, b] }),
    }),
  })

function counters({ a, b }: Two): Draft {
  const working = mentally(a, '+', b)
  return {
    ...working,
    text: 'Quantas fichas são ao todo?',
    sum: `${a} + ${b} = ?`,
    figure: tenFrames({ counts: [a, b] }),
    mistakes: [...working.mistakes, [Math.max(a, b), 'Contou só uma das partes.']],
  }
}

const hidden = ({ a, b }: Two): Draft => ({
  text: `São ${a + b} bolinhas ao todo. Quantas estão na caixa?`,
  sum: `${a} + ? = ${a + b}`,
  figure: things({
    piles: [
      { thing: 'marble', count: a },
      { thing: 'marble', count: b, covered: '?' },
    ],
  }),
  answer: b,
  mistakes: [
    [a + b, 'Respondeu o total, e não a parte que falta.'],
    [a + a + b, 'Somou os dois números que viu.'],
    ...miscounted(b),
  ],
  explanation: [
    `Conte depois do ${a} até o ${a + b}: ${listed(oneTo(b).map((step) => a + step))}.`,
    `Você contou ${counted(b, 'número')}. Na caixa há ${counted(b, 'bolinha')}.`,
  ],
  hint: tenFrames({ counts: [a, b] }),
})

const tensAndRest = (total: number): Pair[] =>
  oneTo(Math.floor(total / 10)).flatMap((tens): Pair[] => [
    [tens * 10, total - tens * 10],
    [total - tens * 10, tens * 10],
  ])

const largeHunt = ({ a, b, seed }: Two & { seed: number }): Draft => ({
  ...hunt({
    target: a + b,
    seed,
    sign: '+',
    ways: tensAndRest,
    misses: [
      [a + b + 10, 'Deixou uma dezena de fora.'],
      [a + b - 10, 'Contou uma dezena a mais.'],
      ...(b * 10 === a ? [] : [[b * 10 + a / 10, 'Trocou as dezenas com as unidades.'] as const]),
      ...closeTo(a + b).slice(0, 2),
    ],
    explain: ([one, other]) => ({
      explanation: [
        `O ${a + b} tem ${a / 10} barras de dez e ${counted(b, 'cubinho')}.`,
        `Separe ${one} de um lado e ${other} do outro: ${worked(one, '+', other)}.`,
      ],
    }),
  }),
  figure: blocks({ tens: a / 10, ones: b }),
})

const restOfBlocks = ({ a, b, taken }: Two & { taken: number }): Draft => ({
  text: `Quanto falta para formar ${a + b}?`,
  sum: `${taken} + ? = ${a + b}`,
  figure: blocks({ tens: a / 10, ones: b }),
  answer: a + b - taken,
  mistakes: [
    [b, 'Contou só os cubinhos soltos.'],
    [(a - taken) / 10 + b, 'Contou cada barra de dez como um.'],
    [a + b - taken + 10, 'Contou uma dezena a mais.'],
    [a + b - taken - 10, 'Deixou uma dezena de fora.'],
    [a + b, 'Respondeu o total, e não a parte que falta.'],
    ...miscounted(a + b - taken).slice(0, 2),
  ],
  explanation: [
    `Tampe ${counted(taken / 10, 'barra')} de dez: ali já há ${taken}.`,
    a === taken
      ? `Fora das barras, ${b === 1 ? 'sobra' : 'sobram'} ${counted(b, 'cubinho')}.`
      : `Conte o resto, barras e cubinhos: ${worked(a - taken, '+', b)}.`,
  ],
})

const digits = { a: range(1, 9), b: range(1, 9) }
const twoPlaces = { a: range(20, 80, 10), b: range(1, 9) }

export const questions = defineQuestions(
  'Dê à criança um punhado de tampinhas para repartir entre as duas mãos de vários jeitos, anotando cada soma. Depois esconda uma das mãos e pergunte quantas há nela.',
  [
    {
      title: 'Formar números até 10',
      forms: [
        form(digits, counters, ({ a, b }) => a + b <= 10),
        form({ target: range(5, 10), seed }, smallHunt),
        form(digits, hidden, ({ a, b }) => a + b <= 10 && a + b > 3),
      ],
    },
    {
      title: 'Passar do 10, completando a dezena',
      forms: [
        form(digits, counters, ({ a, b }) => a + b > 10 && a >= b),
        form({ target: range(11, 16), seed }, smallHunt),
        form(digits, hidden, ({ a, b }) => a + b > 10),
      ],
    },
    {
      title: 'Vários jeitos de separar dezenas e unidades',
      forms: [
        form({ ...twoPlaces, seed }, largeHunt),
        form(
          { ...twoPlaces, taken: range(10, 80, 10) },
          restOfBlocks,
          ({ a, taken }) => taken <= a,
        ),
      ],
    },
  ],
)
