import { createBrush } from '@fliperama/cabinet'
import { Group, MeshBasicMaterial, type Object3D } from 'three'
import { LANES_UNITS } from '../../rules/tuning.ts'
import { box, model, neon, panel, textureOf, times } from './model.ts'
import type { Sight } from './sight.ts'

const LANE = LANES_UNITS[2]
const HEIGHT = 3.4
const CELL_PIXELS = 200

/** Three doors across the road, each with its answer on a curtain of light. */
export function createGates(font: string): { object: Object3D; show(gates: Sight['gates']): void } {
  const brush = createBrush(CELL_PIXELS * 3, CELL_PIXELS)
  const map = textureOf(brush.canvas)
  const frame = [
    box([LANE * 3 + 0.3, 0.3, 0.3], '#35e3ff', [0, HEIGHT, 0]),
    ...times(4, (post) => [
      box([0.24, HEIGHT, 0.3], '#35e3ff', [(post - 1.5) * LANE, HEIGHT / 2, 0]),
    ]),
  ]
  const curtains = model(
    [panel(LANE * 3, HEIGHT, '#ffffff', [0, HEIGHT / 2, 0])],
    new MeshBasicMaterial({ map, transparent: true, fog: false }),
  )
  const object = new Group().add(model(frame, neon()), curtains)
  let painted = ''

  function paint(answers: readonly number[], lane?: number): void {
    brush.clearRect(0, 0, CELL_PIXELS * 3, CELL_PIXELS)
    brush.font = font
    brush.textAlign = 'center'
    answers.forEach((answer, index) => {
      const left = index * CELL_PIXELS
      brush.fillStyle = index === lane ? 'rgba(255, 213, 61, 0.92)' : 'rgba(10, 18, 48, 0.8)'
      brush.fillRect(left + 6, 0, CELL_PIXELS - 12, CELL_PIXELS)
      brush.fillStyle = index === lane ? '#070d24' : '#ffffff'
      brush.fillText(String(answer), left + CELL_PIXELS / 2, 125, CELL_PIXELS - 30)
    })
    map.needsUpdate = true
  }

  function show(gates: Sight['gates']): void {
    object.visible = gates !== undefined
    curtains.visible = gates?.answers !== undefined
    if (!gates) return
    object.position.z = -gates.distance
    const wanted = `${gates.answers} ${gates.lane}`
    if (gates.answers && wanted !== painted) paint(gates.answers, gates.lane)
    painted = wanted
  }

  return { object, show }
}
