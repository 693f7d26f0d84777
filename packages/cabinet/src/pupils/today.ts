const DAY_MS = 86_400_000

/** Local calendar days from 1970. */
export function today(): number {
  const now = new Date()
  return Math.max(0, Math.floor((now.getTime() - now.getTimezoneOffset() * 60_000) / DAY_MS))
}
