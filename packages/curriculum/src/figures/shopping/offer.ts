import { type Drawing, defineFigure } from '../drawing.ts'
import { label } from '../label.ts'
import { beside, centred, stacked, tallest, widest } from '../layout.ts'
import { box, outlined } from '../shapes.ts'

export interface Poster {
  title: string
  lines: string[]
}

const HEAD = 30

/** A price is written large, and its conditions small, as shops do. */
const bodyOf = ({ lines }: Poster): Drawing =>
  stacked(
    lines.map((one) => label(one, /^(por )?R\$/.test(one) ? 23 : 17)),
    2,
  )

function draw(all: Poster[]): Drawing {
  const height = HEAD + tallest(all.map(bodyOf)) + 14
  const posters = all.map((poster): Drawing => {
    const [title, body] = [label(poster.title, 19), bodyOf(poster)]
    const width = widest([title, body]) + 10
    return {
      width,
      height,
      shapes: [
        outlined(box(0, 0, width, height), 'pale-yellow'),
        outlined(box(0, 0, width, HEAD), 'pale-red'),
        centred(title, width / 2, HEAD / 2),
        centred(body, width / 2, (HEAD + height) / 2),
      ],
    }
  })
  return beside(posters, 8)
}

/** Up to three posters of shops. */
export const offer = defineFigure<Poster[]>(
  'offer',
  (all) => all.map(({ title, lines }) => `Cartaz: ${title}; ${lines.join(', ')}.`).join(' '),
  draw,
)
