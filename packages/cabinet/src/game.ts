import type { GameEvent, Rules } from '@fliperama/game-loop'
import type { ReactNode } from 'react'
import type { Session } from './session.ts'
import type { Drone, Note } from './sound/voice.ts'

/** A game's entry. The menu loads it, so it holds only the card and how to load the rest. */
export interface Game {
  id: string
  title: string
  tagline: string
  /** The address of a 16:10 picture. */
  cover: string
  practises: string
  schoolYears: { from: number; to: number }
  minutesPerMatch: number
  /** A score with its unit, such as "300 pontos". */
  describeScore(score: number): string
  /** The first one is what a link with no `mode` plays. */
  modes: readonly [Mode, ...Mode[]]
}

export interface Mode<State = unknown, Action = unknown, Event extends GameEvent = GameEvent> {
  id: string
  loadRules(): Promise<Rules<unknown, State, Action, Event>>
  loadView(): Promise<View<State, Action, Event>>
}

/** What a mode looks and sounds like. The cabinet puts the toolbar and the panels around it. */
export interface View<State = unknown, Action = unknown, Event = GameEvent> {
  /** Scene, HUD and controls. It stays mounted from one match to the next. */
  Screen(props: { session: Session<State, Action> }): ReactNode
  /** How to play, for the start panel. */
  intro: ReactNode
  startLabel: string
  ending(state: State): { headline: string; details?: ReactNode; againLabel: string }
  sounds(event: Event): readonly Note[]
  /** A sound that lasts, such as an engine. */
  drone?(state: State): Drone | undefined
  /** A pause leaves the screen uncovered and still takes input. */
  playsWhilePaused?: boolean
}
