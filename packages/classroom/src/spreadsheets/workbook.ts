import { Refusal } from '@fliperama/game-loop'
import { Unzip, UnzipInflate } from 'fflate'
import { MEGABYTE, pushInSlices } from '../files/packing.ts'
import { text } from '../text.ts'
import { sheetsOfOds } from './ods.ts'
import type { Parts, Purpose, Sheet } from './sheet.ts'
import { sheetsOfXlsx } from './xlsx.ts'

// Spreadsheet libraries unpack a whole file before anything can be counted, or do it in a worker that
// the page's policy forbids. Only the cells and the pictures are needed here.

const MOST_UNPACKED_MEGABYTES = 20

function joined(pieces: Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0))
  let at = 0
  for (const piece of pieces) {
    bytes.set(piece, at)
    at += piece.length
  }
  return bytes
}

/** The sizes that a ZIP declares may be lies, so what comes out is counted. */
function unzip(bytes: Uint8Array, wanted: string): Parts {
  const parts = new Map<string, Uint8Array[]>()
  let [declared, unpacked] = [0, 0]
  function checkSize(): void {
    if (Math.max(declared, unpacked) > MOST_UNPACKED_MEGABYTES * MEGABYTE)
      throw new Refusal(text.unpacksTooBig(MOST_UNPACKED_MEGABYTES, wanted), 'too-big')
  }
  const archive = new Unzip((file) => {
    declared += file.originalSize ?? 0
    checkSize()
    const name = file.name.toLowerCase().replaceAll('\\', '/')
    if (!/\.(xml|rels|png|jpe?g|gif|webp|bmp)$/.test(name)) return
    const pieces: Uint8Array[] = []
    parts.set(name, pieces)
    file.ondata = (error, piece) => {
      if (error) throw error
      unpacked += piece.length
      checkSize()
      pieces.push(piece)
    }
    file.start()
  })
  archive.register(UnzipInflate)
  pushInSlices(bytes, archive)
  return new Map([...parts].map(([name, pieces]) => [name, joined(pieces)]))
}

/** The visible sheets of an XLSX or ODS file. */
export function sheetsOf<Content>(bytes: Uint8Array, purpose: Purpose<Content>): Sheet<Content>[] {
  try {
    const parts = unzip(bytes, purpose.wanted)
    if (parts.has('xl/workbook.xml')) return sheetsOfXlsx(parts, purpose)
    const sheets = sheetsOfOds(parts, purpose)
    if (sheets.length > 0) return sheets
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(text.damagedWorkbook, 'damaged')
  }
  throw new Refusal(text.notAWorkbook(purpose.wanted), 'wrong-kind')
}
