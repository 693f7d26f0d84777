import { giveFocus } from '@fliperama/ui'
import { type RefObject, useRef } from 'react'
import { useKeys } from '../input/keys.ts'

/** The arrows take the focus round the buttons of the element that gets this ref. */
export function useWalk(active: boolean): RefObject<HTMLDivElement | null> {
  const group = useRef<HTMLDivElement>(null)
  function move(step: number): void {
    const buttons = [...(group.current?.querySelectorAll('button') ?? [])]
    const at = buttons.indexOf(document.activeElement as HTMLButtonElement)
    giveFocus(buttons[at < 0 ? 0 : (at + step + buttons.length) % buttons.length])
  }
  const [back, forth] = [() => move(-1), () => move(1)]
  useKeys(active, { arrowleft: back, arrowup: back, arrowright: forth, arrowdown: forth })
  return group
}
