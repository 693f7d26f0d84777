// Runs in the page, before its own scripts. It counts frames and plays any game from its screen.

const counts = { movingMs: 0, movingFrames: 0, mostCalls: 0 }
let calls = 0
let drew = false
let last = { ms: 0, drew: false }

function spyOn(prototype, names, note) {
  for (const name of names) {
    const original = prototype[name]
    prototype[name] = function (...values) {
      note()
      return original.apply(this, values)
    }
  }
}

const DRAWS = ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']
spyOn(WebGL2RenderingContext.prototype, DRAWS, () => {
  calls += 1
  drew = true
})
spyOn(CanvasRenderingContext2D.prototype, ['fillRect', 'clearRect'], () => {
  drew = true
})

/** Only frames that were drawn count for the rate: a still screen is always fast. */
function count(ms) {
  drew ||= !document.querySelector('canvas')
  counts.mostCalls = Math.max(counts.mostCalls, calls)
  if (drew && last.drew) {
    counts.movingFrames += 1
    counts.movingMs += ms - last.ms
  }
  last = { ms, drew }
  calls = 0
  drew = false
  requestAnimationFrame(count)
}
requestAnimationFrame(count)

const one = (selector) => document.querySelector(selector)
const button = (label) =>
  [...document.querySelectorAll('.dialog button, .gates-answers button')].find(
    ({ textContent }) => textContent === String(label),
  )
function press(key, code = key) {
  for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { key, code }))
}

function product() {
  const [first, , second] = one('.race-question, .question-sum').textContent.split(' ')
  return first * Number.parseInt(second, 10)
}

function typeOn() {
  const typed = one('.dialog .question-box').textContent.replace('?', '')
  button(String(product())[typed.length] ?? 'OK').click()
}

let moves = 0

/** One move of a pupil who knows the tables, bombs blindly and forgets Genius's colours. */
function move() {
  moves += 1
  const phase = one('.track')?.dataset.phase
  if (one('.end-panel')) one('.end-panel .big').click()
  else if (phase === 'typing') typeOn()
  else if (phase === 'lesson') button('Seguir').click()
  else if (phase === 'choosing' || one('.fuel-stop-options')) button(product())?.click()
  else if (one('.pool-training[data-phase="panel"]')) typeOn()
  else if (one('.pool-training .signs button')) one(`.signs [data-option="${product()}"]`).click()
  else if (one('.pool-training')) press(' ', 'Space')
  else if (one('.pool-screen')) press(...(moves % 80 === 0 ? ['q'] : [' ', 'Space']))
  else if (!one('canvas')) press(String(1 + (moves % 4)))
}

window.bench = { counts, move }
