import { type Estimates, FAST_TICKS, questionsOf, SKILLS, standingOf } from '@fliperama/curriculum'
import type { Subject, Topic } from '@fliperama/game-loop'
import type { SkillStanding } from './standings.ts'
import { type Focus, factOf, focusOf, focusOn, type Games } from './subjects.ts'
import { reportText } from './text.ts'
import { ENOUGH, percentOf, sumOf, type Tally, tallyOf, typicalTicks } from './tries.ts'

/** The most urgent first. */
export const NEEDS = [
  'gap',
  'reinforce',
  'check',
  'speed',
  'continue',
  'advance',
  'mastered',
  'unknown',
] as const

export interface Need {
  kind: (typeof NEEDS)[number]
  /** Absent when there is too little evidence. */
  focus?: Focus
  /** For a gap: the title of the skill that it holds back. */
  holdsBack?: string
  /** The tries that the need was judged from. */
  evidence: Tally
}

const SECURE_PERCENT = 80

type Practised = SkillStanding & { focus: Focus }

/** The coach asks a little of many skills, and most of the one that was assigned. */
const mostAsked = (one: Tally, other: Tally): number => other.tries - one.tries

const mostMissed = (one: Tally, other: Tally): number =>
  other.tries - other.right - (one.tries - one.right)

const topicId = (topic?: Topic): string | undefined => topic?.id ?? topic?.title

/** Pupils with the same key are a group. */
export const keyOf = ({ kind, focus }: Need): string =>
  [kind, focus?.game, topicId(focus)].filter(Boolean).join('.')

/** A skill's advice is there once the skill is loaded. */
export function adviceFor({ kind, focus }: Need): string {
  const skill = kind !== 'advance' && focus && questionsOf(focus.skill)
  const general: Partial<Record<Need['kind'], string>> = reportText.advice
  return focus?.advice || (skill ? skill.advice : general[kind]) || ''
}

/** Only the tables have a time limit, and the games that set one of their own. */
function fasterPractice({ focus, latest }: Practised, games: Games): Focus | undefined {
  const typed = latest.filter((one) => one.typed && one.right)
  const ticks = typicalTicks(typed.flatMap((one) => one.ticks ?? [])) ?? 0
  if (focus.game) {
    const fluency = games.get(focus.game)?.subject?.fluency
    return fluency && ticks > fluency.ticks ? { ...focus, ...fluency.practice(focus) } : undefined
  }
  const isTable = typed.some((one) => factOf(one, games)?.sign === '×')
  return isTable && ticks > FAST_TICKS ? { ...focus, advice: reportText.advice.speed } : undefined
}

function nextTopic({ course, challenge }: Subject, topic: Topic): Topic | undefined {
  const steps = [...course, challenge]
  const index = steps.findIndex((other) => topicId(other) === topicId(topic))
  return steps[(index < 0 ? (topic.place ?? course.length - 1) : index) + 1]
}

function stepAfter(focus: Focus, estimates: Estimates, games: Games): Focus | undefined {
  const subject = games.get(focus.game ?? '')?.subject
  if (subject) {
    const topic = nextTopic(subject, focus)
    return topic && { ...topic, skill: focus.skill, game: focus.game }
  }
  const next = SKILLS.find(
    ({ id, needs }) => needs.includes(focus.skill) && standingOf(estimates, id) !== 'mastered',
  )
  return next && focusOn(next)
}

/** A game's own topic is only a part of its skill, so it is done when she gets that part right. */
function isDone({ standing, focus, latest }: Practised, games: Games): boolean {
  if (!focus.game) return standing === 'mastered'
  const own = tallyOf(latest.filter((one) => topicId(focusOf(one, games)) === topicId(focus)))
  return own.tries >= ENOUGH.overall && percentOf(own) >= SECURE_PERCENT
}

/** What she is stuck on, however long ago: a gap, or else the earliest skill. */
function difficultyIn(practised: Practised[]): Need | undefined {
  const hard = practised.find(({ standing }) => standing === 'struggling')
  const [held] = practised.filter(({ gap }) => gap).sort(mostMissed)
  if (held?.gap)
    return { kind: 'gap', focus: focusOn(held.gap), holdsBack: held.focus.title, evidence: held }
  return hard && { kind: 'reinforce', focus: hard.focus, evidence: hard }
}

/** What comes after these skills, for a pupil who is stuck on none. */
function stepIn(current: Practised[], estimates: Estimates, games: Games): Need | undefined {
  const of = (kind: Need['kind'], one: Practised, focus = one.focus): Need => ({
    kind,
    focus,
    evidence: one,
  })
  const missed = current.filter(({ standing, right, tries }) => standing === 'few' && right < tries)
  const doubtful =
    missed.find(({ likely }) => likely === 'struggling') ??
    missed.find(({ likely }) => likely !== 'mastered')
  if (doubtful) return of('check', doubtful)
  for (const one of current) {
    const faster = fasterPractice(one, games)
    if (faster) return of('speed', one, faster)
  }
  const [learning] = current
    .filter((one) => one.standing !== 'few' && !isDone(one, games))
    .sort(mostAsked)
  if (learning) return of('continue', learning)
  const mastered = current.filter((one) => isDone(one, games)).reverse()
  for (const one of mastered) {
    const next = stepAfter(one.focus, estimates, games)
    if (next) return of('advance', one, next)
  }
  if (mastered[0])
    return of('mastered', mastered[0], { ...mastered[0].focus, advice: reportText.advice.mastered })

  // A Sondagem that went well proves no single skill, but shows that she can go on.
  const [evidence, furthest] = [sumOf(current), current[current.length - 1]]
  return furthest && evidence.tries >= ENOUGH.overall
    ? { kind: 'continue', focus: furthest.focus, evidence }
    : undefined
}

/** From one pupil's standings, in teaching order. */
export function needOf(standings: SkillStanding[], estimates: Estimates, games: Games): Need {
  const practised = standings.filter((one): one is Practised => one.focus !== undefined)
  const latestFirst = practised.map(({ lastDay }) => lastDay).sort((one, other) => other - one)
  let need = difficultyIn(practised)
  // A last match that the bell cut short says too little, so the days before it count too.
  for (const day of new Set(latestFirst)) {
    const since = practised.filter(({ lastDay }) => lastDay >= day)
    need ??= stepIn(since, estimates, games)
  }
  return need ?? { kind: 'unknown', evidence: sumOf(standings) }
}
