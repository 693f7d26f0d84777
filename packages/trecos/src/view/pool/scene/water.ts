import { createBrush } from '@fliperama/cabinet'
import { createRandom } from '@fliperama/game-loop'

const FLOOR_PIXELS = 1024
/** How much of the pool's side each wall takes, seen from above. */
const WALL = 0.07
const TILES = 14

/** The tiled floor and the four walls that slope down to it. */
export function paintBasin(): HTMLCanvasElement {
  const random = createRandom(5)
  const tile = (1 - 2 * WALL) / TILES
  const brush = createBrush(FLOOR_PIXELS, FLOOR_PIXELS)
  brush.scale(FLOOR_PIXELS, FLOOR_PIXELS)
  brush.lineWidth = 0.0025
  brush.strokeStyle = 'rgba(215, 248, 255, 0.2)'
  for (let column = 0; column < TILES; column += 1) {
    for (let row = 0; row < TILES; row += 1) {
      const square = [WALL + column * tile, WALL + row * tile, tile, tile] as const
      brush.fillStyle = `hsl(${random.between(194, 199)}, 84%, ${random.between(47, 51)}%)`
      brush.fillRect(...square)
      brush.strokeRect(...square)
    }
  }

  // The sun is at the top left, so those two walls are in shade.
  for (const [top, foot] of [
    ['#1b93cf', '#0c6fb4'],
    ['#63dcf5', '#20a6de'],
    ['#74e3f7', '#25aee2'],
    ['#23a0d6', '#0e78bb'],
  ] as const) {
    const slope = brush.createLinearGradient(0, 0, 0, WALL)
    slope.addColorStop(0, top)
    slope.addColorStop(1, foot)
    brush.fillStyle = slope
    brush.fill(new Path2D(`M0 0H1L${1 - WALL} ${WALL}H${WALL}z`))
    for (let line = 0; line <= TILES; line += 1) {
      brush.stroke(new Path2D(`M${line / TILES} 0L${WALL + line * tile} ${WALL}`))
    }
    for (const depth of [0.4 * WALL, 0.73 * WALL]) {
      brush.stroke(new Path2D(`M${depth} ${depth}H${1 - depth}`))
    }
    brush.transform(0, 1, -1, 0, 1, 0)
  }

  const deep = brush.createRadialGradient(0.45, 0.45, 0.1, 0.5, 0.5, 0.75)
  deep.addColorStop(0, 'rgba(90, 235, 255, 0.16)')
  deep.addColorStop(1, 'rgba(5, 60, 160, 0.25)')
  brush.fillStyle = deep
  brush.fillRect(0, 0, 1, 1)
  return brush.canvas
}

const CAUSTIC_PIXELS = 448
const CAUSTIC_CELLS = 8

/** The net of light that waves throw on a floor: bright where two of many points are equally near. */
export function paintCaustics(): HTMLCanvasElement {
  const random = createRandom(11)
  const span = CAUSTIC_CELLS + 4
  const scatter = (): number[] =>
    Array.from({ length: span * span }, () => random.between(0.1, 0.9))
  const [acrosses, downs] = [scatter(), scatter()]

  function brightness(x: number, y: number): number {
    let nearest = 9
    let second = 9
    for (let row = Math.floor(y) - 1; row <= y + 1; row += 1) {
      for (let column = Math.floor(x) - 1; column <= x + 1; column += 1) {
        const dx = column + (acrosses[row * span + column] ?? 0) - x
        const dy = row + (downs[row * span + column] ?? 0) - y
        const distance = Math.sqrt(dx * dx + dy * dy)
        second = Math.min(second, Math.max(nearest, distance))
        nearest = Math.min(nearest, distance)
      }
    }
    const edge = second - nearest
    return (
      (Math.exp(-edge * 22) * 0.75 + Math.exp(-edge * 5) * 0.3) * Math.min(1, 0.2 + nearest * 1.2)
    )
  }

  const brush = createBrush(CAUSTIC_PIXELS, CAUSTIC_PIXELS)
  const image = brush.createImageData(CAUSTIC_PIXELS, CAUSTIC_PIXELS)
  image.data.fill(255)
  for (let pixel = 0; pixel < CAUSTIC_PIXELS * CAUSTIC_PIXELS; pixel += 1) {
    const x = 2 + ((pixel % CAUSTIC_PIXELS) / CAUSTIC_PIXELS) * CAUSTIC_CELLS
    const y = 2 + (pixel / CAUSTIC_PIXELS / CAUSTIC_PIXELS) * CAUSTIC_CELLS
    // Bending the plane turns the net's straight edges into curves.
    const light = brightness(x + 0.16 * Math.sin(y * 3.7 + x), y + 0.16 * Math.sin(x * 3.1 - y))
    image.data[pixel * 4 + 3] = light * 255
  }
  brush.putImageData(image, 0, 0)
  return brush.canvas
}

const MURK_PIXELS = 256

/** Green water with clouds of dirt in it. */
export function paintMurk(): HTMLCanvasElement {
  const random = createRandom(2)
  const brush = createBrush(MURK_PIXELS, MURK_PIXELS)
  brush.scale(MURK_PIXELS, MURK_PIXELS)
  brush.fillStyle = 'rgba(40, 170, 120, 0.3)'
  brush.fillRect(0, 0, 1, 1)
  for (let cloud = 0; cloud < 16; cloud += 1) {
    const [x, y] = [random.between(0, 1), random.between(0, 1)]
    const dirt = brush.createRadialGradient(x, y, 0, x, y, random.between(0.08, 0.22))
    dirt.addColorStop(0, 'rgba(70, 140, 40, 0.36)')
    dirt.addColorStop(1, 'rgba(70, 140, 40, 0)')
    brush.fillStyle = dirt
    brush.fillRect(0, 0, 1, 1)
  }
  return brush.canvas
}
