import type { Ink } from '../drawing.ts'

/** What can come up: one for each chip, sector or card. A face is a thing's name, a number or a letter. */
export interface Faces {
  faces: string[]
}

const TINTS: Ink[] = ['pale-yellow', 'pale-blue', 'pale-green', 'pale-pink', 'pale-orange']

export const kindsOf = (faces: readonly string[]): string[] => [...new Set(faces)]

export const countOf = (faces: readonly string[], face: string): number =>
  faces.filter((one) => one === face).length

/** Equal faces share a tint, which only helps to find them. */
export function tintOf(faces: readonly string[], face: string): Ink {
  const kinds = kindsOf(faces).sort()
  return TINTS[kinds.length > TINTS.length ? 0 : kinds.indexOf(face)] as Ink
}
