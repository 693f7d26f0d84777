import type { ReactNode } from 'react'
import type { Colour } from '../rules/tuning.ts'
import { patternsText, text } from '../text.ts'
import css from './strip.module.css'
import { ColourSymbol, styleOf } from './symbol.tsx'

interface Props {
  /** `null` is a gap. */
  colours: readonly (Colour | null)[]
  /** The places after these have not played yet. */
  shown?: number
  current?: number
  /** The repeating unit, when its groups and letters are to be seen. */
  unit?: string
  /** As the help panel's picture, it keeps a gap from the text below. */
  picture?: boolean
  label?: string
}

/** A pattern as a row of beads. */
export function Strip(props: Props): ReactNode {
  const { colours, shown = colours.length, current, unit, picture } = props
  const { label = patternsText.pattern } = props
  function bead(colour: Colour | null, place: number): ReactNode {
    if (place >= shown)
      return (
        <span role="img" aria-label={patternsText.unseen} className={`${css.bead} ${css.unseen}`} />
      )
    const name = colour ? text.colours[colour] : text.gap
    return (
      <span
        role="img"
        aria-label={unit ? `${name} (${unit[place % unit.length]})` : name}
        className={colour ? css.bead : `${css.bead} ${css.gap}`}
        style={styleOf(colour ?? undefined)}
      >
        {colour ? <ColourSymbol colour={colour} /> : '?'}
      </span>
    )
  }

  return (
    <ol className={css.strip} data-picture={picture} aria-label={label}>
      {colours.map((colour, place) => (
        <li
          // biome-ignore lint/suspicious/noArrayIndexKey: a bead is its place
          key={place}
          aria-current={place === current}
          data-letter={unit?.[place % unit.length]}
          data-opens={unit && place % unit.length === 0}
          data-closes={unit && (place + 1) % unit.length === 0}
        >
          {bead(colour, place)}
        </li>
      ))}
    </ol>
  )
}
