import { counted, listed } from '../../writing.ts'
import { type Drawing, defineFigure } from '../drawing.ts'
import { centred } from '../layout.ts'
import { pictured } from '../pictured.ts'
import { box, circle, outlined, stroked } from '../shapes.ts'
import { countOf, type Faces, kindsOf, tintOf } from './faces.ts'

const [CHIP, WALL, NECK] = [44, 9, 26]

function describe({ faces }: Faces): string {
  const kinds = kindsOf(faces)
  return faces.some((face) => face.length < 3)
    ? `Pote com estas fichas: ${listed(faces)}.`
    : `Pote com ${listed(kinds.map((face) => `${counted(countOf(faces, face), 'ficha')} de ${face}`))}.`
}

function draw({ faces }: Faces): Drawing {
  const rows = faces.length > 10 ? 3 : 2
  const perRow = Math.ceil(faces.length / rows)
  const [width, height] = [perRow * CHIP + 2 * WALL, rows * CHIP + WALL + NECK]
  const chips = faces.map((face, index) => {
    const row = Math.floor(index / perRow)
    const spare = Math.max(0, (row + 1) * perRow - faces.length)
    return {
      x: WALL + ((index % perRow) + 0.5 + spare / 2) * CHIP,
      y: height - WALL - (row + 0.5) * CHIP,
      shapes: [
        outlined(circle(0, 0, CHIP / 2 - 1), tintOf(faces, face)),
        centred(pictured(face, 34), 0, 0),
      ],
    }
  })
  const jar = [
    outlined(box(0, 12, width, height - 12, 24), 'pale-grey', 2.5),
    outlined(box(16, 0, width - 32, 14, 6), 'teal', 2.5),
    stroked('M9 32Q11 22 22 21', 'paper', 3.5),
  ]
  return { width, height, shapes: [...jar, ...chips] }
}

/** A jar of up to 21 chips of one size. */
export const urn = defineFigure('urn', describe, draw)
