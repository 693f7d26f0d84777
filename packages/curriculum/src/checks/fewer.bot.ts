/** The levels of which fewer than 30 questions exist, as in `'parity 1'`, with how many do. */
export const FEWER_EXIST: Record<string, number> = {
  'multiplication 2': 20,
  'multiplication 3': 16,
  'missing-factor 2': 20,
  'missing-factor 3': 16,
  'division 2': 20,
  'division 3': 16,
  'addition 3': 24,
  'subtraction 3': 24,
}
