import { placeOfLetter } from '../keys.ts'
import { keywordOf } from '../writing.ts'
import { filledIn, type ShownRow } from './cells.ts'

export type Role =
  'text' | 'key' | 'wrong' | 'wrongs' | 'option' | 'kind' | 'explanation' | 'tolerance' | 'picture'

/** What each column is for. One with no role is not used. */
export type Roles = (Role | undefined)[]

const HEADER_WITHIN_ROWS = 30

const LABEL = '(?: ?\\d\\d?| [a-j])'
const CHOICE = '(?:alternativas?|alt|opcao|opcoes|respostas?|resp|letra|answers?|options?|choices?)'
const named = (names: string): RegExp => new RegExp(`^(?:${names})$`)

/** The first that fits. `answer` is "Resposta 1": an option beside a key, and otherwise a right answer. */
const HEADINGS: [Role | 'answer', RegExp][] = [
  [
    'text',
    named(
      '(?:texto|enunciado|titulo) da (?:pergunta|questao)|perguntas?|enunciados?|questao|questoes|questions?(?: text)?|afirmac(?:ao|oes)|afirmativa',
    ),
  ],
  ['wrongs', named(`(?:${CHOICE} )?(?:erradas|incorretas)|distratores`)],
  [
    'wrong',
    named(
      `(?:${CHOICE} )?(?:errad[ao]s?|incorret[ao]s?|falsas?)${LABEL}?|(?:distrator(?:es|a)?|distractors?|erro)${LABEL}?|(?:wrong|incorrect)(?: ${CHOICE})?${LABEL}?`,
    ),
  ],
  [
    'key',
    named(
      `(?:(?:letra|numero|no?) da )?(?:${CHOICE} )?(?:corret[ao]s?|cert[ao]s?)${LABEL}?|respostas?|resp|gabarito|solucao|resultado|letra|v (?:ou )?f|verdadeiro ou falso|answers?|key|(?:correct|right)(?: ${CHOICE})?`,
    ),
  ],
  ['answer', named(`(?:resposta|resp|answer)${LABEL}`)],
  ['option', named(`${CHOICE}${LABEL}?|[a-j]`)],
  ['kind', named('tipo(?: d[ae] (?:pergunta|questao|resposta))?|(?:question )?type')],
  [
    'explanation',
    named(
      'explicac(?:ao|oes)|justificativa|comentarios?|resolucao|feedback|(?:answer )?explanation',
    ),
  ],
  ['tolerance', named('tolerancia|margem(?: de erro)?|tolerance')],
  ['picture', named('(?:link da )?(?:imagem|figura|foto)|image(?: link| url)?')],
]

/** What heads a list of pairs. Each is also a word that a list may hold, so both cells must be here. */
const PAIRED = named(
  '(?:palavra|termo|conceito|vocabulo|expressao|expressoe|frase|texto|significado|definicao|definicoe|descricao|sentido|sinonimo|antonimo|traducao|estado|pais|paise|capital|capitai|cidade|gentilico|continente|moeda|autor|obra|elemento|caracteristica|sigla|regiao|singular|plural|masculino|feminino|coletivo|substantivo|verbo|adjetivo|diminutivo|aumentativo|classe|ingle|portugue|espanhol|animal|animai|filhote|som|conta|operacao|calculo|numero|por extenso|data|ano|fato|evento|orgao|funcao|simbolo|nome|frente|verso|term|word|definition|meaning|english|front|back)s?',
)

/** Without what a template adds in brackets or after a dash: "Answer 1 - max 75 characters". */
const headingOf = (words: string): string =>
  keywordOf(words.replace(/(\S)(?: ?\(| - |\n)[\s\S]*/, '$1').replace('#', ' numero'))

const roleOf = (heading: string): Role | 'answer' | undefined =>
  HEADINGS.find(([, pattern]) => pattern.test(heading))?.[0]

const NOT_TEXT = named('no?|num|numero|id|codigo|item|ordem|tema|assunto|materia|disciplina|nivel')

function rolesOf(row: ShownRow, isFirst: boolean): Roles | undefined {
  const headings = row.cells.map(({ words }) => headingOf(words))
  const found = headings.map(roleOf)
  const hasKey = found.includes('key')
  const roles = found.map((role) => (role === 'answer' ? (hasKey ? 'option' : 'key') : role))
  const asked = roles.flatMap((role, column) => (role === 'text' ? column : []))
  // Beside "Enunciado", "Questão" is the question's number.
  let column = asked.find((one) => !headings[one]?.startsWith('questao')) ?? asked[0]
  if (column === undefined) {
    const isHeading = row.cells.every(({ words }) => words.length < 30 && !/[?.]$/.test(words))
    if (!isFirst || !isHeading) return undefined
    const paired = headings.flatMap((heading, at) => (PAIRED.test(heading) ? at : []))
    const [first, second] = paired.filter((at) => !NOT_TEXT.test(headings[at] ?? '') || !paired[2])
    if (!roles.includes('key') && second !== undefined) roles[second] = 'key'
    column = first ?? headings.findIndex((one, at) => one && !roles[at] && !NOT_TEXT.test(one))
  }
  // A header that lacks the question is still one, but "certo" and "errado" alone are a pair.
  if (column < 0 && roles.filter(Boolean).length < 3) return undefined
  if (!roles.some((role) => role === 'key' || role === 'option')) return undefined
  return roles.map((role, at) => (at === column ? 'text' : role === 'text' ? undefined : role))
}

export interface Header {
  /** Its place among the rows. */
  index: number
  roles: Roles
  /** It does not say "Pergunta", so it might have been a question. */
  isDoubtful: boolean
}

/** Under a title or instructions, but not among the questions: a vocabulary list may have the word "resposta". */
export function headerOf(rows: ShownRow[]): Header | undefined {
  const top = rows.slice(0, HEADER_WITHIN_ROWS)
  const widths = top.map((row) => filledIn(row).length)
  for (const [index, row] of top.entries()) {
    const width = widths[index] ?? 0
    const asWide = widths.slice(0, index).filter((above) => above >= width).length
    const roles = width > 1 && asWide < 4 ? rolesOf(row, asWide === 0) : undefined
    const isDoubtful = !row.cells.some(({ words }) => roleOf(headingOf(words)) === 'text')
    if (roles) return { index, roles, isDoubtful }
  }
  return undefined
}

/** The columns with a role. "Alternativa B" comes after "Alternativa A", wherever they stand. */
export function columnsOf(roles: Roles, header?: ShownRow): (role: Role) => number[] {
  function labelOf(column: number): number {
    const label = /(\d+|\b[a-j])$/.exec(headingOf(header?.cells[column]?.words ?? ''))?.[0]
    return label ? Number(label) || placeOfLetter(label) + 1 : 0
  }
  const columns = new Map<Role | undefined, number[]>()
  for (const role of new Set(roles)) {
    const own = roles.flatMap((one, column) => (one === role ? column : []))
    columns.set(role, own.every(labelOf) ? own.sort((a, b) => labelOf(a) - labelOf(b)) : own)
  }
  return (role) => columns.get(role) ?? []
}
