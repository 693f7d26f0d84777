import { expect, GENIUS, test } from './support/arcade.ts'
import { PADS, watchRound } from './support/players.ts'

const RATE = 48_000

/** Runs in the page: the game plays onto a tape, which is rendered up to each hand-stepped frame. */
function installTape(rate) {
  window.AudioContext = class extends OfflineAudioContext {
    state = 'running'
    seconds = 0
    constructor() {
      super(1, rate * 45, rate)
      window.tape = this
    }
    roll(seconds) {
      this.seconds += seconds
      const reached = this.suspend(this.seconds)
      if (this.rendered) this.resume()
      else this.rendered = this.startRendering()
      return reached
    }
  }
  const { runFrame } = window
  window.runFrame = async (ms) => {
    if (ms > 0) await window.tape.roll(ms / 1000)
    runFrame(ms)
  }
}

/** Runs in the page: finishes the tape, and measures each sound between two silences. */
async function measureSounds(rate) {
  window.tape.resume()
  const wave = (await window.tape.rendered).getChannelData(0)
  const spans = []
  wave.forEach((level, at) => {
    if (Math.abs(level) < 1e-4) return
    if (at - (spans.at(-1)?.end ?? -rate) > rate / 50) spans.push({ start: at })
    spans.at(-1).end = at
  })
  const loudest = (levels) => levels.reduce((most, level) => Math.max(most, Math.abs(level)), 0)
  const steepest = (levels) => loudest(levels.slice(1).map((level, at) => level - levels[at]))

  return spans.map(({ start, end }) => {
    const sound = wave.slice(start - 1, end + 2)
    const peak = loudest(sound)
    const middle = sound.slice(rate / 20, -rate / 20)
    // A cycle begins at each rise from well below zero to well above it.
    const rises = []
    let low = false
    middle.forEach((level, at) => {
      if (low && level > peak / 3) rises.push(at)
      if (Math.abs(level) > peak / 3) low = level < 0
    })
    const millisecond = rate / 1000
    return {
      seconds: sound.length / rate,
      hertz: ((rises.length - 1) * rate) / (rises.at(-1) - rises[0]),
      peak,
      ends:
        Math.max(loudest(sound.slice(0, millisecond)), loudest(sound.slice(-millisecond))) / peak,
      // A click is a step steeper than any in the steady wave.
      step: steepest(sound) / steepest(middle),
    }
  })
}

async function cleanSounds(page) {
  const sounds = await page.evaluate(measureSounds, RATE)
  for (const { peak, ends, step } of sounds) {
    expect(peak).toBeGreaterThan(0.1)
    expect(peak).toBeLessThan(1)
    expect(ends).toBeLessThan(0.2)
    expect(step).toBeLessThan(1.2)
  }
  return sounds
}

test.beforeEach(({ page, arcade: _withItsClock }) => page.addInitScript(installTape, RATE))

test('rendered offline, each tone and the alarm are within 1%, with no click and no clipping', async ({
  page,
  arcade,
}) => {
  const pitches = { Verde: 415, Vermelho: 310, Amarelo: 252, Azul: 209, alarm: 110 }
  const played = []
  await arcade.play(GENIUS, '?seed=1')
  for (let round = 1; round <= 4; round++) {
    const colours = await watchRound(page, arcade)
    played.push(...colours, ...colours)
    for (const colour of colours) {
      await arcade.run(24)
      await arcade.button(colour).click()
    }
  }
  const colours = await watchRound(page, arcade)
  played.push(...colours, 'alarm')
  await arcade.run(24)
  await arcade.button(PADS.find((colour) => colour !== colours[0])).click()

  const sounds = await cleanSounds(page)
  expect(new Set(played).size).toBe(5)
  expect(sounds).toHaveLength(played.length)
  sounds.forEach(({ hertz }, index) => {
    expect(Math.abs(hertz / pitches[played[index]] - 1)).toBeLessThan(0.01)
  })
  expect(sounds[0].seconds).toBeCloseTo(25 / 60, 1)
})

test('twenty presses a second, the victory tune and a tone cut by a pause neither click nor clip', async ({
  page,
  arcade,
}) => {
  await arcade.play(GENIUS, '?goal=8&speed=rapida')
  await arcade.run(48)
  await arcade.run(9)
  await page.keyboard.type('pp')
  await arcade.run(15)
  await page.keyboard.press('1')
  for (let round = 2; round <= 8; round++) {
    for (const colour of await watchRound(page, arcade)) {
      await arcade.run(3)
      await page.keyboard.press(String(PADS.indexOf(colour) + 1))
    }
  }
  await arcade.run(130)
  await expect(page.getByRole('dialog')).toContainText('Você venceu!')
  const sounds = await cleanSounds(page)
  expect(sounds[0].seconds).toBeLessThan(0.25)
  expect(sounds.at(-1).seconds).toBeGreaterThan(1.7)
})
