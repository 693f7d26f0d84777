import { defineQuestions, form, range } from '../../forms.ts'
import { whole } from '../../writing.ts'
import { PEOPLE } from '../people.ts'
import {
  CM,
  G,
  HOUR,
  KG,
  KM,
  L,
  M,
  MINUTE,
  measured,
  rateOf,
  STOPPED,
  TONNE,
  toSmall,
  UNCONVERTED,
  WRONG_RATE,
  WRONG_WAY,
  written,
} from './conversions.ts'

const METRIC = [KM, M, CM, TONNE, KG, G, L]

const wholeUnits = form(
  { units: [...METRIC, HOUR, MINUTE], count: range(2, 12), down: [true, false] },
  ({ units, count, down }) => {
    const { large, small, rate } = units
    const [from, to] = down ? [count, count * rate] : [count * rate, count]
    const others = [10, 100, 1000].map(
      (other) => [down ? from * other : from / other, WRONG_RATE] as const,
    )
    return {
      ...measured(to, '', [...others, [from, UNCONVERTED]]),
      text: 'Transforme a medida.',
      sum: `${whole(from)} ${down ? large : small} = ? ${down ? small : large}`,
      explanation: [
        rateOf(units),
        `${whole(from)} ${down ? '×' : '÷'} ${whole(rate)} = ${whole(to)}.`,
      ],
    }
  },
)

const withComma = form(
  { units: METRIC, hundredths: range(5, 475, 5), down: [true, false] },
  ({ units, hundredths, down }) => {
    const { large, small, rate } = units
    const amount = hundredths / 100
    const [from, to] = down ? [amount, amount * rate] : [amount * rate, amount]
    return {
      ...measured(
        to,
        '',
        [
          [to * 10, WRONG_RATE],
          [to / 10, WRONG_RATE],
          [to * 100, WRONG_RATE],
          [to / 100, WRONG_RATE],
          [down ? from / rate : from * rate, WRONG_WAY],
          [from, UNCONVERTED],
        ],
        true,
      ),
      text: 'Transforme a medida.',
      sum: `${written(from)} ${down ? large : small} = ? ${down ? small : large}`,
      explanation: [
        rateOf(units),
        `Numa unidade ${down ? 'menor, o número aumenta' : 'maior, o número diminui'}.`,
        `${written(from)} ${down ? '×' : '÷'} ${whole(rate)} = ${written(to)}.`,
      ],
    }
  },
  ({ units, hundredths }) => hundredths % 100 > 0 && (hundredths * units.rate) % 100 === 0,
)

// biome-ignore format: a table
const LEFT_OVER = [
  { units: M, each: 5, tell: (all: string, used: string) => `De ${all} de fita, a turma usou ${used} no estandarte do maracatu. Quantos centímetros sobraram?` },
  { units: KG, each: 50, tell: (all: string, used: string) => `De ${all} de goma, a tapioqueira já usou ${used}. Quantos gramas sobraram?` },
  { units: L, each: 50, tell: (all: string, used: string) => `De ${all} de suco de cupuaçu, a família bebeu ${used}. Quantos mililitros sobraram?` },
  { units: KM, each: 50, tell: (all: string, used: string) => `Uma trilha na Chapada tem ${all}. O grupo já andou ${used}. Quantos metros faltam?` },
  { units: HOUR, each: 5, tell: (all: string, used: string) => `A viagem de barco dura ${all}. Já se passaram ${used}. Quantos minutos faltam?` },
]

const leftOver = form(
  { story: LEFT_OVER, count: range(2, 5), steps: range(3, 19) },
  ({ story: { units, each, tell }, count, steps }) => {
    const [all, used] = [count * units.rate, steps * each]
    return {
      text: tell(`${count} ${units.large}`, `${used} ${units.small}`),
      ...measured(all - used, units.small, [
        [all + used, WRONG_WAY],
        [used - count, UNCONVERTED],
        [count * (units.rate === 100 ? 1000 : 100) - used, WRONG_RATE],
        [all, STOPPED],
      ]),
      explanation: [
        toSmall(units, count),
        `${whole(all)} − ${used} = ${whole(all - used)} ${units.small}.`,
      ],
    }
  },
  ({ story: { units, each }, steps }) => steps * each < units.rate,
)

// biome-ignore format: a table
const SHARED = [
  { units: L, sizes: [200, 250, 500], tell: (all: string, each: string) => `Na feira, quantos copos de ${each} dá para encher com ${all} de caldo de cana?` },
  { units: KG, sizes: [100, 250, 500], tell: (all: string, each: string) => `Uma cooperativa tem ${all} de castanha. Quantos pacotes de ${each} ela pode encher?` },
  { units: M, sizes: [20, 25, 50], tell: (all: string, each: string) => `Para a festa junina, quantos pedaços de ${each} dá para cortar de ${all} de fita?` },
  { units: HOUR, sizes: [10, 15, 20], tell: (all: string, each: string) => `Um festival de quadrilhas dura ${all}, sem pausa. Quantas apresentações de ${each} cabem nele?` },
]

const sharing = { story: SHARED, count: range(2, 8), size: range(0, 2) }

const inPieces = form(sharing, ({ story: { units, sizes, tell }, count, size }) => {
  const [all, each] = [count * units.rate, sizes[size] as number]
  return {
    text: tell(`${count} ${units.large}`, `${each} ${units.small}`),
    ...measured(all / each, '', [
      [units.rate / each, STOPPED],
      [each / count, UNCONVERTED],
      [(count * 100) / each, WRONG_RATE],
      [(all + units.rate) / each, 'Contou uma unidade a mais.'],
    ]),
    explanation: [toSmall(units, count), `${whole(all)} ÷ ${each} = ${all / each}.`],
  }
})

// biome-ignore format: a table
const REPEATED = [
  { units: KM, sizes: [250, 300, 400], tell: (name: string, count: number, each: string) => `${name} deu ${count} voltas de ${each} na praça. Quantos quilômetros andou?` },
  { units: L, sizes: [200, 250, 350], tell: (name: string, count: number, each: string) => `No piquenique, ${name} serviu ${count} copos de ${each} de suco. Quantos litros serviu?` },
  { units: KG, sizes: [250, 400, 500], tell: (name: string, count: number, each: string) => `${name} doou ${count} pacotes de ${each} de flocão. Quantos quilos doou?` },
  { units: M, sizes: [30, 45, 60], tell: (name: string, count: number, each: string) => `${name} mediu a horta com ${count} passos de ${each}. Quantos metros ela tem?` },
]

const repeating = { story: REPEATED, person: PEOPLE, count: range(4, 12), size: range(0, 2) }

const altogether = form(repeating, ({ story: { units, sizes, tell }, person, count, size }) => {
  const each = sizes[size] as number
  const [all, amount] = [count * each, (count * each) / units.rate]
  return {
    text: tell(person.name, count, `${each} ${units.small}`),
    ...measured(
      amount,
      units.large,
      [
        [all, UNCONVERTED],
        [(count + each) / units.rate, WRONG_WAY],
        [each / units.rate, STOPPED],
      ],
      true,
    ),
    explanation: [
      `${count} × ${each} = ${whole(all)} ${units.small}.`,
      rateOf(units),
      `${whole(all)} ÷ ${whole(units.rate)} = ${written(amount)} ${units.large}.`,
    ],
  }
})

const tiling = form(
  { wide: range(2, 6), long: range(2, 8), side: [50, 25] },
  ({ wide, long, side }) => {
    const inMetre = 100 / side
    const [across, along] = [wide * inMetre, long * inMetre]
    return {
      text: `Um pátio de ${long} m por ${wide} m vai ser coberto com lajotas quadradas de ${side} cm de lado. Quantas lajotas cobrem a área toda?`,
      ...measured(across * along, '', [
        [wide * long, UNCONVERTED],
        [wide * long * inMetre, 'Transformou só um dos lados.'],
        [2 * (across + along), 'Calculou o contorno, e não a área.'],
        [across + along, WRONG_WAY],
      ]),
      explanation: [
        `1 m tem 100 cm: cabem ${inMetre} lajotas em cada metro.`,
        `São ${across} fileiras de ${along}: ${across} × ${along} = ${across * along}.`,
      ],
    }
  },
  ({ wide, long }) => long >= wide,
)

const fever = form({ high: range(381, 398), low: range(362, 373) }, ({ high, low }) => ({
  text: `De manhã, a febre de um bebê era de ${written(high / 10)} °C. À tarde, ele estava com ${written(low / 10)} °C. Quantos graus a temperatura baixou?`,
  ...measured(
    (high - low) / 10,
    '°C',
    [
      [(high - low + 10) / 10, 'Errou uma troca entre as ordens.'],
      [(high - low - 10) / 10, 'Errou uma troca entre as ordens.'],
      [(high - low + 1) / 10, 'Errou o cálculo.'],
      [(high + low) / 10, WRONG_WAY],
    ],
    true,
  ),
  explanation: [
    'Para saber quanto baixou, subtraia.',
    `${written(high / 10)} − ${written(low / 10)} = ${written((high - low) / 10)} °C.`,
  ],
}))

// biome-ignore format: a table
const OPENINGS = [
  { units: L, each: 250, tell: (all: number, part: number) => `Um galão tem ${all} L de suco, e um copo leva ${part} mL.`, asks: ['Quantos copos o galão enche?', 'Quantos mL sobram se eu encher um copo?', 'Quantos mL há no galão e num copo, juntos?'] },
  { units: KG, each: 250, tell: (all: number, part: number) => `Um saco tem ${all} kg de farinha, e um pote leva ${part} g.`, asks: ['Quantos potes o saco enche?', 'Quantos gramas sobram se eu encher um pote?', 'Quantos gramas há no saco e num pote, juntos?'] },
  { units: M, each: 25, tell: (all: number, part: number) => `Um rolo tem ${all} m de fita, e um laço leva ${part} cm.`, asks: ['Quantos laços o rolo rende?', 'Quantos cm sobram se eu fizer um laço?', 'Quantos cm há no rolo e num laço, juntos?'] },
]
const SIGNS = [
  ['÷', 'Dividir diz quantas vezes uma medida cabe na outra.'],
  ['−', 'Subtrair diz quanto sobra.'],
  ['+', 'Somar junta as duas medidas.'],
] as const

const inventing = form(
  { story: OPENINGS, count: range(2, 6), double: [1, 2], sign: range(0, 2) },
  ({ story: { units, each, tell, asks }, count, double, sign }) => ({
    text: `${tell(count, each * double)} Que pergunta se responde com a conta ${whole(count * units.rate)} ${SIGNS[sign]?.[0]} ${each * double}?`,
    input: 'choice',
    answer: asks[sign] as string,
    mistakes: asks.map((ask) => [ask, 'Escolheu a pergunta de outra operação.']),
    explanation: [toSmall(units, count), SIGNS[sign]?.[1] as string],
  }),
)

export const questions = defineQuestions(
  'Faça um cartaz com as trocas (1 m = 100 cm, 1 kg = 1.000 g, 1 h = 60 min). Antes da conta, pergunte se o número vai aumentar ou diminuir.',
  [
    { title: 'Trocar de unidade', forms: [wholeUnits] },
    { title: 'Problemas com duas unidades', forms: [leftOver, inPieces] },
    { title: 'Medidas com vírgula', forms: [withComma, altogether, fever] },
    { title: 'Cobrir áreas e inventar perguntas', forms: [tiling, inventing] },
  ],
)
