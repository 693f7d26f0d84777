import { useSession } from '@fliperama/cabinet'
import type { ReactNode } from 'react'
import css from './garage.module.css'
import { chosenPaint, PAINTS } from './paints.ts'
import type { TrainingProps } from './scene-state.ts'
import { mapText } from './text.ts'

const CAR = 'M1 14v-4l5-1.5L10 4h9l4 4.5 6 1.5v4z'

interface Props extends TrainingProps {
  mastered: number[]
  /** Whether this race can earn a colour. If not, only those already earned are shown. */
  earns: boolean
}

export function Garage({ session, mastered, earns }: Props): ReactNode {
  const worn = useSession(session, ({ player }) => chosenPaint(player?.outfit, mastered))
  if (!earns && mastered.length === 0) return null
  return (
    <fieldset className={css.garage}>
      <legend>
        {mapText.garage} {earns && <small>{mapText.garageHow}</small>}
      </legend>
      {PAINTS.map(({ name: colour, body }, table) => {
        const owned = table === 0 || mastered.includes(table)
        if (!owned && !earns) return null
        const name = owned ? colour : mapText.locked(colour, table)
        return (
          <button
            key={body}
            type="button"
            title={name}
            aria-label={name}
            aria-pressed={table === worn}
            disabled={!owned}
            style={{ color: body }}
            onClick={() => session.dress(String(table))}
          >
            <svg viewBox="0 2 30 16" aria-hidden="true">
              <path d={CAR} />
              <circle cx="8" cy="14" r="3" />
              <circle cx="22" cy="14" r="3" />
            </svg>
            {table > 0 && <span>×{table}</span>}
          </button>
        )
      })}
    </fieldset>
  )
}
