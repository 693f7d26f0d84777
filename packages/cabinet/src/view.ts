import type { Answer, Form, Frame, GameEvent, Memory, PauseReason } from '@fliperama/game-loop'
import type { ReactNode } from 'react'
import type { StoreApi } from 'zustand'
import type { Player, Receipt, Result } from './host.ts'
import type { Drone, Note } from './sound/voice.ts'

// What a game's view is, and what it is given.

export interface Snapshot<State> {
  status: 'ready' | 'playing' | 'watching' | 'over'
  state: State
  settings: unknown
  view: View
  player?: Player
  /** Whether this match is a recording's, at its end too. */
  watched: boolean
  pauses: readonly PauseReason[]
  /** Whether the player's actions count right now. */
  live: boolean
  /** Of the last match played here, until the next begins. */
  result?: Result
  receipt?: Receipt
  failure?: { error: unknown }
}

export type FrameListener<State> = (frame: Frame<State>, elapsedMs: number) => void

/** A game from its load until the player leaves, as its view sees it: any number of matches, played or watched. */
export interface Session<State = unknown, Action = unknown> {
  store: Pick<StoreApi<Snapshot<State>>, 'getState' | 'getInitialState' | 'subscribe'>
  act(action: Action): void
  pause(reason: PauseReason): void
  resume(reason: PauseReason): void
  step(ticks: number): void
  frame(): Frame<State>
  answers(): Answer[]
  /** What the pupil knew as this match began, in a mode that learns. */
  memory(): Memory | undefined
  /** How long the game has been on screen, paused or not. A stall counts as one slow frame. */
  shownMs(): number
  /** Changes how the player looks, from now on. */
  dress(outfit: string): void
  /** Shows the crash screen. For errors that React cannot see, such as a rejected promise. */
  fail(error: unknown): void
  /** These two return the function that removes the listener. */
  onFrame(listener: FrameListener<State>): () => void
  beforeTick(listener: () => void): () => void
}

export const isRunning = ({ status }: Pick<Snapshot<unknown>, 'status'>): boolean =>
  status === 'playing' || status === 'watching'

export interface ScreenProps<State = unknown, Action = unknown> {
  session: Session<State, Action>
  /** Drops this match and plays a new one at once. */
  restart(): void
  /** Present when the match is over and the view `placesEndPanel`. */
  endPanel?: ReactNode
}

/** What a mode looks and sounds like. The cabinet puts the toolbar and the panels around it. */
export interface View<State = unknown, Action = unknown, Event = GameEvent> {
  /** Scene, HUD and controls. It stays mounted from one match to the next. */
  Screen(props: ScreenProps<State, Action>): ReactNode
  /** How to play, for the start panel. */
  intro: ReactNode
  startLabel: string
  help: Help
  /** @deprecated Give the mode a `loadForm`, so that the teacher's screens download no view. */
  form?: Form
  /** What the player has learned so far, behind a button on the start panel. */
  progress?: { label: string; Panel(props: { session: Session<State, Action> }): ReactNode }
  ending(state: State, session: Session<State, Action>): Ending
  sounds(event: Event): readonly Note[]
  /** The question or advice on screen now, for the reading aid. Signs such as × are fine, and each line is a sentence. */
  speech?(state: State): string | Speech | undefined
  /** A sound that lasts, such as an engine. */
  drone?(state: State): Drone | undefined
  /** A pause leaves the screen uncovered and still takes input. */
  playsWhilePaused?: boolean
  /** The end leaves the screen uncovered and in use, and the screen finds room for the panel. */
  placesEndPanel?: boolean
}

export interface Speech {
  words: string
  /** For pupils who cannot read yet: it is said unless the reading aid was turned off. */
  unasked: boolean
}

export interface Ending {
  headline: string
  details?: ReactNode
  againLabel: string
  /** The details need a wide panel. */
  wide?: boolean
}

/** The "Ajuda" screen, which every game lays out the same way. */
export interface Help {
  goal: string
  /** Defaults to the game's cover. */
  picture?: ReactNode
  points: { icon: ReactNode; label: string; value: number }[]
  /** A touch screen lists only those with a `touch`, or else a `pointer`. */
  controls: { label: string; keys: string[]; pointer?: string; touch?: string }[]
}
