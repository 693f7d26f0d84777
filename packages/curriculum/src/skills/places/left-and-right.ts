import { createRandom } from '@fliperama/game-loop'
import type { Thing } from '../../figures/nouns.ts'
import { holding, surrounded } from '../../figures/places/child.ts'
import { defineQuestions, type Form, form, range } from '../../forms.ts'
import { capitalised } from '../../writing.ts'
import { SEED, SWAPPED_SIDES, type Wrong } from './letters.ts'
import { HANDS, pickThing, someThings, the, twoToHold } from './things.ts'

const inHand = form({ hand: range(0, 1), seed: SEED }, ({ hand, seed }) => {
  const [left, right] = twoToHold(createRandom(seed))
  const [held, other] = hand ? [right, left] : [left, right]
  const shows = { things: [left, right], facesYou: false, look: seed } as const
  return {
    text: `Você é esta criança. O que está na sua mão ${HANDS[hand]}?`,
    figure: holding(shows),
    ...pickThing(held, [[other, SWAPPED_SIDES]]),
    explanation: [`Levante a sua mão ${HANDS[hand]}.`, `Desse lado do desenho está ${the(held)}.`],
    hint: holding({ ...shows, named: true }),
  }
})

/** Clockwise. */
const SIDES = ['na sua frente', 'à sua direita', 'atrás de você', 'à sua esquerda']

function causeOf(side: number, taken: number): string {
  if ((side + taken) % 2) return 'Confundiu os lados com a frente e as costas.'
  return side % 2 ? SWAPPED_SIDES : 'Trocou a frente pelas costas.'
}

const around = (facings: readonly number[], asksSide: boolean): Form =>
  form({ facing: facings, side: range(0, 3), seed: SEED }, ({ facing, side, seed }) => {
    const things = someThings(createRandom(seed)).slice(0, 4)
    const thingAt = (one: number): Thing => things[(facing + one) % 4] as Thing
    const others = [2, 1, 3].map((turns) => (side + turns) % 4)
    const wrongs = <Item>(itemAt: (one: number) => Item): Wrong<Item>[] =>
      others.map((one) => [
        itemAt(one),
        facing > 0 && (facing + one) % 4 === side
          ? 'Usou os lados da tela, e não os da criança.'
          : causeOf(side, one),
      ])
    const sideAt = (one: number): string => SIDES[one] as string
    const shows = { things, facing, look: seed }
    const asked = asksSide ? `Onde está ${the(thingAt(side))}?` : `O que está ${sideAt(side)}?`
    return {
      text: `Você é esta criança. ${asked}`,
      figure: surrounded(shows),
      ...(asksSide
        ? { input: 'choice', answer: sideAt(side), mistakes: wrongs(sideAt) }
        : pickThing(thingAt(side), wrongs(thingAt))),
      explanation: [
        `Imagine-se no meio, de frente para ${the(thingAt(0))}.`,
        `${capitalised(the(thingAt(side)))} fica ${sideAt(side)}.`,
      ],
      hint: surrounded({ ...shows, named: true }),
    }
  })

export const questions = defineQuestions(
  'Amarre uma fita no pulso direito de cada criança, e peça que digam o que há de cada lado antes e depois de girar.',
  [
    { title: 'Mão direita e mão esquerda', forms: [inHand] },
    { title: 'Na frente, atrás e dos lados', forms: [around([0], false), around([0], true)] },
    {
      title: 'Olhando para outro lado',
      forms: [around([1, 2, 3], false), around([1, 2, 3], true)],
    },
  ],
)
