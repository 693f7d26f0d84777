import type { Learning } from '@fliperama/game-loop'
import { BLANK, type Card, type FactMemory, learn } from './memory.ts'

// Format 1, in base 36: `1_<last day>_<recent>_<recalls>_<mastered>_<cards>`. See docs/formats.md.

const DAY_DIGITS = 4
const NO_CARD = '-'
const CARD = /-|[0-8][0-2][0-9a-z]{8}/g
const PACKED = new RegExp(
  `^1_([0-9a-z]{4})_((?:[1-9a-c]{2}[01]){0,12})_([01]{0,6})_([1-9a-c]{0,12})_((?:${CARD.source}){0,${BLANK.cards.length}})$`,
)

const digit = (value: number | boolean): string => Number(value).toString(36)
const day = (value: number): string => digit(value).padStart(DAY_DIGITS, '0')
const read = (text: string, from: number, length = 1): number =>
  Number.parseInt(text.slice(from, from + length), 36)

const packCard = (card: Card | null): string =>
  card ? digit(card.box) + digit(card.fastDays) + day(card.movedOn) + day(card.fastOn) : NO_CARD

const unpackCard = (text = NO_CARD): Card | null =>
  text === NO_CARD
    ? null
    : {
        box: read(text, 0),
        fastDays: read(text, 1),
        movedOn: read(text, 2, DAY_DIGITS),
        fastOn: read(text, 2 + DAY_DIGITS, DAY_DIGITS),
      }

export const pack = ({ lastDay, recent, recalls, mastered, cards }: FactMemory): string =>
  [
    1,
    day(lastDay),
    recent.map(({ table, other, right }) => [table, other, right].map(digit).join('')).join(''),
    recalls.map(digit).join(''),
    mastered.map(digit).join(''),
    cards.map(packCard).join('').replace(/-+$/, ''),
  ].join('_')

export function unpack(packed: string): FactMemory {
  if (packed === '') return BLANK
  const parts = PACKED.exec(packed)
  if (!parts) throw new RangeError('Not a packed fact memory')
  const [, lastDay = '', recent = '', recalls = '', mastered = '', cards = ''] = parts
  const texts = cards.match(CARD) ?? []
  return {
    lastDay: read(lastDay, 0, DAY_DIGITS),
    recent: (recent.match(/.../g) ?? []).map((text) => ({
      table: read(text, 0),
      other: read(text, 1),
      right: text[2] === '1',
    })),
    recalls: [...recalls].map((text) => text === '1'),
    mastered: [...mastered].map((text) => read(text, 0)),
    cards: BLANK.cards.map((_, index) => unpackCard(texts[index])),
  }
}

export const learning: Learning = {
  fold(packed, practices) {
    let memory = unpack(packed)
    for (const { day: today, answers } of practices) {
      for (const answer of answers) memory = learn(memory, answer, today)
    }
    return pack(memory)
  },
  isMemory: (packed) => packed === '' || PACKED.test(packed),
}
