import { type Findings, LeftOut } from '../found.ts'
import { parted, placeOfLetter } from '../keys.ts'
import { choiceOf } from '../kinds.ts'
import { numberOf } from '../numbered/lines.ts'
import { text } from '../text.ts'
import { written } from '../writing.ts'

// Aiken, as https://docs.moodle.org/en/Aiken_Format describes it. A line's place says what it is, so
// nothing inside it is a mark, as it would be in a test from a document.

export interface AikenQuestion {
  line: number
  stem: string
  options: string[]
  key?: string
}

/** Nothing, unless every line is in its place. Looser ones are read as tests. */
export function aikenOf(lines: string[]): AikenQuestion[] | undefined {
  const questions: AikenQuestion[] = []
  for (const [index, source] of lines.entries()) {
    const words = source.trim()
    if (words === '') continue
    const last = questions[questions.length - 1]
    const key = /^ANSWER:\s*([A-Z])$/.exec(words)?.[1]
    if (!last || last.key) questions.push({ line: index + 1, stem: words, options: [] })
    else if (key) last.key = key
    else if (/^[A-Z][).](?:\s|$)/.test(words) && placeOfLetter(words) === last.options.length)
      last.options.push(words.slice(2))
    else return undefined
  }
  return questions.every(({ key }) => key) ? questions : undefined
}

export function readAiken(questions: AikenQuestion[], findings: Findings): void {
  findings.note(text.aiken)
  const areNumbered = questions.every(({ stem }, at) => numberOf(stem)?.number === at + 1)
  for (const { line, stem, options, key = '' } of questions)
    findings.add(line, stem, (note) => {
      const words = options.map((option) => written(option, note))
      const place = placeOfLetter(key)
      if (!words[place]) throw new LeftOut(text.notAnOption(key))
      const asked = (areNumbered && numberOf(stem)?.rest) || stem
      return { text: written(asked, note), ...choiceOf(...parted(words, [place])) }
    })
}
