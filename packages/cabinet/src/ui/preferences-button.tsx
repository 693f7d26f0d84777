import { Button } from '@fliperama/ui'
import { type ReactNode, useState } from 'react'
import { text } from '../text.ts'
import { PreferencesPanel } from './lazy.ts'

/** For a page with no game on it. */
export function PreferencesButton(): ReactNode {
  const [open, setOpen] = useState(false)
  return (
    <>
      <Button icon="preferences" label={text.preferences} onClick={() => setOpen(true)} />
      {open && <PreferencesPanel overPage onClose={() => setOpen(false)} />}
    </>
  )
}
