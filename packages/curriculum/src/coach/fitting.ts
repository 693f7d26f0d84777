import type { Ask, Asked, Random, Room } from '@fliperama/game-loop'
import { questionOf, questionsOf } from '../library.ts'
import { optionsOf } from '../options/options.ts'
import { isTyped, type Question, wordsOf } from '../question.ts'
import { levelOf, type Skill } from '../skill.ts'
import { isForNonReaders, skillById } from '../skills/index.ts'

const PANEL_OPTIONS = 4

export function askAtPanel(asked: Asked, random: Random): Ask {
  const isKeypad = isTyped(questionOf(asked) as Question)
  const shown = isKeypad ? { options: [], right: [] } : optionsOf(asked, PANEL_OPTIONS, random)
  return { type: 'ask', skill: asked.skill, item: asked.item, how: 'panel', ...shown }
}

/** A six-year-old gets no clock. */
export function paceOf({ skill, item }: Asked): 'quick' | 'pick' {
  const level = questionsOf(skill)?.levels[levelOf(skillById(skill) as Skill, item) - 1]
  return level?.quick && !isForNonReaders(skill) ? 'quick' : 'pick'
}

/** Nothing, if the game has no room for this question. */
export function askInRoom(asked: Asked, room: Room, random: Random): Ask | undefined {
  const { skill, item } = asked
  const question = questionOf(asked) as Question
  const { text, input, pictures, own } = question
  if (input === 'board' || input === 'several') return undefined
  const isOrder = input === 'order'
  if (text.length > room.textLetters || (isOrder && !room.order) || (pictures && !room.pictures))
    return undefined
  const { options, right } =
    own?.options(random, room) ?? optionsOf(asked, room.options, random, room.several)
  // A game writes an option by its name, so one that stands for other words cannot go there.
  const isLong = (option: string): boolean =>
    !pictures?.[option] &&
    (option.length > room.optionLetters || wordsOf(question, option) !== option)
  if (options.length === 0 || options.length > room.options || options.some(isLong))
    return undefined
  const how = isOrder ? 'order' : paceOf(asked)
  return { type: 'ask', skill, item, how, options, right }
}
