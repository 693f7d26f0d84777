import { capitalised } from '../writing.ts'
import { type Drawing, defineFigure } from './drawing.ts'
import { ICON, ICONS } from './icons.ts'
import { label } from './label.ts'
import { aroundMiddle, scaled } from './layout.ts'
import { NOUNS, type Thing } from './nouns.ts'

/** The icon of a thing such as "peixe", `size` wide. Any other name is written. */
export function pictured(name: string, size: number): Drawing {
  const thing = (Object.keys(NOUNS) as Thing[]).find((one) => NOUNS[one].one === name.toLowerCase())
  return thing
    ? scaled(aroundMiddle(ICON, ICON, ICONS[thing]()), size / ICON)
    : label(name, size * 0.66)
}

const picture = defineFigure('picture', capitalised, (name: string) => pictured(name, ICON))

/** For options that are things' names. */
export const picturesNamed = (names: readonly string[]) =>
  Object.fromEntries(names.map((name) => [name, picture(name)]))
