import { cardsIn, TABLES } from '../facts/facts.ts'
import type { Card, FactMemory } from '../facts/memory.ts'

// Format 1 holds the tables alone, in base 36: `1_<last day>_<recent>_<recalls>_<mastered>_<cards>`.

const DAY_DIGITS = 4
const NO_CARD = '-'
const CARD = /-|[0-8][0-2][0-9a-z]{8}/g
const PACKED = new RegExp(
  `^1_([0-9a-z]{4})_((?:[1-9a-c]{2}[01]){0,12})_([01]{0,6})_([1-9a-c]{0,12})_((?:${CARD.source}){0,${cardsIn(TABLES)}})$`,
)

const read = (text: string, from: number, length = 1): number =>
  Number.parseInt(text.slice(from, from + length), 36)

const unpackCard = (text = NO_CARD): Card | null =>
  text === NO_CARD
    ? null
    : {
        box: read(text, 0),
        fastDays: read(text, 1),
        movedOn: read(text, 2, DAY_DIGITS),
        fastOn: read(text, 2 + DAY_DIGITS, DAY_DIGITS),
      }

export function readFormat1(packed: string): FactMemory | undefined {
  const parts = PACKED.exec(packed)
  if (!parts) return undefined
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
    cards: Array.from({ length: cardsIn(TABLES) }, (_, index) => unpackCard(texts[index])),
  }
}
