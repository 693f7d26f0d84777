import { arcadeFont, createBrush } from '@fliperama/cabinet'
import { CanvasSource, Rectangle, Texture } from 'pixi.js'
import {
  BLANK,
  BODIES,
  body,
  FACES,
  type Face,
  OUTLINE,
  PROPS,
  paintFigure,
  type Shape,
  type Stroke,
} from '../figures.ts'

type Painter = (brush: CanvasRenderingContext2D) => void

export interface Atlas extends Record<keyof typeof PROPS, Texture> {
  source: CanvasSource
  bodies: Record<Shape, Texture>
  faces: Record<Face, Record<'open' | 'blink', Texture>>
  /** Digits and signs, by character. */
  plain: Record<string, Texture>
  outlined: Record<string, Texture>
}

const GLYPH_FONT_PIXELS = 100

const ATLAS_PIXELS = 1024
const CELLS_A_SIDE = 7
const CELL_PIXELS = 136
/** Keeps a cell's neighbours out of its smaller mipmaps. */
const GUTTER_PIXELS = 10

const glyph =
  (character: string, outlined: boolean): Painter =>
  (brush) => {
    Object.assign(brush, {
      font: arcadeFont(GLYPH_FONT_PIXELS),
      textAlign: 'center',
      lineWidth: 20,
      lineJoin: 'round',
      fillStyle: BLANK,
      strokeStyle: OUTLINE,
    })
    if (outlined) brush.strokeText(character, 50, 85)
    brush.fillText(character, 50, 85)
  }

function mapValues<Key extends string, From, To>(
  record: Record<Key, From>,
  change: (value: From, key: Key) => To,
): Record<Key, To> {
  const entries = Object.entries<From>(record).map(([key, value]) => [
    key,
    change(value, key as Key),
  ])
  return Object.fromEntries(entries)
}

/** Every small picture on one texture, so that any number of sprites is one draw call. */
export function createAtlas(): Atlas {
  const brush = createBrush(ATLAS_PIXELS, ATLAS_PIXELS)
  const source = new CanvasSource({ resource: brush.canvas, autoGenerateMipmaps: true })
  let cells = 0

  function cell(painter: Painter): Texture {
    if (cells === CELLS_A_SIDE * CELLS_A_SIDE) throw new RangeError('The atlas is full')
    const x = (cells % CELLS_A_SIDE) * (CELL_PIXELS + GUTTER_PIXELS)
    const y = Math.floor(cells / CELLS_A_SIDE) * (CELL_PIXELS + GUTTER_PIXELS)
    cells += 1
    brush.setTransform(CELL_PIXELS / 100, 0, 0, CELL_PIXELS / 100, x, y)
    painter(brush)
    return new Texture({ source, frame: new Rectangle(x, y, CELL_PIXELS, CELL_PIXELS) })
  }

  const drawn = (strokes: Stroke[]): Texture => cell(() => paintFigure(brush, strokes))
  const glyphs = (characters: string, outlined: boolean): Record<string, Texture> =>
    Object.fromEntries(
      [...characters].map((character) => [character, cell(glyph(character, outlined))]),
    )

  return {
    source,
    ...mapValues(PROPS, drawn),
    bodies: mapValues(BODIES, (_path, shape) => drawn(body(shape))),
    faces: mapValues(FACES, (moods) => mapValues(moods, drawn)),
    plain: glyphs('0123456789', false),
    outlined: glyphs('0123456789+-', true),
  }
}
