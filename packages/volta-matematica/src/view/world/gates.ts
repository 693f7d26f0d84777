import { arcadeFont, createBrush } from '@fliperama/cabinet'
import { LANES_UNITS } from '../../rules/tuning.ts'
import type { Layers, Model } from './model.ts'
import type { SceneState } from './scene-state.ts'
import { box, panel, times } from './shapes.ts'
import { neon } from './solid.ts'

type Brush = CanvasRenderingContext2D
type Answers = readonly (string | null)[]

const LANE = LANES_UNITS[2]
const HEIGHT = 3.4
const CURTAIN_PIXELS = 200
const TEXT_PIXELS = CURTAIN_PIXELS - 32
const FRACTION = /^(?:(\d+) )?([\d.]+)\/([\d.]+)$/

const ONE_LINE_LETTERS = 5
const TWO_LINES = /^(\S+)\s(.+)$/

const FRAME: Model = {
  solids: [
    ...times(4, (post) => [box([0.24, HEIGHT, 0.3], [(post - 1.5) * LANE, HEIGHT / 2, 0])]),
    box([LANE * 3 + 0.3, 0.3, 0.3], [0, HEIGHT, 0]),
  ].map((shape) => neon('#35e3ff', shape)),
}

/** Centred on the point, and smaller than `pixels` where it would not fit. */
function write(brush: Brush, words: string, x: number, y: number, pixels: number, room: number) {
  brush.font = arcadeFont(pixels)
  const size = Math.floor(pixels * Math.min(1, room / brush.measureText(words).width))
  brush.font = arcadeFont(size)
  brush.fillText(words, x, y + size * 0.36)
}

/** A fraction is stacked, and a long sum or amount takes two lines, so that the digits stay large. */
function writeAnswer(brush: Brush, answer: string, verbatim?: boolean): void {
  const [, whole, top, bottom] = (!verbatim && FRACTION.exec(answer)) || []
  const [, first = '', rest] = (answer.length > ONE_LINE_LETTERS && TWO_LINES.exec(answer)) || []
  if (top && bottom) {
    const [x, room] = whole ? [42, 80] : [0, TEXT_PIXELS]
    const bar = Math.min(room, 24 + 46 * Math.max(top.length, bottom.length))
    if (whole) write(brush, whole, -46, 92, 96, 76)
    write(brush, top, x, 50, 78, room)
    brush.fillRect(x - bar / 2, 88, bar, 8)
    write(brush, bottom, x, 134, 78, room)
  } else if (rest) {
    write(brush, first, 0, 50, first === 'R$' ? 52 : 72, TEXT_PIXELS)
    write(brush, rest, 0, 124, 72, TEXT_PIXELS)
  } else write(brush, answer, 0, 88, 104, TEXT_PIXELS)
}

function close(brush: Brush): void {
  for (const top of [84, 140]) {
    for (let stripe = 0; stripe < 5; stripe += 1) {
      brush.fillStyle = stripe % 2 ? '#eef4ff' : '#f0384f'
      brush.fillRect(-95 + stripe * 38, top, 38, 32)
    }
  }
}

/** Three curtains of light side by side, each with its answer. A closed lane has two striped boards. */
function curtains(answers: Answers, chosen?: number, verbatim?: boolean): HTMLCanvasElement {
  const brush = createBrush(CURTAIN_PIXELS * 3, CURTAIN_PIXELS)
  brush.textAlign = 'center'
  for (const [lane, answer] of answers.entries()) {
    brush.setTransform(1, 0, 0, 1, (lane + 0.5) * CURTAIN_PIXELS, 0)
    if (answer === null) {
      close(brush)
      continue
    }
    brush.fillStyle = lane === chosen ? 'rgba(255, 213, 61, 0.92)' : 'rgba(10, 18, 48, 0.8)'
    brush.fillRect(6 - CURTAIN_PIXELS / 2, 0, CURTAIN_PIXELS - 12, CURTAIN_PIXELS)
    brush.fillStyle = lane === chosen ? '#070d24' : '#ffffff'
    writeAnswer(brush, answer, verbatim)
  }
  return brush.canvas
}

let latest: { key: string; model: Model } | undefined

function curtainsWith(answers: Answers, lane?: number, verbatim?: boolean): Model {
  const key = `${answers.join('\n')}\n${lane} ${verbatim}`
  if (latest?.key !== key) {
    const shape = panel(LANE * 3, HEIGHT, [0, HEIGHT / 2, 0])
    latest = { key, model: { decals: [{ picture: curtains(answers, lane, verbatim), shape }] } }
  }
  return latest.model
}

/** Three doors across the road, each with its answer on a curtain of light. */
export function gates({ gates: next, distance }: SceneState): Layers {
  if (!next) return {}
  const models = next.answers
    ? [curtainsWith(next.answers, next.lane, next.verbatim), FRAME]
    : [FRAME]
  return { standing: [models.map((model) => ({ model, at: [0, 0, distance - next.distance] }))] }
}
