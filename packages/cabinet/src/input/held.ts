import { useEffect, useState } from 'react'
import { keyNames } from './keys.ts'

/** Controls that act for as long as a key or a finger holds them. */
export interface Held<Control> {
  /** `source` is the key's code or the pointer's id: two sources can hold one control. */
  press(source: string | number, control: Control): void
  release(source: string | number): void
  releaseAll(): void
  /** What is held now, or was at any moment since the last call, so that the shortest tap counts. */
  take(): Set<Control>
}

export function createHeld<Control>(onPress?: (control: Control) => void): Held<Control> {
  const down = new Map<string | number, Control>()
  const tapped = new Set<Control>()
  return {
    press(source, control) {
      if (down.get(source) === control) return
      tapped.add(control)
      down.set(source, control)
      onPress?.(control)
    },
    release: (source) => void down.delete(source),
    releaseAll() {
      down.clear()
      tapped.clear()
    },
    take() {
      const controls = new Set([...down.values(), ...tapped])
      tapped.clear()
      return controls
    },
  }
}

/**
 * `controlByCode` must be a constant. Everything is let go on blur and when `active` ends.
 * `onPress` hears every press, even two in one frame. Only the first one given is used.
 */
export function useHeld<Control>(
  active: boolean,
  controlByCode: Record<string, Control>,
  onPress?: (control: Control) => void,
): Held<Control> {
  const [held] = useState(() => createHeld(onPress))
  useEffect(() => {
    if (!active) return
    const listening = new AbortController()
    const options = { signal: listening.signal }
    function onKeyDown(event: KeyboardEvent): void {
      const control = controlByCode[event.code]
      if (control === undefined || keyNames(event).length === 0) return
      event.preventDefault()
      held.press(event.code, control)
      // The player is back in the game, where Space must not press the last button that had focus.
      if (event.target instanceof HTMLButtonElement) event.target.blur()
    }
    window.addEventListener('keydown', onKeyDown, options)
    window.addEventListener('keyup', (event) => held.release(event.code), options)
    window.addEventListener('blur', held.releaseAll, options)
    return () => {
      listening.abort()
      held.releaseAll()
    }
  }, [active, controlByCode, held])
  return held
}
