import type { Colour } from '../../rules/tuning.ts'

// The Uno's digital pins. The firmware's tests play the sketch through these same numbers.
export const BUTTON_PINS: Record<Colour, number> = { green: 2, red: 3, yellow: 4, blue: 5 }
export const LED_PINS: Record<Colour, number> = { green: 8, red: 9, yellow: 10, blue: 11 }
export const BUZZER_PIN = 7
