import type { DraftMistake } from '../../draft.ts'
import { listed, whole } from '../../writing.ts'
import { added, asSpoken, filledOf, hasZero, misplaced, placeTable, type Write } from './places.ts'
import { CLASSES, inWords } from './words.ts'

// From words to digits, and back.

const LONGEST_OPTION = 60

/** "2 milhões", "45 mil", "30". */
const classesOf = (value: number): string[] =>
  [...CLASSES, { size: 1, one: '', many: '' }].flatMap(({ size, one, many }) => {
    const count = Math.floor(value / size) % 1000
    return count === 0 ? [] : `${count} ${count === 1 ? one : many}`.trim()
  })

/** Threes and sixes, and sixes and sevens, have names that sound alike. */
function misheard(value: number): DraftMistake[] {
  const heardAs = (one: string, other: string): DraftMistake => [
    Number(String(value).replace(one, other)),
    'Confundiu nomes de números parecidos.',
  ]
  return [heardAs('6', '7'), heardAs('7', '6'), heardAs('3', '6')]
}

const misread = (value: number): DraftMistake[] => [
  ...misplaced(value),
  ...misheard(value),
  value >= 1e6 && value % 1000 === 0 && [value / 1000, 'Confundiu os nomes das classes.'],
  [Math.floor(value / 10), 'Deixou uma ordem de fora.'],
]

export const writeNumber: Write = (value) => ({
  text: `Como se escreve com algarismos?\n${inWords(value)}`,
  answer: value,
  mistakes: [asSpoken(value), ...misread(value)],
  explanation:
    value < 10_000
      ? [
          `Cada parte do nome é uma ordem: ${added(filledOf(value))}.`,
          hasZero(value) && 'A ordem que não aparece no nome leva um zero.',
          `Juntando tudo, fica ${whole(value)}.`,
        ]
      : [
          `Separe as classes: ${listed(classesOf(value))}.`,
          `Depois da primeira, cada classe ocupa três algarismos${hasZero(value) ? ': complete com zeros' : ''}.`,
          `Fica ${whole(value)}.`,
        ],
  hint: placeTable(value),
})

export const readNumber: Write = (value) => ({
  text: `Como se lê ${whole(value)}?`,
  input: 'choice',
  answer: inWords(value),
  mistakes: misread(value).map((slip) => {
    const words = slip ? inWords(Number(slip[0])) : ''
    return slip && words.length <= LONGEST_OPTION && [words, slip[1]]
  }),
  explanation: [
    value < 10_000
      ? `Veja quanto vale cada algarismo: ${added(filledOf(value))}.`
      : `Leia uma classe de cada vez: ${listed(classesOf(value))}.`,
    `Lê-se "${inWords(value)}".`,
  ],
  hint: placeTable(value),
})
