import { safeParse } from 'valibot'
import type { Game } from './game.ts'
import { bareMatch, type Match, withQuestions } from './match.ts'
import { damaged, parseRecording, type Recording } from './recording.ts'
import { Refusal } from './refusal.ts'
import type { GameEvent, Outcome, Rules } from './rules.ts'
import { text } from './text.ts'

function checkRules(rules: Rules, { rulesVersion, settings, memory }: Recording): void {
  if (rulesVersion > rules.version)
    throw new Refusal(text.newer(text.rulesVersion(rulesVersion)), 'newer')
  if (rulesVersion < rules.version) throw new Refusal(text.olderRules(rulesVersion), 'too-old')
  const parsed = safeParse(rules.settings, settings)
  if (!parsed.success || Array.isArray(settings)) {
    throw damaged(text.badField('settings'))
  }
  if (memory && !rules.learning?.isMemory(memory.packed)) {
    throw damaged(text.badField('memory'))
  }
  // Dropping a setting that these rules do not know would replay a different match in silence.
  const known = Object.keys(parsed.output as object)
  const unknown = Object.keys(settings as object).find((name) => !known.includes(name))
  if (unknown !== undefined)
    throw new Refusal(text.newer(text.setting(unknown.slice(0, 40))), 'newer')
}

/** Each tick brings the recorded actions, and live input is refused. */
function withRecordedActions<State, Action>(
  match: Match<State, Action>,
  recording: Recording,
): Match<State, Action> {
  const pauses = new Set(recording.pauses)
  let done = 0

  function playDueActions(): void {
    if (pauses.has(match.ticks())) match.notePause()
    for (let due = recording.actions[done]; due?.[0] === match.ticks(); ) {
      if (!match.act(due[1] as Action)) throw damaged(text.badAction(done + 1))
      done += 1
      due = recording.actions[done]
    }
  }

  playDueActions()
  return {
    ...match,
    act: () => false,
    notePause() {},
    tick() {
      if (match.outcome() || match.ticks() >= recording.ticks) return
      match.tick()
      playDueActions()
    },
  }
}

function runThrough(playback: Match, { ticks }: Recording): void {
  while (playback.ticks() < ticks) {
    if (playback.outcome()) throw damaged(text.endsEarly)
    playback.tick()
  }
}

/** A match that plays itself. */
export function createPlayback<Settings, State, Action, Event extends GameEvent>(
  rules: Rules<Settings, State, Action, Event>,
  recording: Recording,
  onEvent?: (event: Event) => void,
): Match<State, Action> {
  checkRules(rules, recording)
  return withRecordedActions(bareMatch(rules, recording, onEvent), recording)
}

/** A live match that goes on from where a recording stops. Its past events are not heard again. */
export function resume(
  rules: Rules,
  recording: Recording,
  onEvent: (event: GameEvent) => void,
): Match {
  checkRules(rules, recording)
  let live = false
  const match = bareMatch(rules, recording, (event) => live && onEvent(event))
  runThrough(withRecordedActions(match, recording), recording)
  match.notePause()
  live = true
  return withQuestions(rules, match)
}

/** Plays a whole recording at once. An unfinished one gives a match with no outcome. */
export function replay<Settings, State, Action, Event extends GameEvent>(
  rules: Rules<Settings, State, Action, Event>,
  recording: Recording,
): Match<State, Action> {
  const match = createPlayback(rules, recording)
  runThrough(match, recording)
  return match
}

/** Reads a saved match and proves, by playing it, that it reaches its end. */
export async function openRecording(
  content: string,
  games: readonly Pick<Game, 'id' | 'modes'>[],
): Promise<{ recording: Recording; outcome: Outcome }> {
  const recording = parseRecording(content)
  const game = games.find(({ id }) => id === recording.game)
  const mode = game?.modes.find(({ id }) => id === recording.mode)
  if (!mode) throw new Refusal(text.unknownGame(recording.game, recording.mode), 'newer')
  const outcome = replay(await mode.loadRules(recording.rulesVersion), recording).outcome()
  if (!outcome) throw damaged(text.unfinished)
  return { recording, outcome }
}
