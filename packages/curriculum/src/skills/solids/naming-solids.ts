import { defineQuestions, form } from '../../forms.ts'
import { capitalised } from '../../writing.ts'
import { amongPictures, amongWords } from '../shapes/choosing.ts'
import { BY_TOUCH, byClue } from './clues.ts'
import { causeOf, type Known, LOOK, othersThan, pictureOf, SIX_SOLIDS, unlike } from './names.ts'
import { nameOfThing, thingOfName } from './things.ts'

const drawn = { right: SIX_SOLIDS, look: LOOK }

const about = (right: Known, look: number) => ({
  explanation: [`${capitalised(right.one)} ${right.is}.`, 'O nome é o mesmo em qualquer posição.'],
  hint: pictureOf(right, look - (look % 4)),
})

const nameIt = form(drawn, ({ right, look }) => ({
  text: 'Qual é o nome deste sólido?',
  figure: pictureOf(right, look),
  input: 'choice',
  answer: right.name,
  mistakes: othersThan(right, SIX_SOLIDS).map((other) => [other.name, causeOf(right, other)]),
  ...about(right, look),
}))

const pickIt = form(drawn, ({ right, look }) => ({
  text: `Qual sólido é ${right.one}?`,
  ...amongPictures(
    [right.name, pictureOf(right, look, true)],
    unlike(right, SIX_SOLIDS).map(
      (other, at) =>
        [other.name, pictureOf(other, look + 5 * at + 5, true), causeOf(right, other)] as const,
    ),
  ),
  ...about(right, look),
}))

const PARTS = ['Só partes planas', 'Só parte curva', 'Parte plana e parte curva']
const PARTS_OF: Partial<Record<Known['kind'], number>> = { sphere: 1, cylinder: 2, cone: 2 }

const flatOrCurved = form(drawn, ({ right, look }) => ({
  text: 'Que partes este sólido tem?',
  figure: pictureOf(right, look),
  ...amongWords(
    PARTS[PARTS_OF[right.kind] ?? 0] as string,
    PARTS,
    'Não olhou o sólido de todos os lados.',
  ),
  explanation: [
    'Uma parte plana fica firme na mesa, e uma parte curva rola.',
    `${capitalised(right.one)} ${right.is}.`,
  ],
}))

export const questions = defineQuestions(
  'Monte um mercadinho de embalagens vazias, com uma prateleira para cada sólido. A turma testa numa rampa o que rola e o que desliza.',
  [
    { title: 'Os seis nomes, em qualquer posição', quick: true, forms: [nameIt, pickIt] },
    {
      title: 'Nos objetos do dia a dia',
      quick: true,
      forms: [nameOfThing(SIX_SOLIDS), thingOfName(SIX_SOLIDS)],
    },
    { title: 'Comparar pelas partes planas e curvas', forms: [byClue(BY_TOUCH), flatOrCurved] },
  ],
)
