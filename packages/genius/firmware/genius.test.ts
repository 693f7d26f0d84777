import { createRandom } from '@fliperama/game-loop'
import { beforeEach, expect, test } from 'vitest'
import { findToolchain } from '../../../scripts/avr.js'
import { ALARM_HERTZ, COLOURS, TONE_HERTZ, tempoFor } from '../src/rules/tuning.ts'
import { BUTTON_PINS, BUZZER_PIN, LED_PINS } from '../src/view/circuit/wiring.ts'
import { compile } from './compile.bot.ts'
import { blankEeprom, powerUp } from './uno.bot.ts'

// Pins, tones and tempo are those that the page draws and plays, so the two cannot drift apart.

const toolchain = findToolchain()
const builds = {}

beforeEach(({ skip }) => {
  if (toolchain.missing && process.env.CI) throw new Error(toolchain.missing)
  if (toolchain.missing) skip(toolchain.missing)
  builds.real ??= compile(toolchain)
  builds.hurried ??= compile(toolchain, { hurried: true })
})

const msOf = (ticks) => (ticks * 1000) / 60
const lengthOf = ({ from, to }) => to - from
const otherThan = (colour) => COLOURS.find((other) => other !== colour)

function expectNear(value, target, share) {
  expect(Math.abs(value / target - 1), `${value} against ${target}`).toBeLessThan(share)
}

/** A player at the board. `msScale` is how long the build's `delay(1)` really takes. */
function sitAt(uno, msScale = 1) {
  const random = createRandom(7)
  const counts = () => COLOURS.map((colour) => uno.pulses[LED_PINS[colour]].length)
  const count = () => counts().reduce((sum, each) => sum + each)
  const isDark = () => COLOURS.every((colour) => uno.modeOf(LED_PINS[colour]) === 'Low')

  /** Every light that came on while `happening` ran, in order. */
  function lightsDuring(happening) {
    const before = counts()
    happening()
    return COLOURS.flatMap((colour, index) =>
      uno.pulses[LED_PINS[colour]].slice(before[index]).map((pulse) => ({ ...pulse, colour })),
    ).sort((one, other) => one.from - other.from)
  }

  function runUntil(done, limitMs) {
    const limit = uno.now() + limitMs
    while (!done()) {
      if (uno.now() > limit) throw new Error(`Still waiting after ${limitMs} ms`)
      uno.run(10 * msScale)
    }
  }

  /** A contact chatters for up to 10 ms before it settles. */
  function bounce(colour, closed) {
    for (let flip = 0; flip < 10; flip++) {
      uno.ground(BUTTON_PINS[colour], flip % 2 === 0 ? closed : !closed)
      uno.run(random.between(0.1, 1))
    }
    uno.ground(BUTTON_PINS[colour], closed)
  }

  return {
    lightsDuring,
    bounce,
    watch(length) {
      const target = count() + length
      return lightsDuring(() =>
        runUntil(() => count() >= target && isDark(), 1000 + length * Math.max(1, 600 * msScale)),
      )
    },
    press(colour, holdMs = 60) {
      bounce(colour, true)
      uno.run(holdMs)
      bounce(colour, false)
      uno.run(40)
    },
    /** With a clean contact, for as long as the board takes to answer. */
    tap(colour) {
      const target = count() + 1
      // A button that is already down when the turn begins does not count.
      uno.run(0.2)
      uno.ground(BUTTON_PINS[colour], true)
      runUntil(() => count() >= target, 100)
      uno.ground(BUTTON_PINS[colour], false)
      runUntil(isDark, 100)
    },
    /** From the buzzer's rising edges within a span. */
    hertzDuring({ from, to }) {
      const edges = uno.pulses[BUZZER_PIN].map((pulse) => pulse.from)
      // The first wave is cut short by wherever the timer stood.
      const within = edges.filter((at) => at > from && at < to).slice(1)
      return ((within.length - 1) * 1000) / (within.at(-1) - within[0])
    },
  }
}

const coloursOf = (lights) => lights.map(({ colour }) => colour)

/** The first rounds of a game on the hurried build. */
function firstColours(options, rounds = 10) {
  const { watch, tap } = sitAt(powerUp(builds.hurried.flash, options), 0.001)
  let shown = []
  for (let length = 1; length <= rounds; length++) {
    shown = coloursOf(watch(length))
    shown.forEach(tap)
  }
  return shown
}

test('buttons have their pull-ups, LEDs and buzzer start LOW, and no other pin is touched', () => {
  const uno = powerUp(builds.real.flash)
  uno.run(50)
  const modes = Array.from({ length: 14 }, (_, pin) => uno.modeOf(pin))
  const pinsIn = (mode) => modes.flatMap((each, pin) => (each === mode ? pin : []))
  expect(pinsIn('InputPullUp')).toEqual([2, 3, 4, 5])
  expect(pinsIn('Low')).toEqual([7, 8, 9, 10, 11])
  expect(pinsIn('Input')).toEqual([0, 1, 6, 12, 13])
})

test('six rounds with bouncing contacts: one more colour each, in tempo and in tune', () => {
  const hasEveryColour = (a0Volts) => new Set(firstColours({ a0Volts }, 6)).size === 4
  const a0Volts = Array.from({ length: 50 }, (_, tenths) => tenths / 10).find(hasEveryColour)
  const uno = powerUp(builds.real.flash, { a0Volts })
  const { watch, press, lightsDuring, hertzDuring } = sitAt(uno)
  let sequence = []
  let lastPress = { to: 0 }
  for (let length = 1; length <= 6; length++) {
    const shown = watch(length)
    expect(coloursOf(shown).slice(0, -1)).toEqual(sequence)
    sequence = coloursOf(shown)
    expectNear(shown[0].from - lastPress.to, 800, 0.03)

    const { lightTicks, gapTicks } = tempoFor(length)
    for (const [index, light] of shown.entries()) {
      expectNear(lengthOf(light), msOf(lightTicks), 0.01)
      if (index > 0) expectNear(light.from - shown[index - 1].to, msOf(gapTicks), 0.01)
      expectNear(hertzDuring(light), TONE_HERTZ[light.colour], 0.01)
    }

    const echoed = lightsDuring(() => sequence.forEach((colour) => void press(colour)))
    expect(coloursOf(echoed)).toEqual(sequence)
    for (const light of echoed) expectNear(hertzDuring(light), TONE_HERTZ[light.colour], 0.01)
    lastPress = echoed.at(-1)
  }
  expect(new Set(sequence), 'all four tones were measured').toEqual(new Set(COLOURS))
})

test('from 14 colours on, the tempo is the fastest', () => {
  const uno = powerUp(builds.real.flash)
  uno.run(100)
  uno.ram.setUint32(builds.real.addressOf('tamanho'), 13, true)
  const [first, second] = sitAt(uno).watch(2)
  expectNear(lengthOf(first), msOf(tempoFor(14).lightTicks), 0.01)
  expectNear(second.from - first.to, msOf(tempoFor(14).gapTicks), 0.01)
})

test('a press during playback, a spike and a long hold are no mistakes', () => {
  const uno = powerUp(builds.real.flash)
  const { watch, press, bounce, lightsDuring } = sitAt(uno)
  const [right] = firstColours({}, 1)
  bounce(otherThan(right), true)
  expect(coloursOf(watch(1))).toEqual([right])
  const lights = lightsDuring(() => {
    uno.run(100)
    bounce(otherThan(right), false)
    uno.run(100)
    press(otherThan(right), 0)
    press(right, 1000)
  })
  expect(coloursOf(lights)).toEqual([right])
  expect(watch(2)).toHaveLength(2)
})

test('a mistake blinks all LEDs three times with the alarm, and only a reset starts a new game', () => {
  const eeprom = blankEeprom()
  const uno = powerUp(builds.real.flash, { eeprom })
  const { watch, press, lightsDuring, hertzDuring } = sitAt(uno)
  const [{ colour }] = watch(1)
  const blinks = lightsDuring(() => {
    press(otherThan(colour))
    uno.run(1500)
  })
  expect(coloursOf(blinks)).toEqual([...COLOURS, ...COLOURS, ...COLOURS])
  const began = blinks[0].from
  for (const [index, blink] of blinks.entries()) {
    expect(Math.abs(blink.from - began - 500 * Math.floor(index / 4))).toBeLessThan(5)
    expectNear(lengthOf(blink), 250, 0.01)
  }
  expectNear(hertzDuring({ from: began, to: uno.now() }), ALARM_HERTZ, 0.01)
  expectNear(uno.pulses[BUZZER_PIN].at(-1).to - began, 1500, 0.01)

  const pulses = uno.pulses.flat().length
  for (const each of [...COLOURS, ...COLOURS]) press(each)
  uno.run(2000)
  expect(uno.pulses.flat()).toHaveLength(pulses)

  expect(sitAt(powerUp(builds.real.flash, { eeprom })).watch(1)).toHaveLength(1)
})

test('each power-up has another sequence, even with no noise on A0', () => {
  const eeprom = blankEeprom()
  const games = Array.from({ length: 20 }, () => firstColours({ eeprom }))
  expect(new Set(games.map(String)).size).toBe(20)
  expect(new Set(games.map(([first]) => first))).toEqual(new Set(COLOURS))
})

test('noise on A0 varies the sequence where the EEPROM is wiped each time, as in a simulator', () => {
  const games = [0.5, 1, 1.5, 2, 2.5].map((a0Volts) => firstColours({ a0Volts }))
  expect(new Set(games.map(String)).size).toBe(5)
})

test('a sequence of more colours than the chip has bytes of RAM is shown, checked and extended', () => {
  const uno = powerUp(builds.hurried.flash)
  const { watch, tap } = sitAt(uno, 0.001)
  uno.run(0.5)
  uno.ram.setUint32(builds.hurried.addressOf('tamanho'), 2099, true)
  const sequence = coloursOf(watch(2100))
  expect(sequence.slice(0, 10)).toEqual(firstColours({}))
  sequence.forEach(tap)
  expect(coloursOf(watch(2101)).slice(0, -1)).toEqual(sequence)
})
