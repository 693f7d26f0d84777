import type { Draft } from '../../draft.ts'
import { dials } from '../../figures/time/dials.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { THEN } from '../../question.ts'
import { capitalised, counted } from '../../writing.ts'
import { HOURS, HUNDRED, inTwoUnits, MINUTES, nearBy, UNITS, type Units } from './sixties.ts'

const THINGS = {
  hora: ['a gincana', 'a viagem', 'o passeio', 'a festa'],
  minuto: ['a música', 'o vídeo', 'a corrida', 'a dança'],
}

interface Length {
  count: number
  thing: number
  units: Units
}

const ruleOf = ({ large, small }: Units): string => `1 ${large} tem 60 ${small}s.`

function toSmall({ count, thing, units }: Length): Draft {
  const { large, small, signs } = units
  const [wholes, rest] = [Math.floor(count / 60), count % 60]
  const half = large === 'hora' ? 'meia' : 'meio'
  const more = rest === 30 ? ` e ${half}` : rest > 0 ? ` e ${rest} ${small}s` : ''
  return {
    text: `${capitalised(THINGS[large][thing] as string)} durou ${counted(wholes, large)}${more}. Quantos ${small}s são?`,
    sum: `? ${signs[1]}`,
    answer: count,
    mistakes: [
      [wholes * 100 + rest, HUNDRED],
      [count - 60, 'Deixou um grupo de 60 de fora.'],
      rest === 30 && [count + 20, 'Achou que a metade de 60 é 50.'],
      [wholes * 60, 'Esqueceu de juntar o que passava.'],
      [count + 60, 'Contou um grupo de 60 a mais.'],
      [wholes + rest, 'Somou os números sem trocar de unidade.'],
      ...nearBy(count, 10),
    ],
    explanation: [
      ruleOf(units),
      rest === 30 && `${capitalised(half)} ${large} tem 30 ${small}s.`,
      `${[...Array(wholes).fill(60), ...(rest > 0 ? [rest] : [])].join(' + ')} = ${count} ${small}s.`,
    ],
    hint: dials({ count, unit: signs[1] }),
  }
}

function toLarge({ count, thing, units }: Length): Draft {
  const { large, small, signs } = units
  const [wholes, rest] = [Math.floor(count / 60), count % 60]
  return {
    text: `${capitalised(THINGS[large][thing] as string)} durou ${count} ${small}s. Complete.`,
    sum: `${wholes} ${signs[0]} e ? ${signs[1]}`,
    answer: rest,
    mistakes: [
      count > 100 && [count % 100, HUNDRED],
      [rest + 60, 'Deixou de tirar um grupo de 60.'],
      [60 - rest, 'Contou quanto falta, e não quanto passa.'],
      ...nearBy(rest, 10, 5, 20),
    ],
    explanation: [
      ruleOf(units),
      wholes > 1 && `${wholes} ${large}s têm ${wholes} × 60 = ${wholes * 60} ${small}s.`,
      `Sobram ${count} − ${wholes * 60} = ${rest} ${small}s.`,
    ],
    hint: dials({ count, unit: signs[1] }),
  }
}

const lengths = (units: readonly Units[]) => ({
  count: range(65, 240, 5),
  thing: range(0, 3),
  units,
})

const inOrder = form(
  {
    least: range(50, 130, 5),
    gap: range(5, 25, 5),
    next: range(5, 25, 5),
    plain: range(0, 2),
    units: UNITS,
  },
  ({ least, gap, next, plain, units }) => {
    const counts = [least, least + gap, least + gap + next]
    const small = units.signs[1]
    const pieces = counts.map((count, at) =>
      at === plain ? `${count} ${small}` : inTwoUnits(count, units),
    )
    return {
      text: 'Ponha em ordem, do tempo mais curto ao mais longo.',
      input: 'order',
      answer: pieces.join(THEN),
      mistakes: [[[...pieces].reverse().join(THEN), 'Ordenou ao contrário.']],
      explanation: [
        `${ruleOf(units)} Passe tudo para ${units.small}s.`,
        ...counts.flatMap((count, at) =>
          at === plain || count < 60 ? [] : `${pieces[at]} é o mesmo que ${count} ${small}.`,
        ),
        `${counts.join(' < ')}.`,
      ],
    }
  },
  ({ least, gap, next }) => least + gap + next > 60,
)

export const questions = defineQuestions(
  'Acompanhem uma volta inteira do ponteiro dos segundos, contando até 60, e vejam o dos minutos andar um tracinho. Depois desenhem cada hora como um círculo de 60 minutos.',
  [
    { title: 'De horas para minutos', forms: [form(lengths([HOURS]), toSmall)] },
    { title: 'De minutos para segundos', forms: [form(lengths([MINUTES]), toSmall)] },
    {
      title: 'Fazer grupos de 60',
      forms: [form(lengths(UNITS), toLarge, ({ count }) => count % 60 > 0)],
    },
    { title: 'Comparar tempos em unidades diferentes', forms: [inOrder] },
  ],
)
