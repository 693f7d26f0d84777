import { Cabinet, type CabinetProps, type SendProps } from '@fliperama/cabinet'
import { lazyScreen } from '@fliperama/ui'
import type { ReactNode } from 'react'
import { onDevice } from './device/device-cabinet.tsx'
import { embedHost } from './embed/embed-host.ts'
import { scormHref } from './page.ts'
import { WithSets } from './sets/with-sets.tsx'
import { keepMark } from './storage/sender.ts'

const Lab = lazyScreen(async () => (await import('./lab/lab.tsx')).Lab)
const Homework = lazyScreen(async () => (await import('./homework/homework.tsx')).Homework)
const Scorm = lazyScreen(async () => (await import('./scorm/scorm.tsx')).Scorm)
const loadSend = async () =>
  (await Promise.all([import('./homework/send.tsx'), keepMark()]))[0].Send
// A reload would lose the match that is about to be sent.
const Send = lazyScreen(loadSend, { mayReload: false })

/** The game alone, for another site's frame. */
const EMBEDDED = { hostFor: embedHost, menuHref: undefined, send: undefined, assigned: true }

type Props = Omit<CabinetProps, 'hostFor'>

function Hosted(props: Props): ReactNode {
  if (scormHref) return <Scorm game={props.game} query={props.query} />
  const parameters = new URLSearchParams(props.query)
  const [place, isEmbedded] = [parameters.get('place'), parameters.get('embed') === 'true']
  const send = (panel: SendProps): ReactNode => <Send {...panel} game={props.game} />
  const cabinet = { ...props, ...onDevice, send, ...(isEmbedded && EMBEDDED) }
  // Homework is sent by hand in a frame too, since the site around it may not listen.
  if (place === 'home') return <Homework {...cabinet} />
  return place === 'lab' && !isEmbedded ? <Lab {...cabinet} /> : <Cabinet {...cabinet} />
}

/** A game under the host that its page and its link ask for. */
export const Play = (props: Props): ReactNode => (
  <WithSets {...props}>
    <Hosted {...props} />
  </WithSets>
)
