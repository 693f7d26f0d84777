import { type Note, tune, type View } from '@fliperama/cabinet'
import { Progress, speechOf } from '@fliperama/cabinet/questions'
import { isForNonReaders } from '@fliperama/curriculum'
import type { ReactNode } from 'react'
import { type Event, rightCount, type State } from '../../rules/training/state.ts'
import type { Action } from '../../rules/training/training.ts'
import { ANSWER_POINTS, CHASES, KING } from '../../rules/training/tuning.ts'
import { FLOOR_LEVEL } from '../../rules/tuning.ts'
import { text } from '../../text.ts'
import { Summary, type Tally } from '../pool/count.tsx'
import intro from '../pool/intro.module.css'
import { sounds as poolSounds } from '../pool/sounds.ts'
import { adviceFor } from './advice.ts'
import css from './pool-panels.module.css'
import { Carrier, Chased, Portrait } from './portraits.tsx'
import { Screen } from './screen.tsx'
import { SPECIES } from './species.ts'
import { words } from './text.ts'

const TALLIES: Tally<State>[] = [
  { label: words.rightCount, of: (state) => `${rightCount(state)}/${state.results.length}` },
  { label: words.sunkCount, of: ({ sunk }) => sunk },
  { label: words.bullseyes, of: ({ bullseyes }) => bullseyes },
]

/** Every species, with a shadow for each that she has not sunk in this match. */
function Album({ album }: Pick<State, 'album'>): ReactNode {
  return (
    <div className={css.album}>
      {words.album(album.length, SPECIES.length)}
      <ul>
        {SPECIES.map(({ name }, species) => (
          <li key={name} data-sunk={album.includes(species)}>
            <Portrait species={species} mood="glad" />
            {album.includes(species) ? (
              words.shortName(name)
            ) : (
              <span className="spoken">{words.missing(name)}</span>
            )}
          </li>
        ))}
      </ul>
    </div>
  )
}

/** The question or its lesson, and at other times the advice, which a pupil who cannot read needs too. */
const speech: View<State>['speech'] = (state) => {
  const { phase, asking } = state
  if (phase === 'choosing' || phase === 'panel' || phase === 'lesson') return speechOf(asking)
  if (phase !== 'chase' && phase !== 'shown') return undefined
  return { words: adviceFor(state), unasked: !!asking && isForNonReaders(asking.ask.skill) }
}

function sounds(event: Event): Note[] {
  switch (event.type) {
    case 'pick':
      return tune([659, 880], 0.06)
    case 'answer':
      return event.answer.right ? tune([659, 880, 1109], 0.06) : tune([247, 196], 0.13)
    case 'bullseye':
      return tune([1319, 1568, 2093], 0.07, 'sine')
    case 'escape':
      return tune([784, 659, 880, 784, 659], 0.09, 'sine')
    case 'superbomb':
      return [{ wave: 'triangle', hertz: 220, toHertz: 1320, seconds: 0.4, volume: 0.2 }]
    case 'king':
      return tune([147, 175, 147, 110], 0.2)
    default:
      return poolSounds(event)
  }
}

export const view: View<State, Action, Event> = {
  Screen,
  intro: (
    <>
      <div className={`${intro.cards} ${css.steps}`}>
        <p>
          <Carrier species={0} label="12" />
          {words.chooseStep} <span className="small">{words.chooseHow}</span>
        </p>
        <p>
          <Chased species={0} />
          {words.bombStep} <span className="small">{words.bombHow}</span>
        </p>
      </div>
      <p className={css.teaser}>
        <Portrait species={KING} mood="sly" />
        {words.teaser}
      </p>
    </>
  ),
  startLabel: text.start,
  help: {
    goal: words.goal,
    picture: (
      <div className={css.help}>
        <Carrier species={1} label="12" />
        <Chased species={1} />
      </div>
    ),
    points: [
      { icon: <Portrait species={2} />, label: words.rightAnswer, value: ANSWER_POINTS.right },
      {
        icon: <Portrait species={3} mood="glad" />,
        label: words.eachInARow,
        value: ANSWER_POINTS.eachInARow,
      },
      {
        icon: <Portrait species={5} mood="dizzy" />,
        label: words.shallowHit,
        value: CHASES.chosen.points,
      },
      {
        icon: <Portrait species={4} mood="dizzy" />,
        label: words.deepHit,
        value: CHASES.chosen.points * FLOOR_LEVEL,
      },
    ],
    controls: words.controls,
  },
  progress: { label: words.progress, Panel: Progress },
  ending: (state) => ({
    headline: words.headline(state.results.every(Boolean), state.score),
    details: (
      <div className={css.ending}>
        <Summary state={state} tallies={TALLIES} />
        <Album album={state.album} />
      </div>
    ),
    againLabel: text.again,
  }),
  speech,
  sounds,
}
