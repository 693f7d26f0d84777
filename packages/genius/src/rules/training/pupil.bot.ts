import { type Asking, type Match, type Player, THEN } from '@fliperama/game-loop'
import { COLOURS, type Colour } from '../tuning.ts'
import type { State } from './state.ts'
import { type Action, mayGoOn } from './training.ts'
import { dueColour } from './tune.ts'
import { TICKS } from './tuning.ts'

type Reply = Parameters<Player>[1]

function answer(match: Match<State, Action>, reply: Reply): void {
  const { ask } = match.state().asking as Asking
  const { given, right, ticks } = reply(ask)
  for (let left = Math.max(ticks, TICKS.stillHands); left > 0; left--) match.tick()
  if (ask.how === 'panel') {
    match.act({ type: 'answer', given, right })
    return
  }
  const pieces = ask.how === 'order' ? given.split(THEN) : [given]
  for (const place of right ? ask.right : pieces.map((piece) => ask.options.indexOf(piece)))
    match.act({ type: 'press', colour: COLOURS[place] as Colour })
  if (match.state().phase === 'choosing') throw new Error(`"${given}" is not on the pads`)
}

/** Plays a Treino to its end. `recall` gives the note that she plays, from the one that is due. */
export function play(
  match: Match<State, Action>,
  reply: Reply,
  recall = (due: Colour): Colour => due,
): void {
  while (!match.outcome()) {
    const state = match.state()
    if (state.phase === 'waiting') throw new Error('No question came: load the skills first')
    const due = dueColour(state)
    if (state.phase === 'choosing' || state.phase === 'panel') answer(match, reply)
    else if (due) match.act({ type: 'press', colour: recall(due) })
    else if (mayGoOn(state)) match.act({ type: 'continue' })
    match.tick()
  }
}
