import { type Field, type FormRow, rowsOf } from '@fliperama/game-loop'
import * as v from 'valibot'
import { counted, listed } from '../writing.ts'
import { asksOnlyFacts, type Choice, FIELDS, skillsOf, trainingSettings } from './settings.ts'

const KINDS = { produto: 'Multiplicação', fator: 'Fator que falta', divisao: 'Divisão' }
const NAMED_SKILLS = 2

const WORDS = {
  tables: { label: 'Tabuadas', applies: asksOnlyFacts },
  kinds: {
    label: 'Tipos de conta',
    optionLabels: KINDS,
    applies: ({ skills, year }: Choice) => !skills && !year,
  },
  questions: { label: 'Perguntas por partida' },
  adaptive: { label: 'Adaptar a cada aluno', unit: 'desligado: as mesmas para todos' },
}
type Name = keyof typeof WORDS

/** The form's rows for settings that every Treino has. `own` are the mode's own fields. */
export const rowsFor = (names: Name[], own: Record<string, Field>): FormRow[] =>
  rowsOf(names, { ...FIELDS, ...own }, WORDS as Record<Name, Omit<FormRow, 'name' | 'field'>>)

function tablesIn(choice: Choice): string {
  const tables = choice.tables.split(',').map(Number)
  const [first = 0, last = 0] = [tables[0], tables[tables.length - 1]]
  if (tables.length === 1) return `tabuada do ${first}`
  const isRun = tables.length > 2 && last - first === tables.length - 1
  return isRun ? `tabuadas do ${first} ao ${last}` : `tabuadas do ${listed(tables)}`
}

function subjectOf(choice: Choice): (string | false)[] {
  const titles = skillsOf(choice).map(({ title }) => title)
  if (choice.skills) {
    const named = titles.length > NAMED_SKILLS ? `${titles.length} habilidades` : titles.join(' + ')
    return [named, asksOnlyFacts(choice) && tablesIn(choice)]
  }
  if (choice.year) return [`${choice.year}º ano`]
  const kinds = choice.kinds
    .split(',')
    .map((kind) => KINDS[kind as keyof typeof KINDS].toLowerCase())
  return [tablesIn(choice), choice.kinds !== FIELDS.kinds.initial && listed(kinds)]
}

/** The settings in one line. `more` is what the game has to add, such as its pace. */
export const summaryOf = (choice: Choice, ...more: (string | false)[]): string =>
  [
    choice.placement && 'Sondagem',
    choice.questions > 0 && counted(choice.questions, asksOnlyFacts(choice) ? 'conta' : 'pergunta'),
    ...subjectOf(choice),
    choice.level > 0 && `nível ${choice.level}`,
    ...more,
    choice.adaptive === false && 'iguais para todos',
  ]
    .filter(Boolean)
    .join(' · ')

/** What a link asks, whichever game plays it, or else what is wrong with it. */
export function describeChoice(given: Record<string, string>): {
  words?: string
  problem?: string
} {
  const { output, issues } = v.safeParse(trainingSettings<Choice>({}, {}), given)
  if (issues) return { problem: issues[0].message }
  return { words: summaryOf({ ...(output as Choice), questions: 0, adaptive: true }) }
}
