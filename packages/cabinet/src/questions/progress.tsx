import type { ReactNode } from 'react'
import type { Session } from '../view.ts'

export function Progress({ children }: { session: Session; children?: ReactNode }): ReactNode {
  return children
}
