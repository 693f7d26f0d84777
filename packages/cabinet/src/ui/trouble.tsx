import { Refusal } from '@fliperama/game-loop'
import { Component, type ReactNode } from 'react'
import { BadSetting } from '../link.ts'
import { LoadFailure } from '../load-game.ts'
import { text } from '../text.ts'
import { Notice } from './notice.tsx'

export interface Exits {
  menuHref?: string
  /** Asks the page to change its link's query, such as when the player picks other settings. */
  onQuery(query: string): void
}

export function Trouble({ error, menuHref, onQuery }: Exits & { error: unknown }): ReactNode {
  const known = error instanceof Refusal
  let wayOut: ReactNode
  if (error instanceof BadSetting) {
    wayOut = (
      <button type="button" className="button" onClick={() => onQuery(error.defaultsQuery)}>
        {text.playDefaults}
      </button>
    )
  } else if (error instanceof LoadFailure || !known) {
    // A whole reload, because browsers remember an import that failed.
    wayOut = (
      <button type="button" className="button" onClick={() => location.reload()}>
        {text.retry}
      </button>
    )
  }
  return (
    <Notice
      title={error instanceof BadSetting ? text.badLink : text.trouble}
      message={known ? error.message : text.crashed}
      menuHref={menuHref}
    >
      {wayOut}
    </Notice>
  )
}

interface BoundaryProps {
  onError(error: unknown): void
  children: ReactNode
}

/** React catches render errors only in a class. */
export class Boundary extends Component<BoundaryProps, { failed: boolean }> {
  override state = { failed: false }

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true }
  }

  override componentDidCatch(error: unknown): void {
    this.props.onError(error)
  }

  override render(): ReactNode {
    return this.state.failed ? null : this.props.children
  }
}
