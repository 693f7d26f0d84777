import type { Draft } from '../../draft.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { fraction, whole } from '../../writing.ts'
import { PEOPLE, type Person } from '../people.ts'
import { type Portion, thePart, theRest, theWhole } from './of-amount.ts'
import { isSimple } from './terms.ts'

/** `scale` and `most` keep its amounts true to life. */
interface Story {
  scale: number
  most: number
  tell(who: Person, part: string, amount: string): string
}

// biome-ignore format: one story a line
const TAKEN: Story[] = [
  { scale: 2, most: 40, tell: (_, f, n) => `Uma turma tem ${n} alunos. A professora levou ${f} deles à biblioteca. Quantos alunos ela levou?` },
  { scale: 5, most: 300, tell: ({ name }, f, n) => `${name} leu ${f} de um livro de ${n} páginas. Quantas páginas leu?` },
  { scale: 10, most: 900, tell: (_, f, n) => `Um ônibus já percorreu ${f} de uma viagem de ${n} km. Quantos quilômetros percorreu?` },
  { scale: 5, most: 150, tell: ({ name }, f, n) => `${name} ganhou ${n} reais de aniversário e guardou ${f} desse valor. Quantos reais guardou?` },
]
// biome-ignore format: one story a line
const LEFT: Story[] = [
  { scale: 10, most: 700, tell: ({ name }, f, n) => `No álbum de ${name} cabem ${n} figurinhas, e ${f} delas já estão coladas. Quantas faltam?` },
  { scale: 100, most: 5000, tell: (_, f, n) => `Uma cisterna tinha ${n} litros de água. A família usou ${f} dessa água. Quantos litros sobraram?` },
  { scale: 2, most: 120, tell: (_, f, n) => `Uma feirante levou ${n} abacaxis e vendeu ${f} deles. Quantos sobraram?` },
]
// biome-ignore format: one story a line
const FROM_PART: Story[] = [
  { scale: 5, most: 300, tell: ({ name }, f, n) => `${name} já juntou ${n} reais, que são ${f} do preço de um skate. Quantos reais custa o skate?` },
  { scale: 2, most: 70, tell: (_, f, n) => `Para encher ${f} do tanque de um carro, vão ${n} litros. Quantos litros cabem no tanque ao todo?` },
  { scale: 100, most: 3000, tell: ({ name }, f, n) => `${name} andou ${f} de uma trilha, o que dá ${n} metros. Quantos metros tem a trilha ao todo?` },
]

const MEASURES = [
  { of: 'uma hora', unit: 'minutos', size: 60 },
  { of: 'um dia', unit: 'horas', size: 24 },
  { of: 'um metro', unit: 'centímetros', size: 100 },
  { of: 'um quilo', unit: 'gramas', size: 1000 },
  { of: 'um ano', unit: 'meses', size: 12 },
] as const

const unit = { top: range(1, 1), bottom: range(2, 10), each: range(2, 12) }
const several = { top: range(2, 7), bottom: range(3, 10), each: range(2, 12) }

const bare = (portion: Portion): Draft => ({
  ...thePart(portion),
  sum: `${fraction(portion.top, portion.bottom)} de ${portion.each * portion.bottom} = ?`,
})

const stories = (parts: typeof unit, story: Story[], solve: (portion: Portion) => Draft) =>
  form(
    { ...parts, who: PEOPLE, story },
    ({ top, bottom, who, story, each: count }) => {
      const each = count * story.scale
      const given = each * (solve === theWhole ? top : bottom)
      const text = story.tell(who, fraction(top, bottom), whole(given))
      return { ...solve({ top, bottom, each }), text }
    },
    (d) => {
      const share = (d.each * d.story.scale * d.bottom) / d.story.most
      return isSimple(d) && share >= 0.3 && share <= 1
    },
  )

const ofMeasure = form(
  { top: several.top, bottom: several.bottom, measure: MEASURES },
  ({ top, bottom, measure: { of, unit, size } }) => {
    const draft = thePart({ top, bottom, each: size / bottom })
    return {
      ...draft,
      text: `Quanto é ${fraction(top, bottom)} de ${of}, em ${unit}?`,
      explanation: [`Em ${of} há ${whole(size)} ${unit}.`, ...draft.explanation],
    }
  },
  (d) => isSimple(d) && d.measure.size % d.bottom === 0,
)

export const questions = defineQuestions(
  'Desenhe a quantidade como uma barra, divida-a como manda o denominador e escreva o valor de cada pedaço. Antes da conta, pergunte: o número dado é a barra inteira ou só uma parte dela?',
  [
    { title: 'Uma das partes', forms: [form(unit, bare), stories(unit, TAKEN, thePart)] },
    {
      title: 'Várias partes',
      forms: [form(several, bare, isSimple), stories(several, TAKEN, thePart), ofMeasure],
    },
    { title: 'O que sobra', forms: [stories(several, LEFT, theRest)] },
    {
      title: 'Da parte para o todo',
      forms: [
        stories(several, FROM_PART, theWhole),
        form(
          several,
          (d) => ({ ...theWhole(d), sum: `${fraction(d.top, d.bottom)} de ? = ${d.top * d.each}` }),
          isSimple,
        ),
      ],
    },
  ],
)
