import { type Session, useSession } from '@fliperama/cabinet'
import { type Question, questionOf } from '@fliperama/curriculum'
import type { Ask } from '@fliperama/game-loop'
import { OptionLabel, Square } from '@fliperama/ui'
import { type ReactNode, useMemo } from 'react'
import type { State } from '../../rules/training/state.ts'
import type { Action } from '../../rules/training/training.ts'
import { dueColour } from '../../rules/training/tune.ts'
import { COLOURS, type Colour } from '../../rules/tuning.ts'
import { keysOf, Pad } from '../pad.tsx'
import { ColourSymbol } from '../symbol.tsx'
import toy from '../toy.module.css'
import { Dial } from '../toy.tsx'
import css from './pads.module.css'
import { words } from './text.ts'

export interface Props {
  session: Session<State, Action>
}

/** They lie on the keyboard as the pads do. A digit would be taken for the answer itself. */
export const LETTERS: Record<Colour, string> = { green: 'Q', red: 'W', yellow: 'A', blue: 'S' }
const lettersOf = (colour: Colour): string[] => [LETTERS[colour], `Key${LETTERS[colour]}`]

/** The question whose options the pads carry. At all other times they are notes. */
export function askOnPads({ phase, asking }: State): Ask | undefined {
  const isAsked = ['choosing', 'solved', 'missed', 'lesson'].includes(phase)
  return isAsked && asking?.ask.how !== 'panel' ? asking?.ask : undefined
}

export const inWords = ({ pictures }: Question, option: string): string =>
  pictures?.[option]?.alt ?? option

/** The same for all the options, so that none stands out. */
function letterSize(options: string[], { own }: Question): string {
  const flat = options.map((option) =>
    own
      ? option
      : option.replace(/([\d.]+)\/([\d.]+)/g, (_, top, bottom) =>
          top.length > bottom.length ? top : bottom,
        ),
  )
  const isStacked = options.some((option) => option.includes('/'))
  // Words may take two lines, but a sum or an amount stays on one.
  const lines = flat.flatMap((option) => (/\p{L}{2}/u.test(option) ? option.split(' ') : option))
  const widthOf = (line: string): number => line.length - (line.match(/[ .,]/g)?.length ?? 0) / 2
  const most = lines.length > flat.length ? 8 : isStacked ? 13 : 17
  return `min(${most}em, var(--across) * 0.58 / ${Math.max(...lines.map(widthOf))})`
}

export function Pads({ session }: Props): ReactNode {
  const ask = useSession(session, ({ state, status }) =>
    status === 'ready' ? undefined : askOnPads(state),
  )
  const isHerTurn = useSession(session, ({ state }) => ['repeating', 'solo'].includes(state.phase))
  const placed = useSession(session, ({ state }) => state.placed)
  const score = useSession(session, ({ state }) => state.score)
  const progress = useSession(
    session,
    ({ state }) => state.results.length / state.settings.questions,
  )
  const question = useMemo(() => ask && questionOf(ask), [ask])

  function asOption({ options }: Ask, asked: Question, place: number) {
    const option = options[place]
    if (option === undefined)
      return { 'aria-label': words.resting, 'aria-disabled': true, 'data-resting': true }
    return {
      'aria-label': inWords(asked, option),
      'data-option': option,
      'data-pressed': placed.includes(place),
      children: (
        <span className={css.plate}>
          <span style={asked.pictures?.[option] ? {} : { fontSize: letterSize(options, asked) }}>
            <OptionLabel question={asked} option={option} />
          </span>
        </span>
      ),
    }
  }

  return (
    <Square className={css.square}>
      <div
        className={`${toy.toy} ${css.toy}`}
        data-pads={ask ? 'options' : 'notes'}
        data-ask={ask?.how}
      >
        {COLOURS.map((colour, place) => (
          <Pad
            key={colour}
            session={session}
            colour={colour}
            dueColour={dueColour}
            keys={[...lettersOf(colour), ...(isHerTurn ? keysOf(colour) : [])]}
            className={toy.pad}
            {...(ask && question
              ? asOption(ask, question, place)
              : { children: <ColourSymbol colour={colour} /> })}
          />
        ))}
        {!ask && (
          <Dial progress={progress}>
            <strong className={css.score}>{score}</strong>
            <span>{words.pointsUnit}</span>
          </Dial>
        )}
      </div>
    </Square>
  )
}
