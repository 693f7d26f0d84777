import { cardOf, type Fact, type FactChoice, familyIn, pairOf, rowsOf } from './facts.ts'
import { type Card, type FactMemory, isDue, isKnown, recentPairs } from './memory.ts'
import { EASE_OFF, FLUENT_DAYS, KNOWN_BOX, PILES } from './tuning.ts'

/** The chosen facts, by what asking each would do. Those that were just seen are left out. */
export function sortIntoPiles(settings: FactChoice, memory: FactMemory, day: number) {
  const rows = rowsOf(settings)
  const facts = rows.flat()
  const family = familyIn(settings)
  const recent = recentPairs(memory, family, day)
  const cardFor = (question: Fact): Card | null => memory.cards[cardOf(question)] ?? null
  const rested = (question: Fact): boolean => !recent.includes(pairOf(question))
  const unmet = (row: Fact[]): Fact[] =>
    row.filter((question) => !cardFor(question) && rested(question))
  const met = facts.filter(cardFor)
  const where = (test: (card: Card) => boolean): Fact[] =>
    met.filter((question) => test(cardFor(question) as Card))

  // A row is judged by the facts that it adds to the rows before it: 7 × 1 says nothing of the 7s.
  const taught = new Set<number>()
  const passed = rows.filter((row) => {
    const own = row.filter((question) => !taught.has(cardOf(question)))
    for (const question of own) taught.add(cardOf(question))
    const cards = own.map(cardFor)
    const recalled = cards.filter((card) => card && card.box >= KNOWN_BOX - 1)
    return recalled.length >= PILES.factsToPass && !cards.some((card) => card?.box === 1)
  })
  const likely = passed.map((row) =>
    row.filter((question) => {
      const card = cardFor(question)
      return !card || card.box === 0 || card.box === KNOWN_BOX - 1
    }),
  )
  const likelyCards = new Set(likely.flat().map(cardOf))
  const inDoubt = (question: Fact): boolean => !likelyCards.has(cardOf(question))
  const next = rows.map((row) => unmet(row).filter(inDoubt))
  const learning = where((card) => !isKnown(card)).filter(inDoubt)
  const plain = family.tables
    .slice(0, PILES.plainTables)
    .map((table) => facts.filter(({ other }) => other === table))
  const plainMisses = plain.flat().filter((question) => cardFor(question)?.box === 1)
  const untried = (question: Fact): boolean => !cardFor(question)?.box && rested(question)

  return {
    /** For each plain factor, its facts that were never tried. None if even those are being missed. */
    plain: plainMisses.length < EASE_OFF.misses ? plain.map((pile) => pile.filter(untried)) : [],
    /** Whether another new fact may come in. */
    hasRoom: new Set(learning.map(cardOf)).size < PILES.mostLearning,
    next: next.find((row) => row.length > 0)?.slice(0, PILES.nextFacts) ?? [],
    /** Facts of the first passed table that are neither known nor missed. Asking them finishes it. */
    likely: likely.map((row) => row.filter(rested)).find((row) => row.length > 0) ?? [],
    learning: learning.filter(rested),
    missed: where((card) => card.box === 1).filter(rested),
    due: where((card) => isKnown(card) && isDue(card, day)).filter(rested),
    /** Known, and a fast recall today would bring it nearer to fluent. */
    slow: where(
      (card) => isKnown(card) && card.fastDays < FLUENT_DAYS && card.fastOn !== day,
    ).filter(rested),
    known: where(isKnown).filter(rested),
  }
}
