import { arcadeFont, createBrush } from '@fliperama/cabinet'
import { CanvasSource, Rectangle, Texture } from 'pixi.js'
import { BLANK, BODIES, body, FACES, OUTLINE, PROPS, paintFigure, type Stroke } from '../figures.ts'

export type Atlas = ReturnType<typeof createAtlas>

const GLYPH_FONT_PIXELS = 100

const ATLAS_PIXELS = 1024
/** Keeps a cell's neighbours out of its smaller mipmaps. */
const GUTTER_PIXELS = 10

function paintGlyph(brush: CanvasRenderingContext2D, character: string, outlined: boolean): void {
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

export function mapValues<Key extends string, From, To>(
  record: Record<Key, From>,
  change: (value: From, key: Key) => To,
): Record<Key, To> {
  const entries = Object.entries<From>(record).map(([key, from]) => [key, change(from, key as Key)])
  return Object.fromEntries(entries)
}

/** Many pictures on one texture, so that any number of sprites is one draw call. */
export function createSheet(cellsASide: number) {
  const pitch = Math.floor(ATLAS_PIXELS / cellsASide)
  const side = pitch - GUTTER_PIXELS
  const brush = createBrush(ATLAS_PIXELS, ATLAS_PIXELS)
  const source = new CanvasSource({ resource: brush.canvas, autoGenerateMipmaps: true })
  let cells = 0

  function cell(paint: () => void): Texture {
    if (cells === cellsASide * cellsASide) throw new RangeError('The atlas is full')
    const x = (cells % cellsASide) * pitch
    const y = Math.floor(cells / cellsASide) * pitch
    cells += 1
    brush.setTransform(side / 100, 0, 0, side / 100, x, y)
    paint()
    return new Texture({ source, frame: new Rectangle(x, y, side, side) })
  }

  const drawn = (strokes: Stroke[]): Texture => cell(() => paintFigure(brush, strokes))
  return { source, brush, cell, drawn }
}

export function createAtlas() {
  const { source, brush, cell, drawn } = createSheet(7)
  const glyphs = (characters: string, outlined: boolean): Record<string, Texture> =>
    Object.fromEntries(
      [...characters].map((character) => [
        character,
        cell(() => paintGlyph(brush, character, outlined)),
      ]),
    )

  return {
    source,
    ...mapValues(PROPS, drawn),
    bodies: mapValues(BODIES, (_path, shape) => drawn(body(shape))),
    faces: mapValues(FACES, (moods) => mapValues(moods, drawn)),
    /** Digits and signs, by character. */
    plain: glyphs('0123456789', false),
    outlined: glyphs('0123456789+-', true),
  }
}
