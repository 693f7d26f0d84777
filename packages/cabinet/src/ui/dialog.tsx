import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react'

interface Props {
  label: string
  className?: string
  /** Space is a game key, and a player may still be hammering it when the dialog opens. */
  ignoreSpace?: 'while-opening' | 'always'
  onEscape?(): void
  children: ReactNode
}

/**
 * A panel over the game, which leaves the toolbar in reach. It focuses its `data-focus` element, or
 * else itself. While it fades in it takes no clicks: those were meant for the game.
 */
export function Dialog(props: Props): ReactNode {
  const { label, className = '', ignoreSpace = 'while-opening', onEscape, children } = props
  const ref = useRef<HTMLDivElement>(null)
  const [opening, setOpening] = useState(true)

  useEffect(() => {
    const fades = ref.current?.getAnimations() ?? []
    Promise.allSettled(fades.map(({ finished }) => finished)).then(() => setOpening(false))
  }, [])

  useEffect(() => {
    const opener = document.activeElement
    const target = ref.current?.querySelector<HTMLElement>('[data-focus]') ?? ref.current
    target?.focus({ preventScroll: true })
    return () => {
      const focusWasLost = document.activeElement === document.body
      if (focusWasLost && opener instanceof HTMLElement) opener.focus({ preventScroll: true })
    }
  }, [])

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Escape' && onEscape) {
      // Closing resumes the game, which must not get the same key.
      event.stopPropagation()
      onEscape()
    }
    if (event.key !== ' ') return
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
        data-opening={opening}
        onKeyDown={onKeyDown}
      >
        {children}
      </div>
    </div>
  )
}
