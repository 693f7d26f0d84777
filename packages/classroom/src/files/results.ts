import { type Answer, type Outcome, type Recording, Refusal, toRow } from '@fliperama/game-loop'
import * as v from 'valibot'
import { type Played, type Sent, sent } from '../format.ts'
import { text } from '../text.ts'
import { decodeText } from './decode.ts'
import { parseJson, seal, unseal } from './envelope.ts'
import { checksum, pack, unpack } from './packing.ts'

const VERSION = 1
/** Short enough for one message in common chats. */
const LONGEST_LINK = 2000
const LINK_START = '#/professor/receber?r='
const LINKS = /professor\/receber\?r=([\w.-]*)/g

/** What a batch held. One bad link or file does not stop the others. */
export interface Received {
  results: Sent[]
  problems: string[]
}

export function playedOf(
  result: { id: string; recording: Recording; outcome?: Outcome; answers: Answer[] },
  day: number,
): Played {
  const { id, recording, outcome, answers } = result
  const { game, mode, memory } = recording
  return {
    id,
    day: memory?.day ?? day,
    game,
    mode,
    score: outcome?.score ?? null,
    answers: answers.map(toRow),
    recording: pack(recording),
  }
}

export const writeResults = (results: Sent[]): string => seal('results', results)

/** With the recording where it fits. Nothing, if even the answers do not. */
export function resultLink(
  address: string,
  { recording = '', ...result }: Sent,
): string | undefined {
  const summary = pack(result)
  return [recording, '']
    .map((packed) => `${VERSION}.${summary}.${packed}`)
    .map((body) => `${address}${LINK_START}${body}.${checksum(body)}`)
    .find((link) => link.length <= LONGEST_LINK)
}

function readLink(code: string): Sent {
  const [version, packed = '', recording, check] = code.split('.')
  if (Number(version) > VERSION) throw new Refusal(text.newer)
  const whole = check === checksum(`${version}.${packed}.${recording}`)
  const parsed = v.safeParse(sent, whole && parseJson(unpack(packed)))
  if (!parsed.success) throw new Refusal(text.linkCut)
  return { ...parsed.output, recording: recording || undefined }
}

/** Every link in a text, such as a whole copied chat. */
export function readLinks(pasted: string): Received {
  const received: Received = { results: [], problems: [] }
  const links = [...pasted.matchAll(LINKS)]
  links.forEach(({ 1: code = '', index: at = 0 }, index) => {
    try {
      received.results.push(readLink(code))
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      // In a copied chat, what comes just before a link says who sent it.
      const [said = ''] = pasted
        .slice(Math.max(0, at - 300), at)
        .replace(/\s*\S*$/, '')
        .split('\n')
        .slice(-1)
      received.problems.push(
        text.inLink(
          index + 1,
          links.length,
          said.includes(LINK_START) ? '' : said.slice(0, 80),
          error.message,
        ),
      )
    }
  })
  return links.length > 0 ? received : { results: [], problems: [text.noLinks] }
}

/** A results file, or any text with links in it. */
export function readResults(bytes: Uint8Array): Received {
  const content = decodeText(bytes)
  if (!/^\s*{/.test(content) && content.search(LINKS) >= 0) return readLinks(content)
  return { results: unseal('results', v.array(sent), content), problems: [] }
}
