import { useEffect, useEffectEvent } from 'react'

/**
 * Repeats the binding of an arrow that is held, since a ruler has many marks.
 * One that was already down is still steering the game.
 */
export function useHeldArrow(bindings: Record<string, () => void>): void {
  const repeat = useEffectEvent((name: string) => bindings[name]?.())
  useEffect(() => {
    let pressed = ''
    function onKeyDown({ key, repeat: isHeld }: KeyboardEvent): void {
      if (!isHeld) pressed = key
      else if (key === pressed && key.startsWith('Arrow')) repeat(key.toLowerCase())
    }
    window.addEventListener('keydown', onKeyDown)
    return () => window.removeEventListener('keydown', onKeyDown)
  }, [])
}
