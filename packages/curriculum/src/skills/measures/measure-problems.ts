import { tank } from '../../figures/measures/tank.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { time, whole } from '../../writing.ts'
import { PEOPLE } from '../people.ts'
import {
  G,
  HOUR,
  KG,
  KM,
  L,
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

const toSchool = form(
  { person: PEOPLE, way: range(350, 1250, 50), days: range(3, 5) },
  ({ person, way, days }) => {
    const all = 2 * way * days
    return {
      text: `${person.name} mora a ${whole(way)} m da escola, e vai e volta a pé. Quantos quilômetros anda assim em ${days} dias?`,
      ...measured(
        all / 1000,
        'km',
        [
          [all / 2000, 'Esqueceu a volta.'],
          [way / 500, STOPPED],
          [all, UNCONVERTED],
        ],
        true,
      ),
      explanation: [
        `Ida e volta: 2 × ${whole(way)} = ${whole(2 * way)} m por dia.`,
        `${days} × ${whole(2 * way)} = ${whole(all)} m.`,
        `${rateOf(KM)} São ${written(all / 1000)} km.`,
      ],
    }
  },
)

const loading = form(
  { tenths: range(15, 60, 5), sacks: range(12, 48, 2), each: [25, 50, 60] },
  ({ tenths, sacks, each }) => {
    const [most, load] = [tenths * 100, sacks * each]
    return {
      text: `Um caminhão leva até ${written(tenths / 10)} t. Ele já está com ${sacks} sacos de ${each} kg. Quantos quilos ainda pode levar?`,
      ...measured(most - load, 'kg', [
        [load, STOPPED],
        [most - each, 'Tirou só um saco.'],
        [most + load, WRONG_WAY],
        [most * 10 - load, WRONG_RATE],
      ]),
      explanation: [
        toSmall(TONNE, tenths / 10),
        `Os sacos têm ${sacks} × ${each} = ${whole(load)} kg.`,
        `${whole(most)} − ${whole(load)} = ${whole(most - load)} kg.`,
      ],
    }
  },
  ({ tenths, sacks, each }) => sacks * each < tenths * 100,
)

// biome-ignore format: a table
const DAILY = [
  { units: KG, sizes: [150, 250, 350], tell: (each: number, days: number) => `Um cachorro come ${each} g de ração, 2 vezes por dia. Quantos quilos come em ${days} dias?` },
  { units: G, sizes: [125, 250, 500], tell: (each: number, days: number) => `Uma veterinária receitou ${each} mg de remédio, 2 vezes por dia. Quantos gramas serão usados em ${days} dias?` },
  { units: L, sizes: [150, 200, 350], tell: (each: number, days: number) => `Uma muda de ipê recebe ${each} mL de água, 2 vezes por dia. Quantos litros recebe em ${days} dias?` },
]

const twiceDaily = form(
  { story: DAILY, size: range(0, 2), days: range(3, 14) },
  ({ story: { units, sizes, tell }, size, days }) => {
    const each = sizes[size] as number
    const all = 2 * each * days
    return {
      text: tell(each, days),
      ...measured(
        all / 1000,
        units.large,
        [
          [all / 2000, 'Contou só uma vez por dia.'],
          [each / 500, STOPPED],
          [all, UNCONVERTED],
        ],
        true,
      ),
      explanation: [
        `${days} × 2 × ${each} = ${whole(all)} ${units.small}.`,
        `${rateOf(units)} São ${written(all / 1000)} ${units.large}.`,
      ],
    }
  },
)

const arriving = form(
  { leaves: range(370, 895, 5), trip: range(75, 235, 10), stop: range(15, 30, 5) },
  ({ leaves, trip, stop }) => {
    const arrives = leaves + trip + stop
    return {
      text: `Um ônibus saiu às ${time(leaves)}. Rodou ${trip} minutos e ficou parado outros ${stop}. A que horas chegou?`,
      input: 'time',
      answer: time(arrives),
      mistakes: [
        [time(arrives - stop), 'Esqueceu a parada.'],
        [time(arrives - 60), 'Deixou de trocar 60 minutos por uma hora.'],
        [time(arrives + 60), 'Contou uma hora a mais.'],
        trip + stop > 100 && [
          time(arrives - 40 * Math.floor((trip + stop) / 100)),
          'Achou que a hora tem cem minutos.',
        ],
        [time(arrives + stop), 'Contou a parada duas vezes.'],
        [time(arrives + 10), 'Errou o cálculo.'],
        [time(arrives - 10), 'Errou o cálculo.'],
      ],
      explanation: [
        `${trip} + ${stop} = ${trip + stop} min, ou ${Math.floor((trip + stop) / 60)} h e ${(trip + stop) % 60} min.`,
        `Esse tempo depois das ${time(leaves)}, são ${time(arrives)}.`,
      ],
    }
  },
  ({ trip, stop }) => (trip + stop) % 60 > 0,
)

const heating = form(
  { from: range(16, 28), rate: range(4, 9), minutes: range(4, 12) },
  ({ from, rate, minutes }) => {
    const to = from + rate * minutes
    return {
      text: `Na aula de Ciências, a água estava a ${from} °C e esquentou ${rate} °C por minuto. Em quantos minutos chegou a ${to} °C?`,
      ...measured(minutes, 'min', [
        [to - from, STOPPED],
        [Math.round(to / rate), 'Esqueceu a temperatura do começo.'],
        [minutes - 2, 'Errou o cálculo.'],
      ]),
      explanation: [
        `A água esquentou ${to} − ${from} = ${to - from} °C.`,
        `${to - from} ÷ ${rate} = ${minutes} min.`,
      ],
    }
  },
  ({ from, rate, minutes }) => from + rate * minutes < 96,
)

const climbing = form(
  { foot: range(22, 34), metres: range(500, 2500, 500) },
  ({ foot, metres }) => {
    const fall = (6 * metres) / 1000
    return {
      text: `Subindo uma serra, o ar esfria cerca de 6 °C a cada 1 km de altura. Embaixo faz ${foot} °C. Quanto deve fazer ${whole(metres)} m acima?`,
      ...measured(foot - fall, '°C', [
        [fall, STOPPED],
        [foot + fall, WRONG_WAY],
        [foot - 6, 'Contou só um quilômetro.'],
        [foot - fall - 3, 'Errou o cálculo.'],
        [foot - fall + 3, 'Errou o cálculo.'],
      ]),
      explanation: [
        `${whole(metres)} m são ${written(metres / 1000)} km.`,
        `O ar esfria ${written(metres / 1000)} × 6 = ${fall} °C.`,
        `${foot} − ${fall} = ${foot - fall} °C.`,
      ],
    }
  },
)

const dripping = form(
  { each: [10, 20, 25, 30, 40, 50], hours: range(2, 12) },
  ({ each, hours }) => {
    const all = each * 60 * hours
    return {
      text: `Uma torneira pingando perde ${each} mL por minuto. Quantos litros perde em ${hours} horas?`,
      ...measured(
        all / 1000,
        'L',
        [
          [(each * hours) / 1000, 'Não trocou as horas por minutos.'],
          [(each * hours) / 10, 'Achou que a hora tem cem minutos.'],
          [all, UNCONVERTED],
          [(each * 60) / 1000, STOPPED],
        ],
        true,
      ),
      explanation: [
        toSmall(HOUR, hours),
        `${60 * hours} × ${each} = ${whole(all)} mL.`,
        `${rateOf(L)} São ${written(all / 1000)} L.`,
      ],
    }
  },
)

const ONE_LAYER = 'Contou só a camada do fundo.'
const ADDED = 'Somou as três medidas.'

const packing = form(
  { long: range(3, 8), wide: range(2, 5), tall: range(2, 5), edge: [1, 2, 5] },
  ({ long, wide, tall, edge }) => {
    const all = long * wide * tall
    return {
      text: `Quantos cubinhos de ${edge} cm de aresta enchem esta caixa?`,
      figure: tank({ long: long * edge, wide: wide * edge, tall: tall * edge, unit: 'cm' }),
      ...measured(all, '', [
        [long * wide, ONE_LAYER],
        [long + wide + tall, ADDED],
        [all * edge ** 3, 'Não viu o tamanho do cubinho.'],
        [all + long * wide, 'Contou uma camada a mais.'],
        [all - long * wide, 'Contou uma camada a menos.'],
      ]),
      explanation: [
        `No fundo cabem ${wide} fileiras de ${long}: ${wide} × ${long} = ${wide * long}.`,
        `São ${tall} camadas: ${tall} × ${wide * long} = ${all}.`,
      ],
    }
  },
  ({ long, wide }) => long >= wide,
)

const aquarium = form(
  { long: range(3, 9), wide: range(2, 4), tall: range(2, 5) },
  ({ long, wide, tall }) => {
    const all = long * wide * tall
    return {
      text: 'Num cubo de 10 cm de aresta cabe 1 litro. Quantos litros cabem neste aquário?',
      figure: tank({ long: long * 10, wide: wide * 10, tall: tall * 10, unit: 'cm' }),
      ...measured(all, 'L', [
        [long * wide, ONE_LAYER],
        [10 * (long + wide + tall), ADDED],
        [all * 1000, UNCONVERTED],
        [all - long * wide, 'Contou uma camada a menos.'],
      ]),
      explanation: [
        `No fundo cabem ${wide} × ${long} = ${wide * long} cubos de 1 litro.`,
        `São ${tall} camadas: ${tall} × ${wide * long} = ${all} L.`,
      ],
    }
  },
  ({ long, wide }) => long > wide,
)

const cistern = form(
  { long: range(2, 5), wide: range(2, 3), tall: range(1, 2), daily: [100, 200, 250, 500] },
  ({ long, wide, tall, daily }) => {
    const cubic = long * wide * tall
    const days = (cubic * 1000) / daily
    return {
      text: `Esta cisterna está cheia, e 1 m³ tem 1.000 L. Um sítio gasta ${daily} L por dia. A água dá para quantos dias?`,
      figure: tank({ long, wide, tall, unit: 'm' }),
      ...measured(days, 'dias', [
        [cubic, STOPPED],
        [((long + wide + tall) * 1000) / daily, ADDED],
        [days / tall, ONE_LAYER],
        [cubic * 1000, STOPPED],
      ]),
      explanation: [
        `Cabem ${long} × ${wide} × ${tall} = ${cubic} cubos de 1 m³, ou ${whole(cubic * 1000)} L.`,
        `${whole(cubic * 1000)} ÷ ${daily} = ${days} dias.`,
      ],
    }
  },
  ({ long, wide }) => long >= wide,
)

// biome-ignore format: a table
const POOL = [
  { ask: 'Quantos m³ de água cabem nela?', why: 'As três medidas multiplicadas contam os cubos que enchem o bloco.', sum: (a: number, b: number, c: number) => `${a} × ${b} × ${c}` },
  { ask: 'Quantos m² de piso cobrem o fundo?', why: 'Comprimento vezes largura conta os quadrados do fundo.', sum: (a: number, b: number) => `${a} × ${b}` },
  { ask: 'Quantos metros tem a borda toda?', why: 'A soma dos quatro lados dá a volta na piscina.', sum: (a: number, b: number) => `${a} + ${b} + ${a} + ${b}` },
  { ask: 'Quantos m² tem a parede maior?', why: 'Comprimento vezes altura conta os quadrados da parede maior.', sum: (a: number, _: number, c: number) => `${a} × ${c}` },
]

const inventing = form(
  { long: range(6, 12), wide: range(3, 5), right: POOL },
  ({ long, wide, right }) => ({
    text: `Vamos inventar um problema sobre esta piscina. Que pergunta se responde com a conta ${right.sum(long, wide, 2)}?`,
    figure: tank({ long, wide, tall: 2, unit: 'm' }),
    input: 'choice',
    answer: right.ask,
    mistakes: POOL.map(({ ask }) => [ask, 'Confundiu contorno, área e volume.']),
    explanation: [right.why, `A pergunta é: ${right.ask}`],
  }),
)

export const questions = defineQuestions(
  'Peça um desenho do problema e a unidade ao lado de cada número. Encha uma caixa com cubinhos, camada por camada, antes de multiplicar.',
  [
    { title: 'Comprimento, massa e capacidade', forms: [toSchool, loading, twiceDaily] },
    { title: 'Tempo e temperatura', forms: [arriving, heating, climbing] },
    { title: 'Volume de blocos', forms: [packing, aquarium] },
    { title: 'Duas grandezas, e inventar perguntas', forms: [dripping, cistern, inventing] },
  ],
)
