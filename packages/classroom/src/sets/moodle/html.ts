import { SET_LIMITS } from '@fliperama/curriculum/sets'
import { Parser } from 'htmlparser2'
import { LeftOut, type Note } from '../found.ts'
import { shifted } from '../shifted.ts'
import { withoutTex } from '../tex.ts'
import { text } from '../text.ts'
import { checkLength, tidy } from '../writing.ts'

/** Text as Moodle stores it. Its own format, `moodle`, is HTML in which a line break counts. */
export interface Rich {
  source: string
  format: 'html' | 'moodle' | 'markdown' | 'plain'
  /** In base64, by name. */
  files?: Map<string, string>
}

export interface Plain {
  words: string
  pictures: { src: string; alt: string }[]
}

const BLOCKS = /^(?:p|div|br|hr|li|ul|ol|tr|table|h\d|blockquote|pre|dt|dd|figure|caption)$/
const EMPHASES = /^(?:u|b|strong|i|em|mark|ins)$/
const MEDIA = /^(?:audio|video|iframe|object|embed|svg|math|canvas)$/
const UNSEEN = /^(?:script|style|xml|title)$/
const DEEPEST = 100
/** Pictures apart, and with all the markup that a word processor adds. */
const LONGEST_SOURCE = 200_000

/** Outside HTML proper, "a<b" is a comparison. */
const NOT_A_TAG =
  /<(?!\/?(?:p|div|br|span|font|[biusa]|em|strong|su[bp]|[uo]l|li|img|table|tbody|t[rdh]|h\d|audio|video|iframe)(?: ?\/?>| [\w-]+=))/gi

/** A question that speaks of its own emphasis cannot be answered without it. */
const POINTS_AT_EMPHASIS = /sublinhad|grifad|destacad|em destaque|negrit|it[áa]lico/i
const POINTS_AT_COLOUR = /\b(?:em|de|cor) (?:vermelh|azul|verde|amarel|laranja|rox|rosa)|colorid/i
/** One that picks out a syllable or a digit is what the question is about. */
const INSIDE_A_WORD = /\p{L}[\ue000\ue001]+\p{L}|\d[\ue000\ue001]+\d/u
/** Private-use letters, which stand where an emphasis opens and closes. */
const [OPENS, CLOSES] = ['\ue000', '\ue001']

export function checkSource(source: string): void {
  if (source.replace(/base64,[\w+/]*/g, '').length > LONGEST_SOURCE)
    throw new LeftOut(text.tooLong(SET_LIMITS.letters.text))
}

function htmlOf({ source, format }: Rich): string {
  if (format === 'html') return source
  const escaped =
    format === 'plain'
      ? source.replaceAll('&', '&amp;').replaceAll('<', '&lt;')
      : source.replace(NOT_A_TAG, '&lt;')
  const marked =
    format === 'markdown'
      ? escaped
          .replace(/\*\*([^*]+)\*\*/g, '<b>$1</b>')
          .replace(/!\[([^[\]"]*)\]\(([^()\s"]+)\)/g, '<img alt="$1" src="$2">')
      : escaped
  return marked.replaceAll('\n', '<br>')
}

interface Open {
  shift?: 'sup' | 'sub'
  isUnseen?: boolean
  /** What its closing tag adds. */
  after: string
  name: string
  isInCell?: boolean
  /** How many items or cells it has had. */
  children: number
  /** A list's `type`: "1", "a", "A", "i" or "I". */
  numbering?: string
}

const ROMAN = 'I II III IV V VI VII VIII IX X'.split(' ')

function numberingOf(style: string, type = '1'): string {
  const [, size, way] = /(lower|upper)-(roman|alpha|latin)/.exec(style) ?? []
  const letter = way === 'roman' ? 'i' : 'a'
  return size ? (size === 'upper' ? letter.toUpperCase() : letter) : type
}

/** As the list showed it, since the options may speak of "I e III". */
function labelOf(count: number, numbering = '1'): string {
  const letter = count <= 26 ? String.fromCharCode(64 + count) : undefined
  const label = { A: letter, I: ROMAN[count - 1] }[numbering.toUpperCase()] ?? String(count)
  return /[a-z]/.test(numbering) ? label.toLowerCase() : label
}

function shiftOf(name: string, style: string): Open['shift'] {
  if (name === 'sup' || /vertical-align: ?super/i.test(style)) return 'sup'
  return name === 'sub' || /vertical-align: ?sub/i.test(style) ? 'sub' : undefined
}

function withEmphasis(marked: string, question: string, note: Note): string {
  // An editor may part one emphasis in two, or leave an empty one.
  const words = marked.replace(/\ue001+\ue000+|\ue000\ue001/g, '')
  const bare = words.replace(/[\ue000\ue001]/g, '')
  const isNeeded = POINTS_AT_EMPHASIS.test(bare + question) || INSIDE_A_WORD.test(words)
  if (bare === words || !isNeeded) return bare
  note(text.emphasis)
  return words
    .replace(/\ue000[\ue000\s]*/g, (signs) => `${signs.replaceAll(OPENS, '')}“`)
    .replace(/\s?\ue001+/g, (signs) => `”${signs.replaceAll(CLOSES, '')}`)
}

/** An option is given its `question`, which may speak of what is underlined in it. */
export function plainOf(rich: Rich, note: Note, question = ''): Plain {
  checkSource(rich.source)
  const pictures: Plain['pictures'] = []
  const open: Open[] = []
  let words = ''
  let hasColour = false

  function onopentag(
    name: string,
    { style = '', src = '', alt = '', href, color, type, start }: Record<string, string>,
  ) {
    // A bar over a digit makes it repeat.
    if (MEDIA.test(name) || /overline/i.test(style)) throw new LeftOut(text.media)
    const outer = open[open.length - 1]
    const shift = shiftOf(name, style)
    if (shift && outer?.shift) throw new LeftOut(text.shifted(tidy(words.slice(-20))))
    const isEmphasis = EMPHASES.test(name) || /underline|bold/i.test(style)
    const isCell = /^t[dh]$/.test(name)
    const gap = BLOCKS.test(name) ? (outer?.isInCell ? ' ' : '\n') : ''
    words += gap
    if (name === 'li')
      words += outer?.name === 'ol' ? `${labelOf(++outer.children, outer.numbering)}. ` : '• '
    if (isCell && outer && outer.children++ > 0) words += ' | '
    if (isEmphasis) words += OPENS
    if (name === 'img') pictures.push({ src, alt })
    if (name === 'table') note(text.table)
    if (color || /color:/i.test(style)) hasColour = true
    if (href) note(text.link)
    if (/^(?:s|del|strike)$/.test(name) || /line-through/i.test(style)) note(text.struck)
    const depth = open.push({
      shift: shift ?? outer?.shift,
      isUnseen: UNSEEN.test(name) || /display: ?none/i.test(style) || outer?.isUnseen,
      after: (isEmphasis ? CLOSES : '') + gap,
      name,
      children: Number(start) - 1 || 0,
      numbering: numberingOf(style, type),
      isInCell: isCell || outer?.isInCell,
    })
    // The parser's time grows with the square of the depth.
    if (depth > DEEPEST) throw new LeftOut(text.deepMarkup)
  }

  new Parser({
    onopentag,
    ontext(piece) {
      const { shift, isUnseen } = open[open.length - 1] ?? {}
      if (!isUnseen) words += shifted({ text: piece.replace(/\s+/g, ' '), shift })
      checkLength(words)
    },
    onclosetag() {
      words += open.pop()?.after ?? ''
    },
  }).end(htmlOf(rich))
  if (hasColour && POINTS_AT_COLOUR.test(words + question)) note(text.colours)
  return { words: tidy(withoutTex(withEmphasis(words, question, note), note)), pictures }
}
