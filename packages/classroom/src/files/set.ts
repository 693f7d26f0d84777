import {
  checkSet,
  editionOf,
  type QuestionSet,
  type SetQuestion,
  setFormat,
} from '@fliperama/curriculum/sets'
import { parseJson, Refusal } from '@fliperama/game-loop'
import * as v from 'valibot'
import { text } from '../text.ts'
import { checkFileSize, damaged, openEnvelope, upgraded, writeFile } from './envelope.ts'
import { checksum, pack, unpack } from './packing.ts'

// A set on its way to a pupil or a colleague, with its current questions alone. See docs/formats.md.

/** In letters of the `set` parameter. A denser QR is not read from the back of a classroom. */
const LONGEST = { qr: 1100, link: 6000 }
const MOST_UNPACKED_KILOBYTES = 200

/** What a link's `set` parameter says. Without `set`, the questions come as a file. */
export interface SetInLink {
  id: string
  title: string
  edition: string
  set?: QuestionSet
}

const asRow = ({ kind, text, right, wrong, ...more }: SetQuestion): unknown[] => [
  kind,
  text,
  right,
  wrong,
  more,
]

const row = v.pipe(
  v.tuple([v.unknown(), v.unknown(), v.unknown(), v.unknown(), v.looseObject({})]),
  v.transform(([kind, text, right, wrong, more]) => ({ ...more, kind, text, right, wrong })),
)
/** Its id, its title, and its questions or else its edition. */
const packedSet = v.tuple([v.string(), v.string(), v.union([v.array(row), v.string()])])

function sealed(data: unknown): string {
  const body = `${setFormat.version}.${pack(data)}`
  return `${body}.${checksum(body)}`
}

/**
 * `value` goes in a link as `set=`, beside `skills=<id>`, once for each set. The link then fits a QR
 * code, or only a message, or needs the set's file to go with it.
 */
export function setForLink(set: QuestionSet): { value: string; travels: 'qr' | 'link' | 'file' } {
  const { id, title, questions } = set
  const whole = [id, title, questions.map(asRow)]
  const mayFit = JSON.stringify(whole).length <= MOST_UNPACKED_KILOBYTES * 1000
  const value = mayFit ? sealed(whole) : undefined
  if (value && value.length <= LONGEST.link)
    return { value, travels: value.length <= LONGEST.qr ? 'qr' : 'link' }
  return { value: sealed([id, title, editionOf(set)]), travels: 'file' }
}

export function readSetInLink(value: string): SetInLink {
  const cut = new Refusal(text.setLinkCut, 'damaged')
  const [version, packed = '', check] = value.split('.')
  if (check !== checksum(`${version}.${packed}`)) throw cut
  if (Number(version) > setFormat.version) throw new Refusal(text.newer, 'newer')
  const json = unpack(packed, MOST_UNPACKED_KILOBYTES * 1000)
  if (!json) throw new Refusal(text.setLinkTooBig(MOST_UNPACKED_KILOBYTES), 'too-big')
  const { success, output } = v.safeParse(packedSet, parseJson(json))
  if (!success) throw cut
  const [id, title, questions] = output
  if (typeof questions === 'string') return { id, title, edition: questions }
  const reading = setFormat.read({ id, title, questions, retired: [] }, Number(version))
  if (reading.found !== 'data') throw cut
  return { id, title, edition: editionOf(reading.data), set: reading.data }
}

export function writeSet(set: QuestionSet): Promise<Blob> {
  const current = { ...set, retired: [] }
  checkSet(current)
  return writeFile('set', [JSON.stringify(current)])
}

export async function readSet(file: Blob): Promise<QuestionSet> {
  checkFileSize('set', file)
  const content = await file.text()
  const { version, check, data } = openEnvelope('set', parseJson(content), content)
  const set = upgraded(setFormat, data, version)
  if (check !== checksum(JSON.stringify(data))) throw damaged()
  return set
}

/** For a SCORM package or a copy of the single file: the content of `<meta name="fliperama-sets">`. */
export const setsForPage = (sets: QuestionSet[]): string =>
  JSON.stringify({
    version: setFormat.version,
    sets: sets.map((set) => ({ ...set, retired: [] })),
    // Markup cannot hold these, and a text must arrive as it is.
  }).replace(/[\p{Control}\ufffe\uffff]/gu, escaped)

const escaped = (sign: string): string => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`

export function readSetsInPage(content: string): QuestionSet[] {
  const page = parseJson(content)
  if (!v.is(v.object({ version: v.number(), sets: v.array(v.unknown()) }), page)) throw damaged()
  return page.sets.map((set) => upgraded(setFormat, set, page.version))
}
