import { loadSkills, skillById } from '@fliperama/curriculum'
import {
  createMatch,
  createRandom,
  type Game,
  type Match,
  type Practice,
  type Random,
  recordOf,
} from '@fliperama/game-loop'
import { type Robot, replyOf } from './example-robot.ts'
import { withRecording } from './files/packing.ts'
import type { FiledRecord, SchoolClass } from './schemas.ts'
import { text } from './text.ts'

export const EXAMPLE_ID = 'exemplo'

const NAMES =
  'Abacaxi Açaí Acerola Amora Banana Cacau Cajá Caju Caqui Coco Cupuaçu Goiaba Jabuticaba Jaca Limão Manga Maracujá Pitanga'.split(
    ' ',
  )

/** Three weeks of a 4th-year class. The games take turns. */
const LESSONS = [
  { daysAgo: 22, skills: 'multiplication' },
  { daysAgo: 19, skills: 'column-subtraction' },
  { daysAgo: 15, skills: 'multiplication,sharing' },
  { daysAgo: 12, skills: 'column-subtraction,comparing-stories' },
  { daysAgo: 8, skills: 'division,sharing' },
  { daysAgo: 5, skills: 'column-subtraction,money' },
  { daysAgo: 1, skills: 'division,unit-fractions' },
  { daysAgo: 0, skills: 'money,unit-fractions' },
]
const QUESTIONS = 14
const ABSENCES = 0.08
/** By place in the list: a skill that a robot has not learnt. */
const GAPS: Record<number, string> = {
  0: 'money',
  2: 'subtraction',
  3: 'money',
  6: 'division',
  8: 'subtraction',
  11: 'division',
  13: 'money',
  14: 'subtraction',
  16: 'money',
}

export const EXAMPLE_CLASS: SchoolClass = {
  id: EXAMPLE_ID,
  name: text.exampleClass,
  pupils: NAMES.map((name, index) => ({
    id: `robo-${index + 1}`,
    name: text.robot(name),
    roll: index + 1,
  })),
  senders: [],
}

type Played = { day: number; match: Match }

/** A robot's match takes no time, so all that the coach may lead it down to is downloaded first. */
function withNeeds(ids: string[]): Set<string> {
  const all = new Set(ids)
  for (const id of all) for (const need of skillById(id)?.needs ?? []) all.add(need)
  return all
}

async function trainersOf(games: readonly Game[]) {
  const trainers = games.map(async (game) => {
    const mode = game.modes.find(({ takesSkills, lesson }) => takesSkills && !lesson)
    const player = await (await game.loadTeaching?.())?.loadPlayer?.()
    return mode && player
      ? { game: game.id, mode: mode.id, rules: await mode.loadRules(), player }
      : []
  })
  return (await Promise.all(trainers)).flat()
}

async function playTreinos(
  robot: Robot,
  games: readonly Game[],
  days: number[],
): Promise<Played[]> {
  const trainers = await trainersOf(games)
  await loadSkills(withNeeds(LESSONS.flatMap(({ skills }) => skills.split(','))))
  const reply = replyOf(robot)
  const played: Played[] = []
  let packed = ''
  for (const [sitting, day] of days.entries()) {
    const trainer = trainers[sitting % trainers.length]
    if (!trainer || robot.random.between(0, 1) < ABSENCES) continue
    const { rules, player, ...ids } = trainer
    const settings = { skills: LESSONS[sitting]?.skills, questions: QUESTIONS }
    const setup = { ...ids, settings, seed: robot.random.integer(0, 9999), memory: { day, packed } }
    const match = createMatch(rules, setup)
    player(match, reply)
    packed = rules.learning?.fold(packed, [{ day, answers: match.answers() }]) ?? ''
    played.push({ day, match })
  }
  return played
}

/** The modes in which a game writes its own questions. */
async function playOwnModes(
  ability: number,
  random: Random,
  game: Game,
  days: number[],
): Promise<Played[]> {
  const play = (await (await game.loadTeaching?.())?.loadBot?.())?.(ability, random)
  const earlier: Practice[] = []
  return days.flatMap((day) => {
    const match = play?.(day, earlier)
    if (match) earlier.push({ day, answers: match.answers() })
    return match ? { day, match } : []
  })
}

/** Three weeks of real matches by one robot. It plays one at a time, so that the page stays responsive. */
export async function playExample(
  pupilIndex: number,
  games: readonly Game[],
  today: number,
): Promise<FiledRecord[]> {
  // The last robot has only just joined the class, which shows what too little evidence looks like.
  if (pupilIndex === NAMES.length - 1) return []
  const random = createRandom(pupilIndex)
  const pupilId = `robo-${pupilIndex + 1}`
  // Abilities are spread over the list, so that roll order is no ranking.
  const ability = ((pupilIndex * 7) % NAMES.length) / NAMES.length
  const days = LESSONS.map(({ daysAgo }) => Math.max(0, today - daysAgo))
  const played = await Promise.all([
    playTreinos({ ability, random, gap: GAPS[pupilIndex] }, games, days),
    ...games.map((game) => playOwnModes(ability, random.stream(game.id), game, days)),
  ])
  return played.flat().map(({ day, match }, place) => {
    const id = `${EXAMPLE_ID}-${String(place).padStart(2, '0')}-${pupilId}`
    const record = withRecording(recordOf(match, { id, day }), match.recording())
    return { ...record, classId: EXAMPLE_ID, pupilId }
  })
}
