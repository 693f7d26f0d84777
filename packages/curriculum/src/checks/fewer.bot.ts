/** The levels of which fewer than 30 questions exist, as in `'parity 1'`, with how many do. */
export const FEWER_EXIST: Record<string, number> = {}
