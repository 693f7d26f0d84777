import type { KeyboardEvent } from 'react'

const FOCUSABLE = 'a[href], button, input, select, textarea, summary, [tabindex]'

const tabStopsIn = (area: Element): HTMLElement[] =>
  [...area.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (stop) => stop.tabIndex >= 0 && !stop.matches(':disabled') && stop.getClientRects().length > 0,
  )

/** Makes Tab go round inside the element that handles the event. */
export function keepTabInside(event: KeyboardEvent<HTMLElement>): void {
  const stops = tabStopsIn(event.currentTarget)
  if (event.shiftKey) stops.reverse()
  const onward = event.shiftKey
    ? Node.DOCUMENT_POSITION_PRECEDING
    : Node.DOCUMENT_POSITION_FOLLOWING
  if (stops.some((stop) => (event.target as Node).compareDocumentPosition(stop) & onward)) return
  event.preventDefault()
  stops[0]?.focus()
}

/** Never on the link to the menu, where a stray Enter would throw the match away. */
export function focusToolbar(): void {
  document.querySelector<HTMLElement>('.toolbar .tool-pause:enabled, .toolbar .tool-help')?.focus()
}

/** Where the focus belongs in an area: its `data-focus` element, or its dialog, or itself. */
export function focusWithin(area: HTMLElement | null): void {
  const dialog = area?.querySelector<HTMLElement>('[role="dialog"]') ?? area
  const target = dialog?.querySelector<HTMLElement>('[data-focus]') ?? dialog
  target?.focus({ preventScroll: true })
}
