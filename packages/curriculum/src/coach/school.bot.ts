import { type Answer, createRandom, type Random, type Room } from '@fliperama/game-loop'
import * as v from 'valibot'
import { learning, memoryAfter } from '../memory/learning.ts'
import { levelOf, type Skill } from '../skill.ts'
import { skillById } from '../skills/index.ts'
import { type Choice, trainingSettings } from '../training/settings.ts'
import { createCoach } from './coach.ts'
import type { Pupil } from './pupil.bot.ts'

// A simulated pupil with the real coach, memory and questions, and no game.

export const GATE: Room = { options: 3, optionLetters: 7, textLetters: 70 }
const SETTINGS = trainingSettings<Choice>({}, {})

export const choiceOf = (given: object): Choice => v.parse(SETTINGS, given)

/** As in the race: three gates and three stops in turn. */
export const roomAt = (index: number): Room | 'panel' => (index % 6 < 3 ? GATE : 'panel')

function playMatch(pupil: Pupil, settings: Choice, packed: string, day: number, random: Random) {
  const coach = createCoach({ settings, seed: random.integer(0, 1e9), memory: { day, packed } })
  const answers: Answer[] = []
  while (answers.length < settings.questions) {
    const ask = coach(roomAt(answers.length), answers)
    if (!ask) throw new Error('Load the skills first')
    const { item, options, right: places } = ask
    const skill = skillById(ask.skill) as Skill
    const level = levelOf(skill, item)
    // What she cannot work out she guesses. Of an order's pieces, every one must be in its place.
    const ways = places.length > 1 ? (places.length > 3 ? 24 : 6) : options.length
    const isLucky = ways > 0 && random.integer(1, ways) === 1
    const right = random.between(0, 1) < pupil.chance(skill, level, day) || isLucky
    pupil.practise(skill, level, right, day)
    const [typed, ticks] = [options.length === 0, random.integer(120, 480)]
    answers.push({ skill: skill.id, item, given: '', right, firstTry: true, typed, ticks })
  }
  return answers
}

/** Two matches a day, three days a week. It gives each match as it ends, with the estimates after it. */
export function* attend(pupil: Pupil, chosen: object, matches: number, seed: number) {
  const [settings, random] = [choiceOf(chosen), createRandom(seed).stream('school')]
  let packed = ''
  for (let match = 0; match < matches; match += 1) {
    const lesson = Math.floor(match / 2)
    const day = Math.floor(lesson / 3) * 7 + (lesson % 3) * 2
    const answers = playMatch(pupil, settings, packed, day, random)
    packed = learning.fold(packed, [{ day, answers }])
    yield { match, day, answers, estimates: memoryAfter({ day, packed }, []).estimates }
  }
}
