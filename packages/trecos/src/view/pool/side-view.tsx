import { arcadeFont, type Session, Sketch } from '@fliperama/cabinet'
import { type ComponentProps, type ReactNode, useMemo } from 'react'
import { bombDepth, isUnhurt, type Pool, type Treco } from '../../rules/pool/pool.ts'
import { FLOOR_LEVEL } from '../../rules/tuning.ts'
import { text } from '../../text.ts'
import { body, bomb, FACES, OUTLINE, PROPS, paintFigure, type Stroke } from './figures.ts'
import { blendOf, bombColour, cssColour, type Look, type Looks, RED } from './looks.ts'
import css from './side-view.module.css'

const LEVELS = Array.from({ length: FLOOR_LEVEL }, (_, level) => level)
/** More bombs than this would only cover one another. */
const MOST_BOMBS = 100

function paintAt(
  brush: CanvasRenderingContext2D,
  x: number,
  y: number,
  side: number,
  strokes: Stroke[],
  label?: number,
): void {
  brush.save()
  brush.translate(x - side / 2, y - side / 2)
  brush.scale(side / 100, side / 100)
  paintFigure(brush, strokes)
  brush.fillStyle = OUTLINE
  if (label !== undefined) brush.fillText(String(label), 50, 76, 68)
  brush.restore()
}

type Painter<State> = ComponentProps<typeof Sketch<State>>['draw']

/** How a treco is drawn from the side. */
type Profile = { strokes: Stroke[] } & Pick<Look, 'number' | 'marked'>

export function painterOf<State extends Pool>(
  profileOf: (state: State, treco: Treco) => Profile,
  levelColours: readonly number[],
): Painter<State> {
  return (brush, { width, height }, frame) => {
    const pool = blendOf(frame)
    const row = height / FLOOR_LEVEL
    const side = Math.min(row * 0.9, width * 0.19)
    const across = (x: number): number => side / 2 + x * (width - side)
    brush.font = arcadeFont(48)
    brush.textAlign = 'center'

    for (const treco of pool.trecos) {
      const { strokes, number, marked } = profileOf(frame.current, treco)
      const at = [across(treco.x), (treco.level + 0.5) * row] as const
      paintAt(brush, ...at, side, strokes, number)
      if (marked) paintAt(brush, ...at, side * 1.2, PROPS.reticle)
    }

    const bombSide = Math.max(14, side * 0.6)
    const stride = Math.ceil(pool.bombs.length / MOST_BOMBS)
    for (const sinking of pool.bombs.filter((_, index) => index % stride === 0)) {
      const depth = bombDepth(sinking, pool)
      const [x, y] = [across(sinking.x), Math.max(bombSide / 2, depth * row)]
      brush.fillStyle = 'rgba(255, 255, 255, 0.45)'
      brush.fillRect(x - 1, 0, 2, y)
      paintAt(brush, x, y, bombSide, bomb(cssColour(bombColour(levelColours, depth))))
    }
  }
}

function profileOf(look: Look, treco: Treco): Profile {
  const colour = cssColour(isUnhurt(treco) ? look.colour : RED)
  return { ...look, strokes: [...body(look.shape, colour), ...FACES[look.face].open] }
}

interface Props<State extends Pool> {
  session: Omit<Session<State>, 'act'>
  looks: Looks<State>
}

/** The five levels as rows, with every treco and bomb at its place from left to right. */
export function SideView<State extends Pool>({ session, looks }: Props<State>): ReactNode {
  const draw = useMemo(
    () =>
      painterOf<State>(
        (state, treco) => profileOf(looks.of(state, treco), treco),
        looks.levelColours,
      ),
    [looks],
  )
  return (
    <figure className={css.sideView} aria-label={text.sideView}>
      <div className={css.levels}>
        {LEVELS.map((level) => (
          <span key={level}>{level}</span>
        ))}
      </div>
      <div className={css.water}>
        <Sketch session={session} draw={draw} />
      </div>
      <div className={css.points}>
        {looks.levelPoints?.map((value) => (
          <span key={value} data-earns={value > 0}>
            {text.points(value)}
          </span>
        ))}
      </div>
    </figure>
  )
}
