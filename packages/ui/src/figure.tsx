import type { Figure as FigureData, Ink, Shape } from '@fliperama/curriculum'
import { type CSSProperties, type ReactNode, useId, useMemo } from 'react'
import css from './figure.module.css'

type Path = Extract<Shape, { path: string }>

/** How far the middle of a digit is above its baseline, in ems. */
const DIGIT_MIDDLE = 0.35

/** Each is drawn on a tile of 8 by 8. */
const TEXTURES = {
  stripes: <path className={css.stripes} d="M-2 2l4-4M0 8l8-8M6 10l4-4" />,
  dots: <path className={css.dots} d="M2 2h.1M6 6h.1" />,
}

const colourOf = (ink?: Ink): string => (ink ? `var(--ink-${ink})` : 'none')

function Line({
  path,
  fill,
  stroke,
  width = 1.5,
  dashed,
}: Omit<Path, 'fill'> & { fill: string }): ReactNode {
  return (
    <path
      d={path}
      strokeWidth={width}
      strokeDasharray={dashed ? `${width * 2} ${width * 2.5}` : undefined}
      style={{ fill, stroke: colourOf(stroke) }}
    />
  )
}

function Textured({ shape, children }: { shape: Path; children: ReactNode }): ReactNode {
  const id = useId()
  return (
    <>
      <pattern id={id} width={8} height={8} patternUnits="userSpaceOnUse">
        <rect x={-1} y={-1} width={10} height={10} style={{ fill: colourOf(shape.fill) }} />
        {children}
      </pattern>
      <Line {...shape} fill={`url(#${id})`} />
    </>
  )
}

function drawn(shape: Shape, key: number): ReactNode {
  if ('shapes' in shape) {
    const { x, y, scale = 1, turn = 0, mirrored, faded } = shape
    const transform = `translate(${x} ${y}) scale(${mirrored ? -scale : scale} ${scale}) rotate(${turn})`
    return (
      <g key={key} transform={transform} opacity={faded && 0.45}>
        {shape.shapes.map(drawn)}
      </g>
    )
  }
  if ('text' in shape) {
    const { text, x, y, size, fill = 'ink' } = shape
    return (
      <text
        key={key}
        x={x}
        y={y + size * DIGIT_MIDDLE}
        fontSize={size}
        style={{ fill: colourOf(fill) }}
      >
        {text}
      </text>
    )
  }
  return shape.texture ? (
    <Textured key={key} shape={shape}>
      {TEXTURES[shape.texture]}
    </Textured>
  ) : (
    <Line key={key} {...shape} fill={colourOf(shape.fill)} />
  )
}

interface Props {
  figure: FigureData
  /** May set any width, height or limit: the drawing keeps its shape and is centred in that box. */
  className?: string
  /** Over the drawing, in its units. */
  children?: ReactNode
}

export function Figure({ figure, className = '', children }: Props): ReactNode {
  const { width, height, margin, shapes } = useMemo(() => {
    const drawing = figure.draw()
    // A large drawing is shown smaller, so its margin grows to look the same.
    const margin = Math.max(6, drawing.width / 32, drawing.height / 20)
    return {
      margin,
      width: drawing.width + 2 * margin,
      height: drawing.height + 2 * margin,
      shapes: drawing.shapes.map(drawn),
    }
  }, [figure])
  return (
    <svg
      role="img"
      aria-label={figure.alt}
      className={`${css.figure} ${className}`}
      viewBox={`0 0 ${width} ${height}`}
      style={{ '--units': width } as CSSProperties}
    >
      <rect className={css.card} width={width} height={height} rx={margin * 1.2} />
      <g transform={`translate(${margin} ${margin})`}>
        {figure.src && (
          <image href={figure.src} width={width - 2 * margin} height={height - 2 * margin} />
        )}
        {shapes}
        {children}
      </g>
    </svg>
  )
}
