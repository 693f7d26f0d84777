import { type Recording, Refusal, type Rules } from '@fliperama/game-loop'
import type { Game, Mode, View } from './game.ts'
import type { Host } from './host.ts'
import { type Link, readMode, readSeed, readSettings, variantOf } from './link.ts'
import { runInPage } from './run-in-page.ts'
import { openSession, type SessionControls } from './session.ts'
import { createSpeaker } from './sound/speaker.ts'
import { text } from './text.ts'

export interface GameRequest {
  game: Game
  hostFor(link: Link): Host
  /** Starts by watching this. */
  recording?: Recording
}

export interface LoadedGame {
  session: SessionControls
  mode: Mode
  rules: Rules
  view: View
  /** Takes another link to the same mode, with nothing to load again. */
  follow(query: string): void
}

/** The player can get past this one by loading the page again. */
export class LoadFailure extends Refusal {}

/** From a link to a running session, which lasts until the signal aborts. */
export async function loadGame(
  request: GameRequest,
  modeId: string | null,
  currentQuery: () => string,
  signal: AbortSignal,
): Promise<LoadedGame> {
  const { game, hostFor, recording } = request
  const mode = readMode(game, modeId)
  const [rules, view] = await Promise.all([
    mode.loadRules(recording?.rulesVersion),
    mode.loadView(),
  ]).catch((error) => {
    console.error(error)
    throw new LoadFailure(text.loadFailed)
  })

  function hostAt(address: string): Host {
    const query = new URLSearchParams(address)
    const settings = readSettings(rules, query)
    return hostFor({
      game,
      mode,
      seed: readSeed(query),
      settings,
      variant: variantOf(rules, settings),
    })
  }

  // Read only now, since the link may have changed during the download.
  let followed = currentQuery()
  const host = hostAt(followed)
  const speaker = createSpeaker()
  const session = await openSession({ game: game.id, mode: mode.id, rules, view, host, speaker })
  if (!signal.aborted) {
    if (recording) session.watch(recording)
    runInPage(session, signal)
  }

  function follow(query: string): void {
    if (query === followed || signal.aborted) return
    followed = query
    session.prepare(hostAt(query))
  }

  return { session, mode, rules, view, follow }
}
