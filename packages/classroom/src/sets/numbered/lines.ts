import { placeOfLetter, unmarked } from '../keys.ts'

// What one line of a test may be. Whether it is depends on the lines around it.
// A dash that touches a digit is a minus sign, and never part of a label: "a)-3".

const NAMED_NUMBER =
  /^(?:(?:quest[ãa]o|pergunta|exerc[íi]cio|atividade|q) ?(?:n[º°.]+ ?)?(\d{1,3})(?: ?(?:[.):]|[–—-](?!\d))+| |$)|(\d{1,3})[ªº°a]? (?:quest[ãa]o|pergunta)(?: ?(?:[.):]|[–—-](?!\d))+|$))/i
/** "1.250" and "10 - 3 = ?" begin with no number of a question. */
const NUMBER =
  /^\(?(\d{1,3})[ªº°]?(?: ?\)(?:\.|[–-](?!\d))?|\.(?!\d)(?:[–-](?!\d))?|: | ?[–—-](?! ?[\d_?]| ?[a-z]\b ?[=+×-])|[–—-] (?=\d))/i

export function numberOf(line: string): { number: number; rest: string } | undefined {
  const found = NAMED_NUMBER.exec(line) ?? NUMBER.exec(line)
  if (!found) return undefined
  return { number: Number(found[1] ?? found[2]), rest: line.slice(found[0].length).trim() }
}

const KEY =
  /^(?:(?:resposta|alternativa|op[çc][ãa]o|letra) (?:correta|certa)s?|respostas?(?: corretas| certas)?|resp|r|answer|gabarito|corretas?|certa|solu[çc][ãa]o)(?: ?[:=]|\.:?| [–—-](?!\d)| (?=[–—-]\d)| é(?: a)?:?(?= )| (?=\(?[a-j]\)?\.?$))\s*/i

/** What follows "Resposta:". A line to write on is no answer. */
export function keyOf(line: string): string | undefined {
  const bare = line.replace(/^[✓✔✅→]\ufe0f? ?/u, '')
  const label = KEY.exec(bare)
  return label ? bare.slice(label[0].length).replace(/^[_.\s]+$/, '') : undefined
}

/** "Quanto é? Resposta: 4", as a line for the question and one for its key. */
export const withKeyApart = (line: string): string[] =>
  line.replace(/\s(?=(?:Resposta(?: correta)?|Gabarito): )|(\?)\s+(?=R: )/, '$1\n').split('\n')

export const withoutLabel = (line: string): string =>
  line.replace(/^(?:pergunta|quest[ãa]o|p): /i, '')

export const explanationOf = (line: string): string | undefined =>
  /^(?:explica[çc][ãa]o|justificativa|coment[áa]rio|resolu[çc][ãa]o|feedback) ?:\s*(.*)/i.exec(
    line,
  )?.[1]

export interface Option {
  line: number
  /** From its letter. One that has only brackets to tick has none. */
  place?: number
  /** What is in its brackets, in capitals: "", "X", "V", "F" or a number. */
  box?: string
  words: string
  isMarked: boolean
}

const BOX = /^[([]\s*([xvf×✓✔*]|\d|_*)\s*[)\]]\s*/i
const LETTER =
  /^(\*|[✓✔✅]\ufe0f?)? ?[([]?([a-j])(?: ?[)\]](?:\.|[–-](?!\d))?(?: [–-](?= \p{L}))?|\.(?=\s|[–-]?\d|\p{L}{2})| ?[–—-](?=\s)|:\s|\s?(?=\(\s*[xvf]?\s*\)))\s*/iu
const BULLET = /^[•·▪◦○☐-]\s+/

/** `expected` is the next letter's place: "(F)" is a letter only after an "(E)". */
export function optionOf(source: string, line: number, expected: number): Option | undefined {
  let rest = source.replace(BULLET, '')
  let box: string | undefined
  function takeBox(): void {
    const found = box === undefined && BOX.exec(rest)
    if (!found || placeOfLetter(found[1] ?? '') === expected) return
    box = found[1]
      ?.toUpperCase()
      .replace(/_+/, '')
      .replace(/[×✓✔*]/, 'X')
    rest = rest.slice(found[0].length)
  }
  takeBox()
  const letter = LETTER.exec(rest)
  if (!letter && box === undefined) return undefined
  rest = rest.slice(letter?.[0].length)
  takeBox()
  const place = letter ? placeOfLetter(letter[2] as string) : undefined
  return { line, place, box, words: rest.trim(), isMarked: Boolean(letter?.[1]) || box === 'X' }
}

export function withMark(option: Option): Option {
  const { words, isMarked } = unmarked(option.words)
  return { ...option, words, isMarked: isMarked || option.isMarked }
}

const LETTER_INSIDE = /(\s+)((?:\*|\( ?x? ?\) ?)?\(?([a-j])(?:\)|\s?\(\s*x?\s*\)|\.(?=\s)))/gi
const BOX_INSIDE = /\s+(?=\(\s*x?\s*\)\s*[^\s.])/i

/** A line such as "Quanto é? a) 3 b) 4", as a line for each option. */
export function spread(line: string): string[] {
  const first = optionOf(line, 0, -1)
  const marks = [...line.matchAll(LETTER_INSIDE)]
  const cuts: number[] = []
  let expected = first?.place === undefined ? 0 : first.place + 1
  for (const { index = 0, 1: gap = '', 2: mark = '', 3: letter = '' } of marks) {
    // In two columns, "c)" stands beside "a)".
    const isApart = first && gap !== ' '
    const isNext = placeOfLetter(letter) === expected && (!mark.endsWith('.') || gap !== ' ')
    if (!/[^\s()x*]/i.test(line.slice(0, index)) || (!isNext && !isApart)) continue
    cuts.push(index)
    expected = placeOfLetter(letter) + 1
  }
  if (cuts.length >= (first ? 1 : 2))
    return [0, ...cuts].map((from, at) => line.slice(from, cuts[at]).trim())
  const boxes = line.split(BOX_INSIDE)
  return first?.place === undefined && boxes.length > (first ? 1 : 2) ? boxes : [line]
}
