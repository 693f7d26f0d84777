import { DOUBLE_PRESS_MS } from '@fliperama/cabinet'
import type { AnyToy } from '../rules/state.ts'
import type { Colour } from '../rules/tuning.ts'

/**
 * Tells whether a press on one pad is only the second half of a double click. A sequence may truly
 * repeat a colour, at any speed, so a right press never is.
 */
export function slipDetector(
  colour: Colour,
): (toy: AnyToy, due: Colour | null, ms: number) => boolean {
  let lastMs = 0
  /** Double clicks that counted as two right presses. The player may still make the second herself. */
  let ahead = 0
  return ({ phase, phaseBeganAt, lastPress }, due, nowMs) => {
    const isQuick = nowMs - lastMs < DOUBLE_PRESS_MS
    const isAgain =
      phase === 'repeating' && lastPress?.colour === colour && lastPress.at >= phaseBeganAt
    lastMs = nowMs
    if (isAgain && colour !== due) return isQuick || ahead-- > 0
    ahead = isAgain ? ahead + Number(isQuick) : 0
    return false
  }
}
