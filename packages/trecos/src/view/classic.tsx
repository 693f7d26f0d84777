import { type Session, useSession, type View } from '@fliperama/cabinet'
import { TICKS_PER_SECOND } from '@fliperama/game-loop'
import { forThisDevice } from '@fliperama/ui'
import type { ReactNode } from 'react'
import { classicText } from '../classic-text.ts'
import type { PoolAction, PoolEvent } from '../rules/pool/pool.ts'
import { badLeft, isBad, pointsAt, type State } from '../rules/state.ts'
import { POINTS_BY_LEVEL } from '../rules/tuning.ts'
import { text, type Verdict } from '../text.ts'
import { Summary, type Tally } from './pool/count.tsx'
import { Diagram } from './pool/diagram.tsx'
import intro from './pool/intro.module.css'
import { type Looks, VIOLET, YELLOW } from './pool/looks.ts'
import { PoolScreen } from './pool/pool-screen.tsx'
import { type Appearance, Portrait } from './pool/portrait.tsx'
import { sounds } from './pool/sounds.ts'

const LEVEL_COLOURS = [YELLOW, 0xffc61a, 0xd19200, VIOLET, 0x6526bd]

function appearanceAt(level: number): Appearance {
  const colour = LEVEL_COLOURS[level] ?? YELLOW
  return isBad({ level })
    ? { colour, shape: 'spiky', face: 'mean' }
    : { colour, shape: 'round', face: 'happy' }
}

const looks: Looks<State> = {
  of: (_state, treco) => ({
    ...appearanceAt(treco.level),
    name: isBad(treco) ? classicText.bad : classicText.good,
    ghost: isBad(treco) ? 'bold' : 'faint',
    popup:
      treco.woundedAt === null ? undefined : { points: pointsAt(treco.level), at: treco.woundedAt },
  }),
  levelColours: LEVEL_COLOURS,
  levelPoints: POINTS_BY_LEVEL,
  polluters: ({ trecos, badAtStart }) => ({ now: trecos.filter(isBad), atFirst: badAtStart }),
}

function clock({ tick }: State): string {
  const seconds = Math.floor(tick / TICKS_PER_SECOND)
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`
}

const TALLIES: Tally<State>[] = [
  { label: classicText.badLeft, of: badLeft },
  { label: classicText.goodLost, of: ({ goodLost }) => goodLost },
  { label: classicText.time, of: clock },
]

function Screen({ session }: { session: Session<State, PoolAction> }): ReactNode {
  const tally = useSession(session, ({ state }) =>
    classicText.tally(state.score, badLeft(state), state.goodLost),
  )
  return (
    <PoolScreen
      session={session}
      looks={looks}
      tallies={TALLIES}
      onPress={(spot) => session.act({ type: 'bomb', ...spot })}
      onQuit={() => session.act({ type: 'quit' })}
    >
      <p className="spoken" aria-live="polite">
        {tally}
      </p>
    </PoolScreen>
  )
}

function verdictOn({ phase, score, goodLost }: State): Verdict {
  if (phase !== 'cleared') return 'quit'
  if (goodLost === 0) return 'flawless'
  return score > 0 ? 'good' : 'costly'
}

export const view: View<State, PoolAction, PoolEvent> = {
  Screen,
  intro: (
    <>
      <p>{classicText.intro(forThisDevice(classicText.press))}</p>
      <div className={intro.cards}>
        <p>
          <Portrait look={appearanceAt(3)} />
          {classicText.hit} <span className="small">{classicText.hitWhy}</span>
        </p>
        <p>
          <Portrait look={appearanceAt(0)} />
          {classicText.spare} <span className="small">{classicText.spareWhy}</span>
        </p>
      </div>
    </>
  ),
  startLabel: text.start,
  help: {
    goal: classicText.goal,
    picture: <Diagram target={appearanceAt(3)} bystander={appearanceAt(1)} />,
    points: POINTS_BY_LEVEL.map((value, level) => ({
      icon: <Portrait look={appearanceAt(level)} />,
      label: classicText.level(level, value > 0),
      value,
    })),
    controls: [classicText.drop, ...text.poolControls],
  },
  ending: (state) => ({
    headline: text.headline(verdictOn(state), state.score),
    details: <Summary state={state} tallies={TALLIES} />,
    againLabel: text.again,
  }),
  sounds,
  playsWhilePaused: true,
}
