import { cpus } from 'node:os'
import { createMatch, createRandom } from '../packages/game-loop/src/index.ts'
import { rules } from '../packages/trecos/src/rules/classic.ts'
import { gapBetween, reachOf } from '../packages/trecos/src/rules/pool/pool.ts'
import type { State } from '../packages/trecos/src/rules/state.ts'
import { median } from './median.ts'

const COUNTS = [0, 1_000, 2_500, 5_000, 10_000]
const TICKS_TO_FLOOR = 300
const SAMPLES = 51
const TICKS_A_SAMPLE = 200

/** The worst case: bombs at every depth, some reaching the floor, and no hit to cut a search short. */
function poolWith(count: number): State {
  const random = createRandom(1)
  const state = createMatch(rules, {
    game: 'trecos',
    mode: 'classico',
    seed: 1,
    settings: {},
  }).state()
  const clearance = reachOf(state.settings) + 0.01
  const bombs: State['bombs'] = []
  while (bombs.length < count) {
    const droppedAt = Math.floor((bombs.length / count) * TICKS_TO_FLOOR)
    const bomb = { x: random.between(0, 1), y: random.between(0, 1), droppedAt }
    if (state.trecos.every((treco) => gapBetween(treco, bomb) > clearance)) bombs.push(bomb)
  }
  return { ...state, tick: TICKS_TO_FLOOR - 1, bombs }
}

function timeTickMs(state: State): number {
  const turn = { random: createRandom(1), emit() {} }
  const start = performance.now()
  for (let tick = 0; tick < TICKS_A_SAMPLE; tick += 1) rules.tick(state, turn)
  return (performance.now() - start) / TICKS_A_SAMPLE
}

const pools = COUNTS.map(poolWith)
// Each round times every size, so that a busy moment of the machine weighs on all alike.
const rounds = Array.from({ length: SAMPLES }, () => pools.map(timeTickMs))

console.log(
  `Trecos: one tick, median of ${SAMPLES} × ${TICKS_A_SAMPLE}. Target: under 1 ms with 10,000 bombs.`,
)
console.log(`Node ${process.version}, ${cpus()[0]?.model}`)
console.table(
  pools.map((state, index) => {
    const ms = median(rounds.flatMap((round) => round[index] ?? []))
    const { length } = state.bombs
    return {
      'live bombs': length,
      'ms a tick': Number(ms.toFixed(4)),
      'ns a bomb': length && Number(((ms * 1e6) / length).toFixed(1)),
    }
  }),
)
