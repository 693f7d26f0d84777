import { type KeyboardEvent, type ReactNode, useEffect, useRef } from 'react'

interface Props {
  label: string
  className?: string
  /** Space is a game key, and a player may still be hammering it when the dialog opens. */
  ignoreSpace?: 'while-opening' | 'always'
  children: ReactNode
}

/**
 * A panel over the game, which leaves the toolbar in reach. It focuses its `data-focus` element, or
 * else itself. While it fades in it takes no clicks (see its CSS): those were meant for the game.
 */
export function Dialog(props: Props): ReactNode {
  const { label, className = '', ignoreSpace = 'while-opening', children } = props
  const ref = useRef<HTMLDivElement>(null)

  useEffect(() => {
    const opener = document.activeElement
    const target = ref.current?.querySelector<HTMLElement>('[data-focus]') ?? ref.current
    target?.focus({ preventScroll: true })
    return () => {
      const focusWasLost = document.activeElement === document.body
      if (focusWasLost && opener instanceof HTMLElement) opener.focus({ preventScroll: true })
    }
  }, [])

  function guardSpace(event: KeyboardEvent<HTMLElement>): void {
    if (event.key !== ' ') return
    const opening = event.currentTarget.getAnimations().length > 0
    if (opening || event.repeat || ignoreSpace === 'always') event.preventDefault()
  }

  return (
    <div className="backdrop">
      <div
        ref={ref}
        role="dialog"
        aria-label={label}
        tabIndex={-1}
        className={`dialog ${className}`}
        onKeyDown={guardSpace}
      >
        {children}
      </div>
    </div>
  )
}
