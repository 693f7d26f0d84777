import { createBrush } from '@fliperama/cabinet'
import { CanvasSource, Rectangle, Texture } from 'pixi.js'
import { POINTS_BY_LEVEL } from '../../rules/tuning.ts'
import { text } from '../../text.ts'
import {
  BUBBLE_FIGURE,
  bombFigure,
  OUTLINE,
  SHADOW_FIGURE,
  type Stroke,
  trecoFigure,
} from '../figures.ts'

type Painter = (brush: CanvasRenderingContext2D) => void

export interface LevelTextures {
  treco: Texture
  wounded: Texture
  bomb: Texture
  points: Texture
}

export interface Atlas {
  source: CanvasSource
  levels: LevelTextures[]
  shadow: Texture
  bubble: Texture
  ring: Texture
}

export const POINTS_FONT_PIXELS = 30

const ATLAS_PIXELS = 1024
const CELLS_A_SIDE = 5
const CELL_PIXELS = 192
/** Keeps a cell's neighbours out of its smaller mipmaps. */
const GUTTER_PIXELS = 12

const figure =
  (strokes: Stroke[]): Painter =>
  (brush) => {
    for (const { path, fill, line } of strokes) {
      const shape = new Path2D(path)
      brush.fillStyle = fill ?? 'transparent'
      brush.fill(shape)
      if (!line) continue
      brush.lineWidth = line
      brush.stroke(shape)
    }
  }

const label =
  (points: number, font: string): Painter =>
  (brush) => {
    brush.font = font
    brush.textAlign = 'center'
    brush.lineWidth = 7
    brush.fillStyle = points > 0 ? '#8dffbf' : '#ffb3b3'
    brush.strokeText(text.points(points), 50, 60)
    brush.fillText(text.points(points), 50, 60)
  }

const ring: Painter = (brush) => {
  brush.strokeStyle = '#ffffff'
  brush.lineWidth = 3
  brush.beginPath()
  brush.arc(50, 50, 47, 0, 2 * Math.PI)
  brush.stroke()
}

/** Every small picture on one texture, so that any number of sprites is one draw call. */
export function createAtlas(font: string): Atlas {
  const brush = createBrush(ATLAS_PIXELS, ATLAS_PIXELS)
  const source = new CanvasSource({ resource: brush.canvas, autoGenerateMipmaps: true })
  let cells = 0

  function cell(painter: Painter): Texture {
    const x = (cells % CELLS_A_SIDE) * (CELL_PIXELS + GUTTER_PIXELS)
    const y = Math.floor(cells / CELLS_A_SIDE) * (CELL_PIXELS + GUTTER_PIXELS)
    cells += 1
    brush.setTransform(CELL_PIXELS / 100, 0, 0, CELL_PIXELS / 100, x, y)
    brush.strokeStyle = OUTLINE
    brush.lineJoin = brush.lineCap = 'round'
    painter(brush)
    return new Texture({ source, frame: new Rectangle(x, y, CELL_PIXELS, CELL_PIXELS) })
  }

  return {
    source,
    levels: POINTS_BY_LEVEL.map((points, level) => ({
      treco: cell(figure(trecoFigure(level))),
      wounded: cell(figure(trecoFigure(level, true))),
      bomb: cell(figure(bombFigure(level))),
      points: cell(label(points, font)),
    })),
    shadow: cell(figure(SHADOW_FIGURE)),
    bubble: cell(figure(BUBBLE_FIGURE)),
    ring: cell(ring),
  }
}
