import type { Asking } from '@fliperama/game-loop'
import { Icon } from '@fliperama/ui'
import { type ReactNode, useSyncExternalStore } from 'react'
import { useDevice } from '../device.ts'
import { localVoice, onVoicesChanged, speak } from '../sound/reader.ts'
import css from './say-button.module.css'
import { speechOf } from './speech.ts'
import { text } from './text.ts'

/** Reads the question, or its lesson, again. It is there only where the device has a voice. */
export function SayButton({ asking }: { asking: Asking }): ReactNode {
  const hasVoice = useSyncExternalStore(onVoicesChanged, () => localVoice() !== undefined)
  const isSilenced = useDevice((device) => device.mutedByTeacher)
  if (!hasVoice || isSilenced) return null
  return (
    <button
      type="button"
      className={css.sayButton}
      aria-label={text.say}
      // The keyboard stays with the game.
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => speak(speechOf(asking)?.words)}
    >
      <Icon name="sound" />
    </button>
  )
}
