import type { DraftMistake } from '../../draft.ts'
import type { Figure } from '../../figures/drawing.ts'
import type { Outline } from '../../figures/plane/outline.ts'
import { pair } from '../../figures/plane/pair.ts'
import { form, range } from '../../forms.ts'
import { posed, SEED } from './asking.ts'
import type { Model } from './models.ts'

export type Trait = readonly [words: string, holds: (shape: Model) => boolean]

/** Two shapes that share just one of the traits. */
export function inCommon(
  traits: readonly Trait[],
  models: readonly Model[],
  draw: (shows: Outline) => Figure,
) {
  const sharedBy = (...both: Model[]): Trait[] => traits.filter(([, holds]) => both.every(holds))
  const pairs = traits.map((trait) =>
    models.flatMap((one) =>
      models.flatMap((other) => {
        const [first, second] = sharedBy(one, other)
        return one !== other && first === trait && !second ? [[one, other]] : []
      }),
    ),
  )
  // Drawing the trait first makes each the answer as often as the others.
  return form({ trait: traits, nth: range(0, 199), seed: SEED }, ({ trait, nth, seed }) => {
    const own = pairs[traits.indexOf(trait)] as Model[][]
    const both = own[nth % own.length] as Model[]
    const [words] = trait
    const [left, right] = both.map((shape, at) =>
      draw({ ...posed(shape, ((seed >> at) % 3) * 90, seed + at), small: true }),
    ) as [Figure, Figure]
    return {
      text: 'O que as duas figuras têm em comum?',
      figure: pair([left, right]),
      input: 'choice',
      answer: words,
      mistakes: traits.map(
        ([other, holds]): DraftMistake => [
          other,
          both.some(holds) ? 'Olhou só uma das figuras.' : 'Escolheu o que nenhuma das duas tem.',
        ],
      ),
      explanation: ['Confira cada opção numa figura e depois na outra.', `As duas têm ${words}.`],
    }
  })
}
