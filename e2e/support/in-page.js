// @ts-nocheck: these run in the page, and change its globals.

/** Frames come only when a test asks, so a slow machine changes nothing. */
export function installHandClock() {
  const waiting = new Map()
  let lastId = 0
  let nowMs = 0
  window.requestAnimationFrame = (callback) => {
    waiting.set(++lastId, callback)
    return lastId
  }
  window.cancelAnimationFrame = (id) => waiting.delete(id)
  window.pendingFrames = () => waiting.size
  window.runFrame = (ms) => {
    nowMs += ms
    const due = [...waiting.values()]
    waiting.clear()
    for (const callback of due) callback(nowMs)
  }
}

/** For a test of play, not of pictures: software WebGL is most of its time. */
export function skipDrawing() {
  for (const call of ['drawArrays', 'drawElements', 'drawElementsInstanced', 'clear']) {
    WebGL2RenderingContext.prototype[call] = () => {}
  }
}
