import { isForNonReaders, type Question, questionOf, wordsOf } from '@fliperama/curriculum'
import type { Asking } from '@fliperama/game-loop'
import type { Speech } from '../view.ts'

const PARTS = ['meio', 'terço', 'quarto', 'quinto', 'sexto', 'sétimo', 'oitavo', 'nono', 'décimo']
const ROUND_PARTS: Record<string, string> = {
  100: 'centésimo',
  '1.000': 'milésimo',
  1000: 'milésimo',
}
const SIGNS: Record<string, string> = { '<': 'é menor que', '>': 'é maior que' }

/** A voice would read 3/4 as a date. */
function fractionInWords(_: string, top: string, bottom: string): string {
  const part = PARTS[Number(bottom) - 2] ?? ROUND_PARTS[bottom]
  if (top === '?' || bottom === '?' || bottom === '1') return `${top} sobre ${bottom}`
  return part ? `${top} ${part}${top === '1' ? '' : 's'}` : `${top} ${bottom} avos`
}

function timeInWords(_: string, hours: string, minutes: string): string {
  const whole = { 1: 'uma hora', 2: 'duas horas' }[Number(hours)] ?? `${Number(hours)} horas`
  return minutes === '00' ? whole : `${whole} e ${Number(minutes)}`
}

/** The signs that the reading aid does not know by itself. */
export const mathInWords = (written: string): string =>
  written
    .replace(/\b(\d{1,2}):(\d\d)\b/g, timeInWords)
    .replace(/(\d) (?=\d+\/)/g, '$1 e ')
    .replace(/(\d+|\?)\/(1\.000|\d+|\?)/g, fractionInWords)
    .replace(/[⁰¹²³⁴-⁹]+/g, (raised) => ` elevado a ${raised.normalize('NFKD')}`)
    .replace(/[<>]/g, (sign) => SIGNS[sign] ?? sign)

/** Pictures and pieces are there to be looked at. */
function optionsIn({ ask: { options } }: Asking, question: Question): string {
  if (options.length < 2 || question.pictures || question.input === 'order') return ''
  const words = options.map((option) => wordsOf(question, option))
  const last = words.pop()
  return `${words.join(', ')} ou ${last}?`
}

function spoken(asking: Asking): Speech | undefined {
  const question = !asking.reply?.right && questionOf(asking.ask)
  if (!question) return undefined
  const { text, sum, explanation, alike, answer, own } = question
  const asked = alike && asking.ask.right.length > 1 ? [`Ache os que ${alike.rule}.`] : [text, sum]
  // A teacher's explanation, if there is one, need not state the answer.
  const lesson = [own && `Resposta: ${own.wordsOf(answer)}.`, ...explanation]
  const lines = asking.reply ? lesson : [...asked, optionsIn(asking, question)]
  const written = lines.filter(Boolean).join('\n')
  return {
    words: own ? written : mathInWords(written),
    unasked: isForNonReaders(asking.ask.skill),
  }
}

/** The reading aid asks on every frame. */
let last: (Pick<Asking, 'ask' | 'reply'> & { speech?: Speech }) | undefined

/** For a view's `speech`: the question with its options, and after a miss how to work it out. */
export function speechOf(asking?: Asking | null): Speech | undefined {
  if (!asking) return undefined
  const { ask, reply } = asking
  if (last?.ask !== ask || last.reply !== reply) last = { ask, reply, speech: spoken(asking) }
  return last.speech
}
