import { isFlawless, players, type State, seatOf } from '../../rules/training/state.ts'
import { tuneBonus } from '../../rules/training/tune.ts'
import { MOST_SLIPS, POINTS } from '../../rules/training/tuning.ts'
import { text } from '../../text.ts'
import { nameOf } from './animals.tsx'
import { words } from './text.ts'

export const panelTitle = (state: State): string => words.panel(nameOf(state.band[players(state)]))

function afterBanking(state: State): string {
  const seat = seatOf(state.settings, state.song.length - 1)
  if (seat === players(state)) return words.banked
  return words.joins(nameOf(state.band[seat]), isFlawless(state, seat) ? POINTS.flawless : 0)
}

/** What is going on, in a few words. */
export function statusOf(state: State): string {
  switch (state.phase) {
    case 'waiting':
    case 'choosing':
      return state.asking?.ask.how === 'order' ? words.order : words.choose
    case 'panel':
      return panelTitle(state)
    case 'solved':
      return words.newNote
    case 'missed':
    case 'lesson':
      return words.notThat
    case 'ready':
    case 'showing':
      return text.watch
    case 'repeating':
      return text.yourTurn
    case 'slipped':
      return state.slips < MOST_SLIPS ? words.onceMore : words.neverMind
    case 'repeated':
      return words.repeated(tuneBonus(state))
    case 'rehearsal':
      return afterBanking(state)
    case 'show':
      return words.show
    case 'solo':
      return words.solo
    case 'victory':
    case 'over':
      return words.bravo
  }
}
