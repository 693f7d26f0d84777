import { type Estimates, estimatesOf, SKILLS, skillById } from '@fliperama/curriculum'
import { groupBy } from '../group.ts'
import { rollCall } from '../names.ts'
import type { Pupil } from '../pupil.ts'
import type { StoredRecord } from '../records.ts'
import { keyOf, NEEDS, type Need, needOf } from './needs.ts'
import { type SkillStanding, standingIn } from './standings.ts'
import { type Games, skillTitle } from './subjects.ts'
import { reportText } from './text.ts'
import { stepFor } from './timeline.ts'
import { type Filter, isWithin, totalsOf } from './totals.ts'
import { type Count, newCount, sumOf, type Tally, typicalTicks } from './tries.ts'

/** Accuracy, speed and score, each on its own. */
interface Figures extends Tally {
  matches: number
  ticks?: number
  bestScore?: number
}

export interface Line extends Figures {
  /** Absent, like `need`, on the line for what the whole class played together. */
  pupil?: Pupil
  label: string
  need?: Need
  estimates: Estimates
  /** By skill id, in teaching order. */
  standings: Map<string, SkillStanding>
}

/** A skill, with the tries of the whole class. */
export interface Column extends Tally {
  id: string
  title: string
  bncc: readonly string[]
  byGame: (Tally & { game: string })[]
}

export interface Group extends Need {
  key: string
  lines: Line[]
}

const PLACES = new Map(SKILLS.map(({ id }, place) => [id, place]))
/** A skill that is not the curriculum's comes last. */
const placeOf = (skill = ''): number => PLACES.get(skill) ?? PLACES.size

function columnsOf(skills: Map<string, Map<string, Tally>>, games: Games): Column[] {
  return [...skills]
    .sort(([one], [other]) => placeOf(one) - placeOf(other))
    .map(([id, tallies]) => ({
      id,
      title: skillTitle({ skill: id, game: [...tallies.keys()][0] ?? '' }, games),
      bncc: skillById(id)?.bncc ?? [],
      byGame: [...tallies].map(([game, tally]) => ({
        ...tally,
        game: games.get(game)?.title ?? game,
      })),
      ...sumOf([...tallies.values()]),
    }))
}

/** The most urgent first, and then the largest. */
function groupsOf(lines: Line[]): Group[] {
  const needing = lines.filter(({ need }) => need)
  return [...groupBy(needing, ({ need }) => keyOf(need as Need))]
    .map(([key, members]) => ({ ...(members[0].need as Need), key, lines: members }))
    .sort(
      (one, other) =>
        NEEDS.indexOf(one.kind) - NEEDS.indexOf(other.kind) ||
        other.lines.length - one.lines.length ||
        placeOf(one.focus?.skill) - placeOf(other.focus?.skill),
    )
}

/** A class's report, by skill and across games. It needs no skill to be loaded. */
export type Report = ReturnType<typeof reportOn>

/** `history` has every result up to the period's end, oldest first. */
export function reportOn(
  pupils: Pupil[],
  history: StoredRecord[],
  games: Games = new Map(),
  filter: Filter = {},
) {
  const days = history.filter((result) => isWithin(result, filter)).map(({ day }) => day)
  const step = stepFor([...new Set(days)])
  const totals = totalsOf(history, filter, step, games)
  const { results } = totals
  const answered = columnsOf(totals.skills, games)
  const skills = answered.filter(({ id }) => !filter.skill || id === filter.skill)
  // A chosen answer's time includes steering or aiming, so it stands in only where nothing is typed.
  const timed: keyof Count = totals.all.typed.times.length > 0 ? 'typed' : 'chosen'
  const countedIn = (count: Count) => ({
    ...sumOf([count.typed, count.chosen]),
    ticks: typicalTicks(count[timed].times),
  })
  // One game's points say nothing beside another's.
  const isOneGame = results.every(({ game }) => game === results[0]?.game)

  function figuresOf(matches: StoredRecord[] = [], count = newCount()): Figures {
    const scores = isOneGame ? matches.flatMap(({ score }) => score ?? []) : []
    const [bestScore] = scores.sort((one, other) => other - one)
    return { ...countedIn(count), matches: matches.length, bestScore }
  }

  const resultsOf = groupBy(results, ({ pupilId }) => pupilId)
  function lineOf(label: string, pupil?: Pupil): Line {
    const own = totals.pupils.get(pupil?.id ?? null)
    const standings = skills.flatMap(({ id }) => (own && standingIn(id, own, games)) ?? [])
    const estimates = own?.estimates ?? estimatesOf([])
    return {
      pupil,
      label,
      estimates,
      standings: new Map(standings.map((standing) => [standing.skill, standing])),
      need: pupil && needOf(standings, estimates, games),
      ...figuresOf(resultsOf.get(pupil?.id ?? null), own?.count),
    }
  }
  const lines = rollCall(pupils).map(({ label, ...pupil }) => lineOf(label, pupil))
  if (resultsOf.has(null)) lines.push(lineOf(reportText.wholeClass))

  const points = [...totals.periods]
    .map(([day, count]) => ({ day, ...countedIn(count) }))
    .filter(({ tries }) => tries > 0)
    .sort((one, other) => one.day - other.day)
  return {
    ...figuresOf(results, totals.all),
    /** Of the tries, those that were typed and not chosen. */
    typed: sumOf([totals.all.typed]),
    /** Which answers the times are of. */
    timed,
    /** Those that the filter lets through, oldest first, like the misses. */
    results,
    misses: totals.misses,
    skills,
    /** The skills that there would be with no filter by skill. */
    answered,
    lines,
    groups: groupsOf(lines),
    maps: skills.flatMap(({ id, title }) => {
      const map = totals.maps.get(id)
      return map ? { ...map, title } : []
    }),
    timeline: { step, points },
  }
}
