import { setForLink, setsForPage, writeSet } from '@fliperama/classroom'
import type { QuestionSet } from '@fliperama/curriculum'
import { saveAs } from '@fliperama/hosts'
import { Button } from '@fliperama/ui'
import { type ReactNode, useMemo } from 'react'
import { withMeta } from '../activities/markup.ts'
import { joined } from '../activities/query.ts'
import { Banner, Hint, useTask } from '../parts/index.ts'
import { text } from './text.ts'

// How an activity's sets reach pupils where there is no server.

/** Several sets, each small enough for a QR code, may be too much for one. */
const LONGEST_IN_A_QR = 1500

interface LinkedSets {
  /** What a link gains. Empty with no sets. */
  query: string
  fitsQr: boolean
  /** Whether any has its questions in the link. */
  carries: boolean
  /** Those that must go as files. */
  files: QuestionSet[]
}

function linkSets(sets: QuestionSet[]): LinkedSets {
  const links = sets.map(setForLink)
  const query = joined(...links.map(({ value }) => `set=${value}`))
  const files = sets.filter((_, at) => links[at]?.travels === 'file')
  const fitsQr = query.length <= LONGEST_IN_A_QR && links.every(({ travels }) => travels !== 'link')
  return { query, fitsQr, carries: files.length < sets.length, files }
}

export const useLinkedSets = (sets?: QuestionSet[]): LinkedSets =>
  useMemo(() => linkSets(sets ?? []), [sets])

/** The text of the single file, with any sets inside it. */
export async function withSets(singleFile: Blob, sets: QuestionSet[] = []): Promise<string> {
  const page = await singleFile.text()
  return sets.length > 0 ? withMeta(page, 'sets', setsForPage(sets)) : page
}

/** Resolves to the file's name. */
export const saveSetFile = async (set: QuestionSet): Promise<string> =>
  saveAs(text.fileTitle(set.title), 'json', await writeSet(set))

/** Says whether the link is enough, and gives the files that must go with it. */
export function SetsNotes({ fitsQr, carries, files }: LinkedSets): ReactNode {
  const { run, outcome } = useTask()
  return (
    <>
      {carries && <Hint>{text.travels[fitsQr ? 'qr' : 'link']}</Hint>}
      {files.map((set) => (
        <Banner key={set.id} tone="caution">
          <p>{text.travels.file(set.title)}</p>
          <Button
            look="main"
            icon="save"
            label={text.saveFile}
            onClick={() => run(async () => text.sentWithLink(await saveSetFile(set)))}
          />
        </Banner>
      ))}
      {files.length > 0 && outcome}
    </>
  )
}
