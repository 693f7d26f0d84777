import type { ReactNode } from 'react'
import { text } from '../text.ts'

const LOW_FUEL_PERCENT = 25

export function Meter({ percent, children }: { percent: number; children?: ReactNode }): ReactNode {
  return (
    <span className="race-meter">
      <span style={{ width: `${percent}%` }} />
      {children}
    </span>
  )
}

export function FuelAndPoints({ fuel, points }: { fuel: number; points: number }): ReactNode {
  return (
    <>
      <p className="race-card race-fuel" data-low={fuel <= LOW_FUEL_PERCENT}>
        {text.fuel} <strong>{`${fuel}%`}</strong>
        <Meter percent={fuel} />
      </p>
      <p className="race-card race-points">
        {text.points} <strong>{points}</strong>
      </p>
    </>
  )
}
