/** A figure is always drawn on white, so one set of colours serves a game, a projector and paper. */
export type Ink =
  | 'ink'
  | 'paper'
  | 'grey'
  | 'red'
  | 'orange'
  | 'yellow'
  | 'green'
  | 'blue'
  | 'purple'
  | 'pink'
  | 'brown'

export type Shape =
  /** `path` is an SVG path. */
  | { path: string; fill?: Ink; stroke?: Ink; width?: number; dashed?: boolean }
  /** Centred on its point. */
  | { text: string; x: number; y: number; size: number; fill?: Ink }
  | { shapes: readonly Shape[]; x: number; y: number; scale?: number }

export interface Drawing {
  width: number
  height: number
  shapes: readonly Shape[]
}

export interface Figure {
  kind: string
  /** What it was made from. */
  shows: unknown
  /** Lets a blind pupil answer, and does not state the answer. */
  alt: string
  draw(): Drawing
}

/** Drawing waits until the figure is shown, since a report rebuilds thousands of questions. */
export const defineFigure =
  <Shows>(kind: string, describe: (shows: Shows) => string, draw: (shows: Shows) => Drawing) =>
  (shows: Shows): Figure => ({ kind, shows, alt: describe(shows), draw: () => draw(shows) })
