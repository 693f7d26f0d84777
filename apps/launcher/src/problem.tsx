import type { ReactNode } from 'react'

/** As a ref: the menu's messages appear at its very foot, which may be off the screen. */
export const bringIntoSight = (note: HTMLElement | null): void =>
  note?.scrollIntoView({ block: 'nearest' })

export function Problem({ message }: { message: string }): ReactNode {
  return (
    <p key={message} ref={bringIntoSight} className="problem" role="alert">
      {message}
    </p>
  )
}
