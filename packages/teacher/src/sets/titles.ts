import { SET_LIMITS } from '@fliperama/curriculum'

/** Cut in the middle, since names that are alike tend to differ at the end: "…, turma B". */
export function shortened(words: string, most = 40): string {
  if (words.length <= most) return words
  const end = Math.floor(most / 3)
  const first = words.slice(0, most - end - 2).replace(/ \S*$/, '')
  const last = words.slice(-end).replace(/^\S* /, '')
  // Where there is no space to cut at, half of an emoji may be left.
  return `${first}… ${last}`.replace(/\p{Surrogate}/gu, '')
}

/** For a name that the teacher did not type. It is numbered if one of her sets has it. */
export function freeTitle(wanted: string, sets: { title: string }[]): string {
  for (let number = 1; ; number++) {
    const whole = number > 1 ? `${wanted} (${number})` : wanted
    const title = shortened(whole, SET_LIMITS.letters.title)
    if (!sets.some((set) => set.title === title)) return title
  }
}
