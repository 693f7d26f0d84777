import { excerptOf, LeftOut, type Note } from './found.ts'
import { shifted } from './shifted.ts'
import { text } from './text.ts'

const FORMULA =
  /\\\(((?:[^\\]|\\[^()])*)\\\)|\\\[((?:[^\\]|\\[^[\]])*)\\\]|\$\$((?:[^$\\]|\\.)+)\$\$/g
const TOKEN = /\\[a-zA-Z]+|\\?[\s\S]/gu
const LONGEST_FORMULA = 500

const SIGNS = new Map(
  Object.entries({
    times: ' × ',
    cdot: ' · ',
    div: ' ÷ ',
    pm: ' ± ',
    le: ' ≤ ',
    leq: ' ≤ ',
    ge: ' ≥ ',
    geq: ' ≥ ',
    lt: ' < ',
    gt: ' > ',
    ne: ' ≠ ',
    neq: ' ≠ ',
    approx: ' ≈ ',
    to: ' → ',
    rightarrow: ' → ',
    pi: 'π',
    alpha: 'α',
    beta: 'β',
    theta: 'θ',
    circ: '°',
    degree: '°',
    square: '□',
    Box: '□',
    triangle: '△',
    angle: '∠',
    dots: '…',
    ldots: '…',
    cdots: '…',
    quad: ' ',
    qquad: ' ',
    left: '',
    right: '',
    displaystyle: '',
    large: '',
    Large: '',
    '!': '',
    ',': ' ',
    ';': ' ',
    ':': ' ',
    ' ': ' ',
    '%': '%',
    $: '$',
    _: '_',
    '{': '{',
    '}': '}',
  }),
)
const FRACTIONS = ['\\frac', '\\dfrac', '\\tfrac']
const STYLES = ['\\text', '\\textrm', '\\textbf', '\\mathrm', '\\mathbf', '\\mbox']

const grouped = (part: string): string =>
  /^(?:[\d.,]+|[\p{L}?□])[⁰¹²³⁴-⁹]*$/u.test(part) ? part : `(${part})`

/** The formula in one line of ordinary signs. */
function plainOf(formula: string): string {
  const unwritable = () => new LeftOut(text.formula(excerptOf(formula)))
  if (formula.length > LONGEST_FORMULA) throw unwritable()
  const tokens: string[] = formula.match(TOKEN) ?? []

  function argument(): string {
    while (tokens[0]?.trim() === '') tokens.shift()
    return piece().trim()
  }

  function fraction(): string {
    const written = `${grouped(argument())}/${grouped(argument())}`
    if (tokens[0] === '^') throw unwritable()
    // The spaces keep 2 1/2 from being 21/2.
    return ` ${written} `
  }

  function group(): string {
    let inside = ''
    while (tokens[0] !== '}') inside += piece()
    tokens.shift()
    return inside
  }

  function piece(): string {
    const token = tokens.shift()
    if (token === undefined || '}&'.includes(token)) throw unwritable()
    if (token === '{') return group()
    if (token === '^' || token === '_')
      return shifted({ text: argument().replaceAll(' ', ''), shift: token === '^' ? 'sup' : 'sub' })
    if (FRACTIONS.includes(token)) return fraction()
    if (STYLES.includes(token)) return piece()
    if (token === '\\sqrt' && tokens[0] !== '[') return `√${grouped(argument())} `
    const sign = token.startsWith('\\') ? SIGNS.get(token.slice(1)) : token.replace('~', ' ')
    if (sign === undefined) throw unwritable()
    return sign
  }

  let plain = ''
  while (tokens.length > 0) plain += piece()
  return plain
    .replace(/\s+/g, ' ')
    .replace(/([(]) | ([),])/g, '$1$2')
    .trim()
}

export const withoutTex = (words: string, note: Note): string =>
  words.replace(FORMULA, (whole, round?: string, square?: string, dollars?: string, at = 0) => {
    const formula = round ?? square ?? dollars ?? ''
    const plain = plainOf(formula)
    note(text.rewritten(excerptOf(whole), plain))
    // A whole number may stand just before the formula of a fraction.
    return /^\d{2}$/.test(words.charAt(at - 1) + plain.charAt(0)) ? ` ${plain}` : plain
  })
