import { pair } from '../../figures/plane/pair.ts'
import { everyday, type ObjectName } from '../../figures/solids/objects.ts'
import { form, range } from '../../forms.ts'
import { capitalised } from '../../writing.ts'
import { amongPictures } from '../shapes/choosing.ts'
import { causeOf, definite, type Known, LOOK, othersThan, pictureOf, unlike } from './names.ts'

// Everyday things, and the solids that they look like.

const THINGS: Partial<Record<Known['kind'], ObjectName[]>> = {
  sphere: ['uma bola de praia', 'uma laranja', 'um globo terrestre', 'uma bola de basquete'],
  cylinder: ['uma lata', 'um tambor', 'uma vela', 'um rolo de papel'],
  cone: ['um chapéu de festa', 'uma casquinha de sorvete', 'um sinalizador de trânsito'],
  block: ['uma caixa de leite', 'um tijolo', 'um livro', 'uma caixa de sapatos'],
  cube: ['um dado', 'um quebra-cabeça de girar', 'um presente'],
  pyramid: ['um monumento do Egito', 'uma barraca', 'um enfeite de cristal'],
}

export const NTH = range(0, 11)

export function thingOf({ kind }: Known, nth: number): ObjectName {
  const all = THINGS[kind] ?? []
  return all[nth % all.length] as ObjectName
}

export const asOption = (name: ObjectName) => [name, everyday({ name, small: true })] as const

export const explained = (name: ObjectName, right: Known, look = 0) => ({
  explanation: [
    `${capitalised(definite(name))} lembra ${right.one}.`,
    `${capitalised(right.one)} ${right.is}.`,
  ],
  hint: pair([everyday({ name, small: true }), pictureOf(right, look - (look % 4), true)]),
})

export const amongThings = (right: Known, all: readonly Known[], nth: number) =>
  amongPictures(
    asOption(thingOf(right, nth)),
    unlike(right, all).map(
      (other, at) => [...asOption(thingOf(other, nth + at + 1)), causeOf(right, other)] as const,
    ),
  )

export const nameOfThing = (all: readonly Known[]) =>
  form({ right: all, nth: NTH }, ({ right, nth }) => {
    const name = thingOf(right, nth)
    return {
      text: `${capitalised(name)} lembra qual sólido?`,
      figure: everyday({ name }),
      input: 'choice',
      answer: right.name,
      mistakes: othersThan(right, all).map((other) => [other.name, causeOf(right, other)]),
      ...explained(name, right, nth),
    }
  })

export const thingOfName = (all: readonly Known[]) =>
  form({ right: all, nth: NTH }, ({ right, nth }) => ({
    text: `Qual objeto lembra ${right.one}?`,
    ...amongThings(right, all, nth),
    ...explained(thingOf(right, nth), right, nth),
  }))

export const thingOfSolid = (all: readonly Known[]) =>
  form({ right: all, nth: NTH, look: LOOK }, ({ right, nth, look }) => ({
    text: 'Qual objeto tem esta forma?',
    figure: pictureOf(right, look),
    ...amongThings(right, all, nth),
    ...explained(thingOf(right, nth), right, look),
  }))
