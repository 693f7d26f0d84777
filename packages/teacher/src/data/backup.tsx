import { readBackup, writeBackup } from '@fliperama/classroom'
import { saveAs } from '@fliperama/hosts'
import { Button, type ButtonProps, FileButton } from '@fliperama/ui'
import type { ReactNode } from 'react'
import { namesakeNotes } from '../classes/namesake-notes.ts'
import { Banner, Card, Hint, Row, Summary, type Tasks, useTask } from '../parts/index.ts'
import { reloadGradebook } from '../queries.ts'
import { type TeacherData, useHasWork, useTeacherData } from '../teacher-data.ts'
import { text } from './text.ts'

const OVERDUE_MS = 7 * 86_400_000

function DownloadButton({ look, run }: Pick<ButtonProps, 'look'> & Pick<Tasks, 'run'>): ReactNode {
  const { gradebook, changeSettings } = useTeacherData()
  async function download(): Promise<string> {
    const backedUpAt = Date.now()
    const name = saveAs(text.fileTitle, 'json', await writeBackup(gradebook, backedUpAt))
    // With a full disk the date is lost, and the file is not.
    await changeSettings({ backedUpAt }).catch(() => {})
    return text.downloaded(name)
  }
  return <Button look={look} icon="save" label={text.download} onClick={() => run(download)} />
}

async function restore({ gradebook, settings, classes }: TeacherData, file: File): Promise<string> {
  const backup = await readBackup(file)
  const added = await gradebook.restore(backup).finally(reloadGradebook)
  const bringsPin = Boolean(backup.desk.pin && !settings.pin)
  const restored = text.restored(backup.classes.length, backup.count, added, bringsPin)
  const sets = backup.sets.filter(({ erased }) => !erased).length
  const notes = [
    ...(sets > 0 ? [text.setsRestored(sets)] : []),
    ...namesakeNotes(classes, backup.classes),
  ]
  return [restored, ...notes].join(' ')
}

/** Wherever the teacher passes often. It turns yellow after a week. */
export function BackupReminder(): ReactNode {
  const { backedUpAt } = useTeacherData().settings
  const { run, outcome } = useTask()
  const isOverdue = Date.now() - (backedUpAt ?? 0) > OVERDUE_MS
  if (!useHasWork()) return null
  return (
    <Banner tone={isOverdue ? 'caution' : 'hint'} data-only="screen">
      <p>{text.lastBackup(backedUpAt)}</p>
      <DownloadButton run={run} />
      {outcome}
    </Banner>
  )
}

export function BackupCard(): ReactNode {
  const data = useTeacherData()
  const { run, outcome } = useTask()
  return (
    <Card title={text.backup}>
      <Summary>{text.lastBackup(data.settings.backedUpAt)}</Summary>
      <p>{text.backupWhy}</p>
      <Row>
        <DownloadButton look="main" run={run} />
        <FileButton label={text.restore} onFiles={([file]) => run(() => restore(data, file))} />
      </Row>
      {outcome}
      <Hint>{text.restoreHow}</Hint>
    </Card>
  )
}
