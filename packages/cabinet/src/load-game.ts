import { type Recording, Refusal } from '@fliperama/game-loop'
import type { Game, View } from './game.ts'
import type { Host } from './host.ts'
import { type Link, readMode, readSeed, readSettings } from './link.ts'
import { runInPage } from './run-in-page.ts'
import { openSession, type SessionControls } from './session.ts'
import { createSpeaker } from './sound/speaker.ts'
import { text } from './text.ts'

export interface GameRequest {
  game: Game
  /** The link's parameters, such as `seed=42`. */
  query: string
  hostFor(link: Link): Host
  /** Starts by watching this. */
  recording?: Recording
}

export interface LoadedGame {
  session: SessionControls
  view: View
}

/** The player can get past this one by loading the page again. */
export class LoadFailure extends Refusal {}

/** From a link to a running session, which lasts until the signal aborts. */
export async function loadGame(request: GameRequest, signal: AbortSignal): Promise<LoadedGame> {
  const { game, hostFor, recording } = request
  const query = new URLSearchParams(request.query)
  const mode = readMode(game, query)
  const seed = readSeed(query)
  const [rules, view] = await Promise.all([mode.loadRules(), mode.loadView()]).catch((error) => {
    console.error(error)
    throw new LoadFailure(text.loadFailed)
  })
  const host = hostFor({ game, mode, seed, settings: readSettings(rules, query) })
  const speaker = createSpeaker()
  const session = await openSession({ game: game.id, mode: mode.id, rules, view, host, speaker })
  if (!signal.aborted) {
    if (recording) session.watch(recording)
    runInPage(session, signal)
  }
  return { session, view }
}
