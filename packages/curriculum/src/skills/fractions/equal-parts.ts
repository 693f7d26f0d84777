import type { Draft } from '../../draft.ts'
import { NOUNS, type Thing } from '../../figures/nouns.ts'
import { things } from '../../figures/things.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { capitalised, oneTo } from '../../writing.ts'
import { worked } from '../adding/working.ts'
import { PEOPLE, type Person } from '../people.ts'
import { type Portion, portionBar, thePart, theRest, theWhole } from './of-amount.ts'

const PARTS = [
  { by: 2, name: 'metade' },
  { by: 3, name: 'terça parte' },
  { by: 4, name: 'quarta parte' },
  { by: 5, name: 'quinta parte' },
  { by: 10, name: 'décima parte' },
] as const

interface Drawn {
  part: (typeof PARTS)[number]
  each: number
}

const portionOf = ({ part, each }: Drawn): Portion => ({ top: 1, bottom: part.by, each })
const meaning = ({ part }: Drawn): string => `Achar a ${part.name} é dividir por ${part.by}.`

function asked(drawn: Drawn, solve: (portion: Portion) => Draft, text: string): Draft {
  const draft = solve(portionOf(drawn))
  return { ...draft, text, explanation: [meaning(drawn), ...draft.explanation] }
}

const THINGS: Thing[] = ['apple', 'star', 'sweet', 'marble', 'flower', 'balloon']

function ofThings({ part, each, thing }: Drawn & { thing: Thing }): Draft {
  const count = part.by * each
  const text = `Quanto é a ${part.name} de ${count} ${NOUNS[thing].many}?`
  return {
    ...asked({ part, each }, thePart, text),
    // In a rectangle, the equal parts are the rows or the columns.
    figure: things({ piles: [{ thing, count, perRow: Math.max(part.by, each) }] }),
    hint: things({ piles: oneTo(part.by).map(() => ({ thing, count: each })) }),
  }
}

const nameIt = (drawn: Drawn, text: string): Draft => ({
  text,
  input: 'choice',
  answer: drawn.part.name,
  mistakes: PARTS.map(({ name, by }) => [
    name,
    by === drawn.each
      ? 'Deu à parte o nome do resultado, e não o do divisor.'
      : 'Confundiu os nomes das partes.',
  ]),
  explanation: [
    `${worked(drawn.part.by * drawn.each, '÷', drawn.part.by)}: são ${drawn.part.by} partes iguais.`,
    `Cada uma delas é a ${drawn.part.name}.`,
  ],
  hint: portionBar(portionOf(drawn)),
})

type Story = (who: Person, amount: number, part: string) => string

// biome-ignore format: one story a line
const TAKEN: Story[] = [
  ({ name }, n, part) => `${name} fez ${n} brigadeiros e levou a ${part} para a avó. Quantos levou?`,
  ({ name }, n, part) => `O gibi tem ${n} páginas. ${name} já leu a ${part}. Quantas páginas leu?`,
  ({ name }, n, part) => `${name} tem ${n} reais. Uma pipa custa a ${part} disso. Quantos reais custa a pipa?`,
  (_, n, part) => `A horta tem ${n} mudas, e a ${part} é de alface. Quantas mudas são de alface?`,
]
// biome-ignore format: one story a line
const LEFT: Story[] = [
  ({ name }, n, part) => `${name} tinha ${n} figurinhas e deu a ${part}. Quantas sobraram?`,
  (_, n, part) => `A cantina assou ${n} pães de queijo e vendeu a ${part}. Quantos sobraram?`,
]
// biome-ignore format: one story a line
const FROM_PART: Story[] = [
  ({ name }, n, part) => `${name} gastou ${n} reais, a ${part} do que tinha. Quantos reais tinha ao todo?`,
  ({ name }, n, part) => `${name} colheu ${n} cajus, a ${part} dos que havia no pé. Quantos havia ao todo?`,
  (_, n, part) => `${capitalised(`a ${part}`)} de um número é ${n}. Que número é esse?`,
]

const drawn = { part: PARTS, each: range(2, 10) }
const all = ({ part, each }: Drawn): number => part.by * each
const stories = (story: Story[], solve: (portion: Portion) => Draft, given = all) =>
  form({ ...drawn, who: PEOPLE, story }, (d) =>
    asked(d, solve, d.story(d.who, given(d), d.part.name)),
  )

export const questions = defineQuestions(
  'Reparta tampinhas em 2, 3, 4, 5 e 10 pratos. A cada vez, a turma escreve a divisão e diz o nome do que há em um prato: metade, terça parte, quarta parte.',
  [
    {
      title: 'Repartindo figuras',
      forms: [form({ ...drawn, thing: THINGS }, ofThings, (d) => all(d) <= 24)],
    },
    {
      title: 'A divisão e o nome da parte',
      quick: true,
      forms: [
        form(drawn, (d) => asked(d, thePart, `Quanto é a ${d.part.name} de ${all(d)}?`)),
        form(drawn, (d) =>
          nameIt(d, `Ao dividir ${all(d)} por ${d.part.by}, que parte de ${all(d)} você encontra?`),
        ),
      ],
    },
    {
      title: 'Em problemas',
      forms: [
        stories(TAKEN, thePart),
        form(drawn, (d) => nameIt(d, `O número ${d.each} é que parte de ${all(d)}?`)),
      ],
    },
    {
      title: 'O que sobra e qual era o todo',
      forms: [stories(LEFT, theRest), stories(FROM_PART, theWhole, ({ each }) => each)],
    },
  ],
)
