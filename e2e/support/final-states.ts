import { games } from '../../packages/catalog/src/index.ts'
import { replay } from '../../packages/game-loop/src/index.ts'

/** Runs in Node and in each browser. JSON writes a number in full, so equal text is equal bits. */
export function finalStates(recordings) {
  return Promise.all(
    recordings.map(async (recording) => {
      const { modes } = games.find(({ id }) => id === recording.game)
      const rules = await modes
        .find(({ id }) => id === recording.mode)
        .loadRules(recording.rulesVersion)
      const match = replay(rules, recording)
      return JSON.stringify([match.state(), match.answers()])
    }),
  )
}
