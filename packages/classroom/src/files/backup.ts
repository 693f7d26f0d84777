import { Refusal } from '@fliperama/game-loop'
import { type Backup, backup } from '../format.ts'
import { text } from '../text.ts'
import { decodeText } from './decode.ts'
import { seal, unseal } from './envelope.ts'

export const writeBackup = (data: Backup): string => seal('backup', data)

export function readBackup(bytes: Uint8Array): Backup {
  const data = unseal('backup', backup, decodeText(bytes))
  const owners = new Set(
    data.classes.flatMap(({ id, pupils }) => [
      `${id} null`,
      ...pupils.map((pupil) => `${id} ${pupil.id}`),
    ]),
  )
  if (!data.results.every(({ classId, pupilId }) => owners.has(`${classId} ${pupilId}`)))
    throw new Refusal(text.damaged)
  return data
}
