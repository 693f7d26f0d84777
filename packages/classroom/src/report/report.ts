import type { Explanation, Subject } from '@fliperama/game-loop'
import type { Pupil, Result } from '../format.ts'
import { groupBy } from '../group.ts'
import { inRollOrder, labelsOf } from '../names.ts'
import { NEEDS, type Need, needOf, placeOf } from './needs.ts'
import { reportText } from './text.ts'
import { type Timeline, timelineOf } from './timeline.ts'
import {
  byQuestion,
  type Tally,
  type Try,
  tallyOf,
  timesTyping,
  triesIn,
  typicalTicks,
} from './tries.ts'

/** Accuracy, speed and score, each on its own. */
export interface Figures extends Tally {
  matches: number
  ticks?: number
  bestScore?: number
}

export interface Line extends Figures {
  /** Absent on the line for what the whole class played together. */
  pupil?: Pupil
  label: string
  need?: Need
}

export interface FactMap {
  title: string
  /** By row and column, from 0. */
  cells: Tally[][]
}

export interface Mistake extends Explanation {
  times: number
  who: string[]
}

export interface Group extends Need {
  lines: Line[]
}

/** On one game. */
export interface Report extends Figures {
  /** Of the tries, those that were typed and not chosen. */
  typed: Tally
  lines: Line[]
  maps: FactMap[]
  timeline: Timeline
  /** The commonest first. */
  mistakes: Mistake[]
  groups: Group[]
}

const SMALLEST_MAP = 10

export const skillTitle = (skill: string, subject?: Subject): string =>
  subject?.skills.get(skill) ?? skill

function figuresOf(results: Result[], tries: Try[], typed: boolean): Figures {
  const scores = results.flatMap(({ score }) => score ?? [])
  return {
    ...tallyOf(tries),
    matches: results.length,
    ticks: typicalTicks(tries, typed),
    bestScore: scores.length > 0 ? scores.reduce((one, other) => Math.max(one, other)) : undefined,
  }
}

function mapsOf(questions: Try[][], subject?: Subject): FactMap[] {
  const placed = questions.flatMap((tries) => {
    const [first] = tries
    const cell = first && subject?.cellOf?.(first)
    return cell ? { skill: first.skill, cell, tries } : []
  })
  return [...groupBy(placed, ({ skill }) => skill)].map(([skill, facts]) => {
    const sides = [...Array(Math.max(SMALLEST_MAP, ...facts.flatMap(({ cell }) => cell))).keys()]
    const at = (row: number, column: number): Tally =>
      tallyOf(facts.find(({ cell }) => cell[0] === row + 1 && cell[1] === column + 1)?.tries ?? [])
    return {
      title: skillTitle(skill, subject),
      cells: sides.map((row) => sides.map((column) => at(row, column))),
    }
  })
}

function mistakesOf(questions: Try[][], labels: Map<string, string>, subject?: Subject): Mistake[] {
  return questions
    .flatMap((tries) => [
      ...groupBy(
        tries.filter(({ right }) => !right),
        ({ given }) => given,
      ).values(),
    ])
    .map((same) => {
      const { skill, item, given } = same[0] as Try
      const explained = subject?.explain({ skill, item, given }) ?? {
        question: item,
        given: given ?? reportText.noAnswer,
        cause: '',
      }
      const who = [...new Set(same.map(({ pupilId }) => pupilId))].map(
        (id) => labels.get(id ?? '') ?? reportText.wholeClass,
      )
      return { ...explained, times: same.length, who }
    })
    .sort((one, other) => other.times - one.times || other.who.length - one.who.length)
}

function groupsOf(lines: Line[], subject: Subject): Group[] {
  const needing = lines.filter(({ need }) => need)
  return [...groupBy(needing, ({ need }) => `${need?.kind} ${need?.topic?.title}`).values()]
    .map((members) => ({ ...(members[0]?.need as Need), lines: members }))
    .sort(
      (one, other) =>
        NEEDS.indexOf(one.kind) - NEEDS.indexOf(other.kind) ||
        placeOf(subject, one.topic) - placeOf(subject, other.topic),
    )
}

/** `results` are of one game, oldest first, and already cut to a period. */
export function reportOn(pupils: Pupil[], results: Result[], subject?: Subject): Report {
  const tries = triesIn(results)
  const typed = timesTyping(tries)
  const labels = labelsOf(pupils)
  const [resultsOf, triesOf] = [
    groupBy(results, ({ pupilId }) => pupilId),
    groupBy(tries, ({ pupilId }) => pupilId),
  ]
  const figuresFor = (id: string | null): Figures =>
    figuresOf(resultsOf.get(id) ?? [], triesOf.get(id) ?? [], typed)
  const lines: Line[] = inRollOrder(pupils).map((pupil) => ({
    pupil,
    label: labels.get(pupil.id) ?? pupil.name,
    need: subject && needOf(triesOf.get(pupil.id) ?? [], subject),
    ...figuresFor(pupil.id),
  }))
  if (resultsOf.has(null)) lines.push({ label: reportText.wholeClass, ...figuresFor(null) })
  const questions = byQuestion(tries)
  return {
    ...figuresOf(results, tries, typed),
    typed: tallyOf(tries.filter((one) => one.typed)),
    lines,
    maps: mapsOf(questions, subject),
    timeline: timelineOf(tries, typed),
    mistakes: mistakesOf(questions, labels, subject),
    groups: subject ? groupsOf(lines, subject) : [],
  }
}

/** One game's answers, by skill. */
export function skillsOf(results: Result[], subject?: Subject): (Tally & { title: string })[] {
  return [...groupBy(triesIn(results), ({ skill }) => skill)].map(([skill, tries]) => ({
    title: skillTitle(skill, subject),
    ...tallyOf(tries),
  }))
}
