import { isSilent, useDevice } from '../device.ts'
import { text } from '../text.ts'
import type { Session } from '../view.ts'

/** A little slower than usual, for a child who is still learning to read. */
const RATE = 0.9

/** Firefox calls Linux's own voices remote, since it cannot tell. */
const isLocal = ({ localService, voiceURI }: SpeechSynthesisVoice): boolean =>
  localService || voiceURI.startsWith('urn:moz-tts:speechd:')

/** Never a remote voice, which needs the internet and sends the words to a company. */
export function localVoice(): SpeechSynthesisVoice | undefined {
  const all = window.speechSynthesis?.getVoices() ?? []
  const voices = all.filter((voice) => /^pt[-_]br/i.test(voice.lang) && isLocal(voice))
  // eSpeak also lists a hundred odd variants, such as "+whisper".
  return voices.find(({ name }) => !name.includes('+')) ?? voices[0]
}

/** Browsers list their voices late. In Safari 15 this is no event target. */
export function onVoicesChanged(listener: () => void): () => void {
  window.speechSynthesis?.addEventListener?.('voiceschanged', listener)
  return () => window.speechSynthesis?.removeEventListener?.('voiceschanged', listener)
}

/** Voices skip signs, or read × as a letter. A `?` that stands alone is the unknown. */
function lineInWords(line: string): string {
  const words = line.trim().split(/\s+/)
  const spoken = words.map((word) => text.signs.get(word) ?? word).join(' ')
  return words.includes('?') ? `${spoken}?` : spoken
}

export const inWords = (written: string): string => written.split('\n').map(lineInWords).join(' ')

/** An iPad speaks only after it has been asked to inside a gesture, and questions come with none. */
export function wakeSpeechOnGestures(): void {
  const waiting = new AbortController()
  function wake(): void {
    if (!useDevice.getState().readAloud || !window.speechSynthesis) return
    speechSynthesis.speak(new SpeechSynthesisUtterance(''))
    waiting.abort()
  }
  for (const gesture of ['click', 'keydown']) {
    window.addEventListener(gesture, wake, { capture: true, signal: waiting.signal })
  }
}

/** Cuts short whatever is being said. */
export function speak(line?: string): void {
  window.speechSynthesis?.cancel()
  const voice = line && localVoice()
  if (!line || !voice) return
  const utterance = new SpeechSynthesisUtterance(inWords(line))
  speechSynthesis.speak(Object.assign(utterance, { voice, lang: 'pt-BR', rate: RATE }))
}

/** Says the view's `speech` whenever it changes, and again after a pause, until the signal aborts. */
export function readAloud({ store }: Session, signal: AbortSignal): void {
  let said: string | undefined

  function say(line: string | undefined): void {
    if (line !== said) speak(line)
    said = line
  }

  // Browsers begin to list their voices only when first asked.
  if (useDevice.getState().readAloud) localVoice()
  const stop = store.subscribe(({ live, pauses, view, state }) => {
    const device = useDevice.getState()
    const mayRead = device.readAloud !== false && !isSilent(device) && live && pauses.length === 0
    const speech = mayRead ? view.speech?.(state) : undefined
    const { words, unasked } =
      typeof speech === 'object' ? speech : { words: speech, unasked: false }
    say(device.readAloud || unasked ? words : undefined)
  })
  signal.addEventListener('abort', () => {
    stop()
    say(undefined)
  })
}
