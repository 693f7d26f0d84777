import { createRandom } from '@fliperama/game-loop'
import type { DraftMistake } from '../../draft.ts'
import { table } from '../../figures/table.ts'
import { things } from '../../figures/things.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { listed, oneTo } from '../../writing.ts'
import { misstepped, termsOf } from './runs.ts'

const division = { divisor: range(3, 9), rest: range(1, 8), times: range(2, 6) }
const isProper = ({ divisor, rest }: { divisor: number; rest: number }): boolean => rest < divisor

const split = (value: number, divisor: number): string =>
  `${value} = ${Math.floor(value / divisor)} × ${divisor} + ${value % divisor}`

function misdivided(value: number, divisor: number): DraftMistake[] {
  const rest = value % divisor
  return [
    value < 100 && [Math.floor(value / divisor), 'Deu o quociente no lugar do resto.'],
    [divisor - rest, 'Contou o que falta para mais um grupo, e não o que sobra.'],
    [rest + divisor, 'Deixou um resto que ainda formava um grupo.'],
    [0, 'Achou que a divisão era exata.'],
    [rest - 1, 'Errou a conta do que sobra.'],
    [rest + 1, 'Errou a conta do que sobra.'],
    [rest + 2, 'Errou a conta do que sobra.'],
  ]
}

const inATable = form({ divisor: range(3, 5), first: range(6, 30) }, ({ divisor, first }) => {
  const values = termsOf({ least: first, step: 1, way: 1 }, divisor + 2)
  const last = first + divisor + 1
  const rests = values.map((value) => (value === last ? '?' : String(value % divisor)))
  return {
    text: `A tabela mostra os restos da divisão por ${divisor}. Qual é o resto que falta?`,
    figure: table({
      rows: [
        ['Número', ...values.map(String)],
        ['Resto', ...rests],
      ],
      headings: 'column',
    }),
    answer: last % divisor,
    mistakes: misdivided(last, divisor),
    explanation: [
      `Os restos vão de 0 a ${divisor - 1} e recomeçam: repetem-se a cada ${divisor} números.`,
      `${last} deixa o mesmo resto que ${last - divisor}. O resto é ${last % divisor}.`,
    ],
  }
})

const sharedRest = form(
  division,
  ({ divisor, rest, times }) => {
    const first = times * divisor + rest
    const values = termsOf({ least: first, step: divisor, way: 1 }, 4)
    return {
      text: `Os números ${listed(values)} deixam o mesmo resto na divisão por ${divisor}. Que resto é esse?`,
      answer: rest,
      mistakes: misdivided(first, divisor),
      explanation: [
        `${split(first, divisor)} e ${split(first + divisor, divisor)}.`,
        `Cada número tem só um grupo de ${divisor} a mais. O resto é sempre ${rest}.`,
      ],
      hint: things({ piles: [{ thing: 'marble', count: first, perRow: divisor }] }),
    }
  },
  isProper,
)

const whoLeaves = form(
  { divisor: range(3, 7), rest: range(1, 6), seed: range(0, 999) },
  ({ divisor, rest, seed }) => {
    const random = createRandom(seed)
    const multiples = random.shuffle(termsOf({ least: 2 * divisor, step: divisor, way: 1 }, 10))
    const [answer = 0, ...others] = multiples.slice(0, 4).map((multiple) => multiple + rest)
    return {
      text: `Qual destes números deixa resto ${rest} na divisão por ${divisor}?`,
      input: 'choice',
      answer,
      alike: { rule: `deixam resto ${rest} na divisão por ${divisor}`, values: others.map(String) },
      mistakes: multiples.slice(2).map((multiple) => {
        const left = (rest + random.integer(1, divisor - 1)) % divisor
        return [
          multiple + left,
          left === 0 ? 'Escolheu um múltiplo, que não deixa resto.' : 'Errou a conta do que sobra.',
        ]
      }),
      explanation: [
        `Procure um múltiplo de ${divisor} com mais ${rest}.`,
        `${split(answer, divisor)}, então é o ${answer}.`,
      ],
    }
  },
  isProper,
)

const nextWithIt = form(
  division,
  ({ divisor, rest, times }) => {
    const value = times * divisor + rest
    return {
      text: `Na divisão por ${divisor}, o ${value} deixa resto ${rest}. Qual é o próximo número que deixa esse mesmo resto?`,
      answer: value + divisor,
      mistakes: [
        [value + rest, 'Somou o resto, e não o divisor.'],
        [value - rest + divisor, 'Foi ao próximo múltiplo e esqueceu o resto.'],
        ...misstepped(value, divisor),
      ],
      explanation: [
        `Com mais um grupo inteiro de ${divisor}, a sobra não muda.`,
        `${value} + ${divisor} = ${value + divisor}.`,
      ],
    }
  },
  isProper,
)

const withoutDividing = form(
  { ...division, times: range(35, 90), groups: range(1, 2), more: range(0, 2) },
  ({ divisor, rest, times, groups, more }) => {
    const known = times * divisor + rest
    const [same, value] = [known + groups * divisor, known + groups * divisor + more]
    return {
      text: `Na divisão por ${divisor}, o ${known} deixa resto ${rest}. Sem armar a conta: que resto o ${value} deixa?`,
      answer: value % divisor,
      mistakes: [
        [rest, 'Achou que o resto não mudava.'],
        [rest + value - known, 'Deixou um resto que ainda formava um grupo.'],
        ...misdivided(value, divisor),
      ],
      explanation: [
        `O resto se repete de ${divisor} em ${divisor}, então ${same} também deixa resto ${rest}.`,
        more > 0 && `Até o ${value}, a sobra aumenta ${more}: ${rest} + ${more} = ${rest + more}.`,
        rest + more >= divisor &&
          `Isso dá para mais um grupo de ${divisor}: ${rest + more} − ${divisor} = ${value % divisor}.`,
        `O resto é ${value % divisor}.`,
      ],
    }
  },
  isProper,
)

const TURNS = [
  (turns: string, place: number) =>
    `Para formar equipes, os alunos da fila falam ${turns} e recomeçam do 1. Que número fala o ${place}º aluno?`,
  (turns: string, place: number) =>
    `As cartas são dadas uma a uma aos jogadores ${turns}, sempre nessa ordem. Qual jogador recebe a ${place}ª carta?`,
]

const inTurns = form(
  { ...division, divisor: range(4, 6), times: range(3, 5), tell: TURNS },
  ({ divisor, rest, times, tell }) => {
    const place = times * divisor + rest
    return {
      text: tell(listed(oneTo(divisor)), place),
      answer: rest,
      mistakes: [
        ...misdivided(place, divisor).filter(
          (slip) => slip && oneTo(divisor).includes(Number(slip[0])),
        ),
        [divisor, 'Parou no fim de uma rodada.'],
        ...oneTo(divisor).map((turn): DraftMistake => [turn, 'Perdeu-se na contagem das rodadas.']),
      ],
      explanation: [
        `Tudo se repete de ${divisor} em ${divisor}: ${split(place, divisor)}.`,
        `Depois de ${times} rodadas completas, a contagem vai até o ${rest}.`,
      ],
    }
  },
  isProper,
)

export const questions = defineQuestions(
  'Escrevam os números de 1 a 40 em fileiras de 5 e anotem o resto de cada um na divisão por 5. Peça que expliquem o que há de igual em cada coluna, e repitam com fileiras de 4 e de 6.',
  [
    { title: 'Investigar os restos que se repetem', forms: [inATable, sharedRest] },
    { title: 'Achar outros números com o mesmo resto', forms: [whoLeaves, nextWithIt] },
    { title: 'Prever o resto e resolver problemas de rodízio', forms: [withoutDividing, inTurns] },
  ],
)
