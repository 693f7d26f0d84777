import type { ReactNode } from 'react'
import css from './math-text.module.css'

const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹'
const TERM = String.raw`(?:\d+(?:\.\d{3})*|\?)`
/** Three numbers between slashes are a date, and are matched only to be left as they are. */
const SPECIAL = new RegExp(
  String.raw`(\n|R\$ [\d.,]*[\d?]|\d+/\d+/\d+|(?:\d+ )?${TERM}/${TERM}|[\d,]*[${RAISED}]+)`,
)
const FRACTION = /^(?:(\d+) )?([^/]+)\/([^/]+)$/
const POWER = new RegExp(`^(.*?)([${RAISED}]+)$`)

function fraction(whole: string | undefined, top?: string, bottom?: string): ReactNode {
  return (
    <span className={css.together}>
      {whole}
      {whole && <span className="spoken"> </span>}
      <span className={css.fraction}>
        <span>{top}</span>
        <span className="spoken">/</span>
        <span className={css.bottom}>{bottom}</span>
      </span>
    </span>
  )
}

/** The font has only three raised digits, so all of them are made from ordinary ones. */
function power(base: string | undefined, raised = ''): ReactNode {
  return (
    <span className={css.together}>
      {base}
      <span className="spoken"> elevado a </span>
      <sup className={css.raised}>{[...raised].map((digit) => RAISED.indexOf(digit)).join('')}</sup>
    </span>
  )
}

function special(text: string): ReactNode {
  if (text === '\n') return <br />
  const stacked = FRACTION.exec(text)
  if (stacked) return fraction(stacked[1], stacked[2], stacked[3])
  const raised = POWER.exec(text)
  return raised ? power(raised[1], raised[2]) : <span className={css.together}>{text}</span>
}

/** Plain text, with its fractions stacked, its powers raised and its amounts kept on one line. */
export function MathText({ children }: { children: string }): ReactNode {
  return (
    <span>
      {children.split(SPECIAL).map((piece, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a piece of text has only its place.
        <span key={index}>{index % 2 ? special(piece) : piece}</span>
      ))}
    </span>
  )
}
