/** Up to ten letters and digits. Items are made of it, so its output can never change. */
export function hashOf(content: string, letters: number): string {
  let [low, high] = [0x811c9dc5, 0x9e3779b9]
  for (let index = 0; index < content.length; index += 1) {
    low = Math.imul(low ^ content.charCodeAt(index), 0x85ebca6b)
    high = Math.imul(high ^ (low >>> 15), 0xc2b2ae35)
    low ^= high >>> 13
  }
  const fiveOf = (bits: number): string =>
    (Math.imul(bits ^ (bits >>> 16), 0x27d4eb2f) >>> 0).toString(36).padStart(5, '0').slice(-5)
  return (fiveOf(low) + fiveOf(high)).slice(0, letters)
}
