/** It starts with the time, so ids sort by age. Plain http has no `randomUUID`. */
export const newId = (): string => Date.now().toString(36) + Math.random().toString(36).slice(2, 10)
