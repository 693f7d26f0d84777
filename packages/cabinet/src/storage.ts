import * as v from 'valibot'

// The one place that touches `localStorage`, where even reading can throw.

export type Stored<Data> =
  | { found: 'data'; data: Data }
  /** What a newer release wrote must still be there when that release comes back. */
  | { found: 'nothing' | 'damaged' | 'newer' | 'blocked' }

function parseJson(content: string): unknown {
  try {
    return JSON.parse(content)
  } catch {
    return undefined
  }
}

export function readStored<Data>(
  key: string,
  schema: v.GenericSchema<Data>,
  version: number,
): Stored<Data> {
  try {
    const content = localStorage.getItem(key)
    if (content === null) return { found: 'nothing' }
    const data = parseJson(content)
    if (v.is(schema, data)) return { found: 'data', data }
    const newer = v.is(v.object({ version: v.pipe(v.number(), v.gtValue(version)) }), data)
    return { found: newer ? 'newer' : 'damaged' }
  } catch {
    return { found: 'blocked' }
  }
}

/** `undefined` removes the key. Returns whether it worked. */
export function writeStored(key: string, data: unknown): boolean {
  try {
    if (data === undefined) localStorage.removeItem(key)
    else localStorage.setItem(key, JSON.stringify(data))
    return true
  } catch {
    return false
  }
}

export function storedKeys(): string[] {
  try {
    return Array.from({ length: localStorage.length }, (_, index) => localStorage.key(index) ?? '')
  } catch {
    return []
  }
}
