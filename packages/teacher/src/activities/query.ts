/** The settings that say what is asked. */
export const SUBJECT = ['skills', 'level', 'year', 'tables', 'kinds']
/** All that goes from one game's Treino to another's. */
export const SHARED = [...SUBJECT, 'placement', 'questions', 'adaptive', 'seed', 'place']

export const joined = (...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join('&')

/** The query's parameters of these names, as they are written. */
export const partOf = (query: string, names: string[]): string =>
  joined(...query.split('&').filter((pair) => names.includes(pair.split('=')[0] ?? '')))
