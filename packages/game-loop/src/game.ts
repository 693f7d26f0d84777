import type { Form } from './form.ts'
import { Refusal } from './refusal.ts'
import type { Rules } from './rules.ts'
import type { Teaching } from './teaching.ts'
import { text } from './text.ts'

/**
 * A game's entry. The menu and the server load it, so it holds only the card and how to load the rest.
 * `View` is the cabinet's. Code that shows no game leaves it unknown.
 */
export interface Game<View = unknown> {
  id: string
  title: string
  tagline: string
  /** The address of a 16:10 picture. */
  cover: string
  practises: string
  schoolYears: { from: number; to: number }
  minutesPerMatch: number
  /** A score with its unit, such as "300 pontos". The unit may depend on the mode. */
  describeScore(score: number, modeId?: string): string
  /** The first one is what a link with no `mode` plays. */
  modes: readonly [Mode<View>, ...Mode<View>[]]
  /** Where a match can be seen in more than one way. The first is what a link with no `view` shows. */
  views?: readonly { id: string; title: string; icon: string }[]
  loadTeaching?(): Promise<Teaching>
}

export interface Mode<View = unknown> {
  id: string
  /** Shown where a game has more than one mode. */
  title: string
  /** Where it is not the game's `minutesPerMatch`. */
  minutes?: number
  /** Its rules emit `answer` events, so a live lesson can count right answers from the start. */
  asks?: true
  /** Its rules come from the curriculum's `withSkills`, so a link may give it any skills. */
  takesSkills?: true
  /** It is seen only in the first of its game's `views`, and ignores a link's `view`. */
  oneView?: true
  /** A mode for the projector, which only the teacher's screens offer: for all together, or in turns. */
  lesson?: 'together' | 'turns'
  /** The newest, unless a recording asks for an older version. */
  loadRules(version?: number): Promise<Rules>
  /** Absent when the mode has no settings. */
  loadForm?(): Promise<Form>
  /** `id` is one of the game's `views`, if it has any. */
  loadView(id?: string): Promise<View>
}

/** A mode's `loadRules`, from the module of each of its versions, version 1 first. */
export function rulesByVersion(...modules: (() => Promise<{ rules: Rules }>)[]): Mode['loadRules'] {
  return async (version = modules.length) => {
    const load = modules[version - 1]
    if (!load) throw new Refusal(text.newer(text.rulesVersion(version)), 'newer')
    return (await load()).rules
  }
}
