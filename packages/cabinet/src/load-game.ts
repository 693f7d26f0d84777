import {
  type Form,
  type Game,
  type Mode,
  type Recording,
  Refusal,
  type Rules,
} from '@fliperama/game-loop'
import { forgetReload, reloadOnce } from '@fliperama/ui'
import type { Host } from './host.ts'
import {
  checkPresentation,
  type Link,
  loadForm,
  readMode,
  readSeed,
  readSettings,
  readView,
  variantOf,
  withoutPresentation,
} from './link.ts'
import { runInPage } from './run-in-page.ts'
import { openSession, type SessionControls } from './session/session.ts'
import { readAloud } from './sound/reader.ts'
import { createSpeaker } from './sound/speaker.ts'
import { text } from './text.ts'
import type { View } from './view.ts'

export interface GameRequest {
  game: Game<View>
  hostFor(link: Link): Host
  /** Starts by watching this. */
  recording?: Recording
}

export type OnMissing = (keptView?: string) => void

export interface LoadedGame {
  session: SessionControls
  mode: Mode
  rules: Rules
  form?: Form
  /**
   * Takes another link to the same mode. If only its presentation differs, the match goes on.
   * If its view does not download, the match keeps the one that it has, and `onMissing` is told which.
   */
  follow(query: string, onMissing: OnMissing): void
}

async function refuseLoad(error: unknown, signal: AbortSignal): Promise<never> {
  if (error instanceof Refusal) throw error
  console.error(error)
  // The loading screen stays until the page goes.
  if (await reloadOnce(signal)) await new Promise(() => {})
  throw new Refusal(text.loadFailed, 'not-loaded')
}

/** From a link to a running session, which lasts until the signal aborts. */
export async function loadGame(
  request: GameRequest,
  modeId: string | null,
  currentQuery: () => string,
  signal: AbortSignal,
): Promise<LoadedGame> {
  const { game, hostFor, recording } = request
  const mode = readMode(game, modeId)
  const viewAt = (address: string) => readView(game, new URLSearchParams(address))
  let viewId = viewAt(currentQuery())
  let shownId = viewId
  checkPresentation(new URLSearchParams(currentQuery()))
  const [rules, view, form] = await Promise.all([
    mode.loadRules(recording?.rulesVersion),
    mode.loadView(viewId),
    loadForm(mode, viewId),
  ]).catch((error) => refuseLoad(error, signal))
  forgetReload()

  function hostAt(address: string): Host {
    const query = new URLSearchParams(address)
    const settings = readSettings(rules, query)
    return hostFor({
      game,
      mode,
      seed: readSeed(query) ?? rules.sharedSeed?.(settings),
      settings,
      variant: variantOf(rules, settings),
      learning: rules.learning,
    })
  }

  // Read only now, since the link may have changed during the download.
  let followed = currentQuery()
  const host = hostAt(followed)
  const speaker = createSpeaker()
  if (recording) await rules.questions?.load(recording)
  const session = await openSession({ game: game.id, mode: mode.id, rules, view, host, speaker })
  if (!signal.aborted) {
    if (recording) session.watch(recording)
    runInPage(session, signal)
    readAloud(session, signal)
    host.ready?.()
  }

  /** The match waits for the download. When two are asked for at once, the later one wins. */
  async function changeView(id: string | undefined, onMissing: OnMissing): Promise<void> {
    viewId = id
    session.pause('graphics')
    const next = await mode.loadView(id).catch(console.error)
    if (viewId !== id || signal.aborted) return
    if (next) {
      shownId = id
      session.show(next)
    } else {
      viewId = shownId
      if (session.store.getState().status === 'ready' && (await reloadOnce(signal))) return
      onMissing(shownId === game.views?.[0]?.id ? undefined : shownId)
    }
    session.resume('graphics')
  }

  function follow(query: string, onMissing: OnMissing): void {
    if (signal.aborted) return
    checkPresentation(new URLSearchParams(query))
    if (viewAt(query) !== viewId) changeView(viewAt(query), onMissing).catch(session.fail)
    if (withoutPresentation(query) !== withoutPresentation(followed)) {
      const next = hostAt(query)
      session.prepare(next)
      next.ready?.()
    }
    followed = query
  }

  return { session, mode, rules, form, follow }
}
