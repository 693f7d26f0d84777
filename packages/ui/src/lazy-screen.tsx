import { type ComponentType, lazy, type ReactNode, Suspense, useState } from 'react'
import { Button } from './button.tsx'
import { Notice } from './notice.tsx'
import { reloadOnce } from './reload-once.ts'
import { text } from './text.ts'

function NotLoaded({ onClose }: { onClose?(): void }): ReactNode {
  return (
    <Notice title={text.notLoaded} message={text.notLoadedWhy}>
      <Button
        look="main"
        label={onClose ? text.back : text.retry}
        onClick={onClose ?? (() => location.reload())}
      />
    </Notice>
  )
}

/** A part that is downloaded when it is shown, or earlier by `fetch`. It may reload the page to find its files. */
export function lazyScreen<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  { mayReload = true } = {},
): { (props: Props): ReactNode; fetch(): void } {
  let fetched: ComponentType<Props> | undefined
  const Awaited = lazy<ComponentType<Props>>(async () => {
    try {
      return { default: await load() }
    } catch (error) {
      console.error(error)
      if (mayReload && (await reloadOnce())) await new Promise(() => {})
      return { default: NotLoaded }
    }
  })
  // biome-ignore lint/correctness/noComponentHookFactories: it is called once for each part, as its module loads
  function Screen(props: Props): ReactNode {
    // `lazy` leaves a gap for a moment, even when the download is over.
    const [Part] = useState(() => fetched ?? Awaited)
    return (
      <Suspense>
        <Part {...props} />
      </Suspense>
    )
  }
  Screen.fetch = (): void => {
    load().then(
      (part) => {
        fetched = part
      },
      () => {},
    )
  }
  return Screen
}
