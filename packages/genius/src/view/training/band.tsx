import type { ReactNode } from 'react'
import { isFlawless, players, resultsOf, type State, seatOf } from '../../rules/training/state.ts'
import { styleOf } from '../symbol.tsx'
import { type Mood, Musician, nameOf } from './animals.tsx'
import css from './band.module.css'
import { words } from './text.ts'

export const titleOf = ({ style, band, nickname }: State): string =>
  words.title(style, nameOf(band[0]), nickname)

/** The sleeper opens one eye at her first right answer. */
export function moodOf(state: State, seat: number): Mood {
  if (seat < players(state)) return isFlawless(state, seat) ? 'cool' : 'awake'
  return resultsOf(state, seat).includes(true) ? 'stirring' : 'asleep'
}

/** Those who have joined play, and sway from one `beat` to the next. The others sleep. */
export function Band({ state, beat }: { state: State; beat?: number }): ReactNode {
  const awake = players(state)
  // The light is on whoever the phrase is for.
  const lit = state.phase === 'rehearsal' ? seatOf(state.settings, state.song.length - 1) : awake
  return (
    <div
      className={css.band}
      role="img"
      aria-label={words.band(awake, state.band.length)}
      data-sway={beat === undefined ? undefined : beat % 2}
    >
      {state.band.map((animal, seat) => (
        <span key={animal} data-spotlit={seat === lit}>
          <Musician animal={animal} seat={seat} mood={moodOf(state, seat)} />
        </span>
      ))}
    </div>
  )
}

/** The highest tone is on top. */
const HEIGHTS = { green: 0, red: 1, yellow: 2, blue: 3 }

interface SongProps {
  song: State['song']
  /** The note that is playing. */
  phrase?: number
  note?: number
}

const BARS_ON_A_PAGE = 4

/** The song as notes on a stave, a bar for each phrase. A long one turns its pages. */
export function Song({ song, phrase = -1, note }: SongProps): ReactNode {
  const open = Math.max(0, Math.min(phrase, song.length - 1))
  const first = open - (open % BARS_ON_A_PAGE)
  return (
    <div className={css.song} aria-hidden="true">
      {song.slice(first, first + BARS_ON_A_PAGE).map((colours, bar) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a bar is its place
        <p key={bar}>
          {colours.map((colour, place) => (
            <i
              // biome-ignore lint/suspicious/noArrayIndexKey: and so is a note
              key={place}
              style={{ ...styleOf(colour), top: `${HEIGHTS[colour] * 0.5}em` }}
              data-playing={first + bar === phrase && place === note}
            />
          ))}
        </p>
      ))}
    </div>
  )
}
