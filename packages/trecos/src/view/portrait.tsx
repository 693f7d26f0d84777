import type { ReactNode } from 'react'
import { OUTLINE, trecoFigure } from './figures.ts'

export function Portrait({ level }: { level: number }): ReactNode {
  return (
    <svg className="trecos-portrait" viewBox="0 0 100 100" stroke={OUTLINE} aria-hidden="true">
      {trecoFigure(level).map(({ path, fill = 'none', line = 0 }) => (
        <path key={path} d={path} fill={fill} strokeWidth={line} />
      ))}
    </svg>
  )
}
