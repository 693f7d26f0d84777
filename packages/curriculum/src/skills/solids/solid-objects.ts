import { everyday } from '../../figures/solids/objects.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { capitalised } from '../../writing.ts'
import { amongPictures } from '../shapes/choosing.ts'
import { causeOf, FOUR_SOLIDS, LOOK, othersThan, pictureOf } from './names.ts'
import {
  amongThings,
  explained,
  NTH,
  nameOfThing,
  thingOf,
  thingOfName,
  thingOfSolid,
} from './things.ts'

const solidOfThing = form({ right: FOUR_SOLIDS, nth: NTH, look: LOOK }, ({ right, nth, look }) => {
  const name = thingOf(right, nth)
  const upright = look - (look % 4)
  const wrong = othersThan(right, FOUR_SOLIDS).map(
    (other) => [other.name, pictureOf(other, upright, true), causeOf(right, other)] as const,
  )
  return {
    text: `${capitalised(name)} lembra qual forma?`,
    figure: everyday({ name }),
    ...amongPictures([right.name, pictureOf(right, upright, true)], wrong),
    ...explained(name, right, look),
  }
})

const sameShape = form(
  { right: FOUR_SOLIDS, nth: NTH, later: range(1, 3) },
  ({ right, nth, later }) => ({
    text: 'Qual objeto tem a mesma forma que este?',
    figure: everyday({ name: thingOf(right, nth + later) }),
    ...amongThings(right, FOUR_SOLIDS, nth),
    ...explained(thingOf(right, nth), right, nth),
  }),
  ({ right, nth, later }) => thingOf(right, nth) !== thingOf(right, nth + later),
)

export const questions = defineQuestions(
  'Ponha bolas, latas, caixas e chapéus de festa num saco. Sem olhar, cada criança tateia um objeto, diz se ele rola ou tem ponta e o junta aos parecidos.',
  [
    {
      title: 'O objeto e a sua forma',
      quick: true,
      forms: [solidOfThing, thingOfSolid(FOUR_SOLIDS)],
    },
    { title: 'Objetos da mesma forma', quick: true, forms: [sameShape] },
    {
      title: 'O nome da forma',
      quick: true,
      forms: [nameOfThing(FOUR_SOLIDS), thingOfName(FOUR_SOLIDS)],
    },
  ],
)
