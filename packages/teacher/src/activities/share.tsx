import { reachOf } from '@fliperama/classroom'
import { saveAs } from '@fliperama/hosts'
import { Button } from '@fliperama/ui'
import { type ReactNode, useState } from 'react'
import { AddressForm } from '../data/address-form.tsx'
import { Card, Caution, CopyRow, Hint, Popup, Row, useTask } from '../parts/index.ts'
import { SetsNotes, useLinkedSets, withSets } from '../sets/sharing.tsx'
import { useLinkAddress, useTeacherData } from '../teacher-data.ts'
import { text as common } from '../text.ts'
import { withMeta } from './markup.ts'
import { hrefOf, type Plan } from './plan.ts'
import { Qr } from './qr.tsx'
import { joined } from './query.ts'
import css from './share.module.css'
import { text } from './text.ts'

export function Share({ title, plan }: { title: string; plan: Plan }): ReactNode {
  const { singleFile } = useTeacherData()
  const address = useLinkAddress()
  const [opened, setOpened] = useState<'qr' | 'address'>()
  const close = (): void => setOpened(undefined)
  const { run, outcome } = useTask()
  const href = hrefOf(plan)
  const linked = useLinkedSets(plan.sets)
  const [link, reach] = [joined(address + href, linked.query), reachOf(address)]
  const caution = reach !== 'anywhere' && <Caution>{text.reach[reach]}</Caution>

  async function saveForUsb(): Promise<string> {
    const page = withMeta(await withSets(await singleFile(), plan.sets), 'start', href)
    return text.usbSaved(saveAs(text.usbTitle(title), 'html', page))
  }

  return (
    <Card title={text.share}>
      {linked.fitsQr && <Qr className={css.qr} link={link} />}
      {!linked.query && <p data-only="paper">{link}</p>}
      <CopyRow label={text.link} link={link}>
        {linked.fitsQr && (
          <Button look="main" icon="expand" label={text.project} onClick={() => setOpened('qr')} />
        )}
      </CopyRow>
      <SetsNotes {...linked} />
      {caution || <Hint>{text.reach[reach]}</Hint>}
      <Row data-only="screen">
        {reach !== 'anywhere' && (
          <Button label={text.setAddress} onClick={() => setOpened('address')} />
        )}
        <Button icon="save" label={text.forUsb} onClick={() => run(saveForUsb)} />
      </Row>
      {outcome}
      {opened === 'address' && (
        <Popup title={text.setAddress} onClose={close}>
          <AddressForm onDone={close} />
        </Popup>
      )}
      {opened === 'qr' && linked.fitsQr && (
        <Popup title={title} className={css.projected} onClose={close}>
          <Qr link={link} />
          <div>
            <p>{text.scan}</p>
            {!linked.query && <p className={css.address}>{link}</p>}
            {caution}
            <Button label={common.close} onClick={close} />
          </div>
        </Popup>
      )}
    </Card>
  )
}
