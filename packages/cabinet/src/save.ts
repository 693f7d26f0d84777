import { type Recording, serializeRecording } from '@fliperama/game-loop'
import { localTime } from './local-time.ts'

/** Old browsers read the blob only after the player has chosen a folder. */
const KEEP_BLOB_MS = 60_000

export const localStamp = (): string =>
  localTime().toISOString().slice(0, 16).replace('T', '-').replace(':', 'h')

export function saveFile(name: string, file: Blob): void {
  const link = document.createElement('a')
  link.href = URL.createObjectURL(file)
  link.download = name
  link.click()
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_BLOB_MS)
}

export function saveRecording(recording: Recording): void {
  const file = new Blob([serializeRecording(recording)], { type: 'application/json' })
  saveFile(`${recording.game}-${localStamp()}.json`, file)
}
