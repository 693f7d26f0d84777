import { JSONParser } from '@streamparser/json'
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate'
import type { Gradebook } from '../gradebook.ts'
import type { Backup } from '../saved-set.ts'
import type { FiledRecord, SchoolClass } from '../schemas.ts'
import { checkFileSize, damaged, FORMATS, openEnvelope, upgraded, writeFile } from './envelope.ts'
import { checksum } from './packing.ts'

// A backup may hold years of results. Parsed all at once, they would fill an old computer's memory.

const SLICE_BYTES = 256 * 1024

/** The parser drops U+FEFF, which is invisible, and the checksum would then fail. */
const jsonOf = (data: object): string => JSON.stringify(data).replaceAll('\ufeff', '')

function ownedBy(classes: SchoolClass[]): (record: FiledRecord) => boolean {
  const owners = new Set(
    classes.flatMap(({ id, pupils }) => [null, ...pupils].map((one) => `${id} ${one?.id}`)),
  )
  return ({ classId, pupilId }) => owners.has(`${classId} ${pupilId ?? undefined}`)
}

async function* piecesOf(
  gradebook: Pick<Gradebook, 'read' | 'resultsAfter' | 'sets' | 'set'>,
  backedUpAt: number,
): AsyncGenerator<string> {
  const { desk, classes } = await gradebook.read()
  const isOwned = ownedBy(classes)
  yield jsonOf({ desk: { ...desk, backedUpAt }, classes, sets: [] }).slice(0, -2)
  let between = ''
  for (const { id } of await gradebook.sets()) {
    // Another tab may have moved it to an account since.
    const saved = await gradebook.set(id)
    if (saved) yield between + jsonOf(saved)
    if (saved) between = ','
  }
  yield '],"results":['
  let [page, comma] = [await gradebook.resultsAfter(''), '']
  while (page.length > 0) {
    // A pupil may have been added since the classes were read.
    const json = jsonOf(page.filter(isOwned)).slice(1, -1)
    if (json) yield comma + json
    if (json) comma = ','
    page = await gradebook.resultsAfter((page.pop() as FiledRecord).id)
  }
  yield ']}'
}

export const writeBackup = (...from: Parameters<typeof piecesOf>): Promise<Blob> =>
  writeFile('backup', piecesOf(...from))

/** The file's JSON, if it is JSON. Its results are taken out, and kept deflated in pages. */
async function parseInSlices(file: Blob): Promise<{ json: unknown; pages: Uint8Array[] }> {
  const parser = new JSONParser({ paths: ['$', '$.data.results.*'] })
  const [results, pages]: [unknown[], Uint8Array[]] = [[], []]
  let json: unknown
  parser.onValue = ({ value, parent }) => {
    if (Array.isArray(parent)) results.push(parent.pop())
    else json = value
  }
  for (let from = 0; from < file.size; from += SLICE_BYTES) {
    const slice = await file.slice(from, from + SLICE_BYTES).arrayBuffer()
    try {
      parser.write(new Uint8Array(slice))
    } catch {
      return { json: undefined, pages }
    }
    if (results.length > 0)
      pages.push(deflateSync(strToU8(JSON.stringify(results.splice(0))), { level: 1 }))
  }
  return { json, pages }
}

/** Checks the whole file before giving any of it. Its results are parsed again as they are used. */
export async function readBackup(file: Blob): Promise<Required<Backup> & { count: number }> {
  checkFileSize('backup', file)
  const { json, pages } = await parseInSlices(file)
  const start = await file.slice(0, 1000).text()
  const { version, check, data } = openEnvelope('backup', json, start)
  const { desk, classes, sets = [] } = upgraded(FORMATS.backup, data, version)

  const textOf = (page: Uint8Array): string => strFromU8(inflateSync(page))
  const recordsIn = (page: string): FiledRecord[] =>
    upgraded(FORMATS.backup, { desk: {}, classes: [], results: JSON.parse(page) }, version).results
  function* records(): Generator<FiledRecord> {
    for (const page of pages) yield* recordsIn(textOf(page))
  }

  const [head, tail] = JSON.stringify(data).split('"results":[')
  const isOwned = ownedBy(classes)
  let [sum, count] = [checksum(`${head}"results":[`), 0]
  for (const page of pages) {
    const content = textOf(page)
    const results = recordsIn(content)
    if (!results.every(isOwned)) throw damaged()
    sum = checksum(`${count > 0 ? ',' : ''}${content.slice(1, -1)}`, sum)
    count += results.length
  }
  if (checksum(tail ?? '', sum) !== check) throw damaged()
  return { desk, classes, sets, results: { [Symbol.iterator]: records }, count }
}
