export type Hue =
  'grey' | 'red' | 'orange' | 'yellow' | 'green' | 'teal' | 'blue' | 'purple' | 'pink' | 'brown'

/** A figure is always drawn on white, so one set of colours serves a game, a projector and paper. */
export type Ink = 'ink' | 'paper' | Hue | `pale-${Hue}`

export interface Path {
  /** An SVG path. */
  path: string
  fill?: Ink
  stroke?: Ink
  width?: number
  dashed?: boolean
  /** Over the fill, where a colour has a meaning that must outlast a black-and-white printer. */
  texture?: 'stripes' | 'dots'
}

export type Shape =
  | Path
  /** Centred on its point. */
  | { text: string; x: number; y: number; size: number; fill?: Ink }
  /** `turn` is in degrees, clockwise. */
  | {
      shapes: readonly Shape[]
      x: number
      y: number
      scale?: number
      turn?: number
      mirrored?: boolean
      faded?: true
    }

/** A unit is about a pixel on a phone, which has room for 320 by 190. */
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
  /** A teacher's picture, which fills the drawing. */
  src?: string
  draw(): Drawing
}

/** Drawing waits until the figure is shown, since a report rebuilds thousands of questions. */
export const defineFigure =
  <Shows>(kind: string, describe: (shows: Shows) => string, draw: (shows: Shows) => Drawing) =>
  (shows: Shows): Figure => ({ kind, shows, alt: describe(shows), draw: () => draw(shows) })
