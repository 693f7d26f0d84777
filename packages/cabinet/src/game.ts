import type { Field, GameEvent, Rules, Teaching } from '@fliperama/game-loop'
import type { ReactNode } from 'react'
import type { Session } from './session.ts'
import type { Drone, Note } from './sound/voice.ts'
import type { IconName } from './ui/icon.tsx'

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
  /** Where a match can be seen in more than one way. The first is what a link with no `view` shows. */
  views?: readonly ViewChoice[]
  loadTeaching?(): Promise<Teaching>
}

export interface ViewChoice {
  id: string
  title: string
  icon: IconName
}

export interface Mode<State = unknown, Action = unknown, Event extends GameEvent = GameEvent> {
  id: string
  /** Shown where a game has more than one mode. */
  title: string
  /** Where it is not the game's `minutesPerMatch`. */
  minutes?: number
  /** A mode for the projector, which only the teacher's screens offer: for all together, or in turns. */
  lesson?: 'together' | 'turns'
  /** The newest, unless a recording asks for an older version. */
  loadRules(version?: number): Promise<Rules<unknown, State, Action, Event>>
  /** `id` is one of the game's `views`, if it has any. */
  loadView(id?: string): Promise<View<State, Action, Event>>
}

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
  /** Absent when the mode has no settings. */
  form?: Form
  /** What the player has learned so far, behind a button on the start panel. */
  progress?: { label: string; Panel(props: { session: Session<State, Action> }): ReactNode }
  ending(state: State, session: Session<State, Action>): Ending
  sounds(event: Event): readonly Note[]
  /** The question or advice on screen now, for the reading aid. Signs such as × are fine. */
  speech?(state: State): string | undefined
  /** A sound that lasts, such as an engine. */
  drone?(state: State): Drone | undefined
  /** A pause leaves the screen uncovered and still takes input. */
  playsWhilePaused?: boolean
  /** The end leaves the screen uncovered and in use, and the screen finds room for the panel. */
  placesEndPanel?: boolean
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
  controls: { label: string; keys: string[]; pointer?: string }[]
}

/** The words for a mode's settings. Their limits and defaults are in its rules' fields. */
export interface Form<Settings = Record<string, unknown>> {
  /** Offered first. What one leaves out takes its default. */
  presets: { label: string; values: Partial<Settings> }[]
  /** Behind "Avançado". */
  groups: { title: string; rows: FormRow<Settings>[] }[]
  /** The chosen settings in one sentence. */
  summary?(settings: Settings): string
}

export interface FormRow<Settings = Record<string, unknown>> {
  name: string
  field: Field
  label: string
  unit?: string
  optionLabels?: Record<string, string>
  /** Whether it matters, given the form's flags and choices as they stand. */
  applies?(draft: Settings): boolean
}
