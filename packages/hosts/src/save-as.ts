import { localStamp } from '@fliperama/cabinet'
import { nameKey } from '@fliperama/classroom'
import { saveFile } from '@fliperama/ui'

const TYPES = {
  json: 'application/json',
  csv: 'text/csv;charset=utf-8',
  html: 'text/html',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  zip: 'application/zip',
}

/** `title` may hold anything that a user typed. Returns the file's name. */
export function saveAs(title: string, extension: keyof typeof TYPES, content: BlobPart): string {
  const words = nameKey(title).match(/[a-z0-9]+/g) ?? []
  const name = `${words.join('-').slice(0, 60)}-${localStamp()}.${extension}`
  saveFile(name, new Blob([content], { type: TYPES[extension] }))
  return name
}
