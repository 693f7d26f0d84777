import type { ReactNode } from 'react'

const bringIntoSight = (note: HTMLElement | null): void =>
  note?.scrollIntoView({ block: 'nearest' })

export function Problem({ message }: { message: string }): ReactNode {
  return (
    <p key={message} ref={bringIntoSight} className="problem" role="alert">
      {message}
    </p>
  )
}
