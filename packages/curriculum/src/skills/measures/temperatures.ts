import { createRandom } from '@fliperama/game-loop'
import { gaugeBoard } from '../../boards/gauge.ts'
import type { DraftMistake } from '../../draft.ts'
import type { Scale } from '../../figures/measures/scale.ts'
import { THERMOMETER, thermometers } from '../../figures/measures/thermometers.ts'
import { table } from '../../figures/table.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { THEN } from '../../question.ts'
import { listed } from '../../writing.ts'
import { miscalculated, misexchanged } from '../slips.ts'
import { SWAPPED } from './letters.ts'
import { howToRead, misplaced, misread } from './reading.ts'

const degrees = (least: number, most: number, step: number, every = 10): Scale => ({
  least,
  most,
  step,
  every,
  unit: '°C',
})

// More than 15 spaces cannot be counted on a phone.
const BY_TWOS = degrees(10, 40, 2)
const parts = {
  scale: [
    degrees(0, 15, 1, 5),
    degrees(15, 30, 1, 5),
    degrees(25, 40, 1, 5),
    BY_TWOS,
    degrees(0, 50, 5),
  ],
  value: range(3, 45),
}
const isAtMark = ({ scale, value }: { scale: Scale; value: number }): boolean =>
  value > (scale.least ?? 0) && value < scale.most && value % scale.step === 0
const single = (scale: Scale, value: number) => thermometers({ scale, all: [{ value }] })

const reading = form(
  parts,
  ({ scale, value }) => ({
    text: 'Quantos graus Celsius o termômetro marca?',
    sum: '? °C',
    figure: single(scale, value),
    answer: value,
    mistakes: misread(scale, value),
    explanation: howToRead(scale, value),
  }),
  isAtMark,
)

const setting = form(
  parts,
  ({ scale, value }) => ({
    text: `Faça o termômetro marcar ${value} °C.`,
    board: gaugeBoard({
      scale,
      figure: (value) => single(scale, value),
      shareAt: ([, y]) => (THERMOMETER.bottom - y) / THERMOMETER.height,
      upright: true,
      help: 'Toque no termômetro, ou use as setas.',
      withPencil: 'Pinte a coluna até a marca certa.',
    }),
    answer: value,
    mistakes: misplaced(scale, value),
    explanation: howToRead(scale, value),
  }),
  isAtMark,
)

/** With the least and the greatest temperature that a question may give it. */
// biome-ignore format: a table
const CITIES: readonly [name: string, least: number, most: number][] = [
  ['Manaus', 24, 36], ['Belém', 24, 34], ['Natal', 22, 30], ['Teresina', 24, 38], ['Cuiabá', 18, 38],
  ['Brasília', 14, 30], ['Vitória', 20, 32], ['Santos', 16, 34], ['Curitiba', 12, 28], ['Gramado', 12, 26],
  ['Lisboa', 12, 32], ['Tóquio', 12, 32], ['Luanda', 20, 32], ['Paris', 12, 28],
]

/** Cities on one day, no two of them equally warm. The temperatures are even. */
function weatherOf(count: number, seed: number): { name: string; value: number }[] {
  const random = createRandom(seed)
  return random
    .shuffle(CITIES)
    .map(([name, least, most]) => ({ name, value: 2 * random.integer(least / 2, most / 2) }))
    .filter((city, index, all) => all.findIndex(({ value }) => value === city.value) === index)
    .slice(0, count)
}

const seed = range(0, 299)
const told = (all: { name: string; value: number }[]): string =>
  `${listed(all.map(({ name, value }) => `${name} tem ${value} °C`))}.`
const rising = <City extends { value: number }>(all: City[]): City[] =>
  [...all].sort((one, other) => one.value - other.value)

const warmest = form({ hot: [false, true], seed }, ({ hot, seed }) => {
  const all = weatherOf(3, seed)
  const [answer = '', middle = '', opposite = ''] = (hot ? rising(all).reverse() : rising(all)).map(
    ({ name }) => name,
  )
  return {
    text: `Em qual cidade está mais ${hot ? 'quente' : 'frio'}?`,
    figure: thermometers({ scale: BY_TWOS, all }),
    input: 'choice',
    answer,
    mistakes: [
      [opposite, SWAPPED],
      [middle, 'Não comparou com todos os outros.'],
    ],
    explanation: [
      told(all),
      `Mais ${hot ? 'quente é onde há mais' : 'frio é onde há menos'} graus: ${answer}.`,
    ],
  }
})

const inOrder = form({ seed }, ({ seed }) => {
  const all = weatherOf(3, seed)
  const names = rising(all).map(({ name }) => name)
  return {
    text: 'Ponha as cidades em ordem, da mais fria à mais quente.',
    figure: table({
      headings: 'row',
      rows: [all.map(({ name }) => name), all.map(({ value }) => `${value} °C`)],
    }),
    input: 'order',
    answer: names.join(THEN),
    mistakes: [[[...names].reverse().join(THEN), 'Começou pelo lado contrário.']],
    explanation: ['Quanto menos graus, mais frio.', told(rising(all))],
  }
})

const gapMistakes = (high: number, low: number): DraftMistake[] => [
  [high, 'Leu só a temperatura maior.'],
  [(high - low) / 2, 'Contou as marcas de um em um.'],
  [high + low, 'Somou em vez de subtrair.'],
  [high - low + 2, 'Errou a leitura por uma marca.'],
  high - low > 2 && [high - low - 2, 'Errou a leitura por uma marca.'],
  high - low > 4 && [high - low - 4, 'Perdeu-se na contagem.'],
  [high - low + 4, 'Perdeu-se na contagem.'],
  ...misexchanged(high - low),
]

const warmerBy = form({ seed }, ({ seed }) => {
  const all = weatherOf(2, seed)
  const [cold, warm] = rising(all) as [(typeof all)[0], (typeof all)[0]]
  return {
    text: `Quantos graus ${warm.name} tem a mais que ${cold.name}?`,
    sum: '? °C',
    figure: thermometers({ scale: BY_TWOS, all }),
    answer: warm.value - cold.value,
    mistakes: gapMistakes(warm.value, cold.value),
    explanation: [told(all), `${warm.value} − ${cold.value} = ${warm.value - cold.value} °C.`],
  }
})

const changing = form(
  { value: range(12, 32, 2), change: range(3, 9), rises: [false, true] },
  ({ value, change, rises }) => {
    const sign = rises ? 1 : -1
    const after = value + sign * change
    return {
      text: rises
        ? `O termômetro mostra a temperatura da manhã. À tarde, ela subiu ${change} °C. A quanto chegou?`
        : `O termômetro mostra a temperatura da tarde. Veio uma frente fria, e ela caiu ${change} °C. A quanto chegou?`,
      sum: '? °C',
      figure: single(BY_TWOS, value),
      answer: after,
      mistakes: [
        [value - sign * change, 'Trocou subir por cair.'],
        [value, 'Leu o termômetro e parou aí.'],
        [value + 2 * sign * change, 'Andou uma marca para cada grau.'],
        ...miscalculated(after),
      ],
      explanation: [
        `O termômetro marca ${value} °C.`,
        `${value} ${rises ? '+' : '−'} ${change} = ${after} °C.`,
      ],
    }
  },
)

const SITUATIONS = [
  ['um dia de praia', 32],
  ['a água fervendo', 100],
  ['o gelo derretendo', 0],
  ['uma criança com febre', 39],
  ['o interior da geladeira', 5],
  ['um forno assando bolo', 180],
  ['uma tarde agradável', 24],
  ['uma manhã de geada', 1],
] as const

// No option is near enough to the right one to be fair too.
const likely = form(
  { situation: SITUATIONS, seed: range(0, 19) },
  ({ situation: [what, value], seed }) => ({
    text: `Qual temperatura combina com ${what}?`,
    input: 'choice',
    answer: `${value} °C`,
    mistakes: createRandom(seed)
      .shuffle(SITUATIONS)
      .filter(([, other]) => Math.abs(other - value) >= 19)
      .slice(0, 3)
      .map(([, other]) => [
        `${other} °C`,
        other < value ? 'Escolheu frio demais.' : 'Escolheu quente demais.',
      ]),
    explanation: [
      'O gelo derrete a 0 °C, nosso corpo tem cerca de 36 °C e a água ferve a 100 °C.',
      `Para ${what}, faz sentido ${value} °C.`,
    ],
  }),
)

const WARMING = [
  [
    'O mar mais quente faz os corais perderem a cor. Quanto a água deste recife esquentou?',
    'Antes',
    'Agora',
    26,
    [2, 4],
  ],
  [
    'Árvores ajudam contra o calor. Quantos graus a rua sem árvores tem a mais?',
    'Com árvores',
    'Sem árvores',
    26,
    [2, 6],
  ],
  [
    'Com o aquecimento global, há mais ondas de calor. Quantos graus acima do normal fez nesta onda?',
    'Dia normal',
    'Onda de calor',
    27,
    [5, 9],
  ],
  [
    'Um pote fechado ao sol imita o efeito estufa. Quantos graus o pote fechado tem a mais?',
    'Pote aberto',
    'Pote fechado',
    27,
    [4, 9],
  ],
] as const

const WARM = degrees(25, 40, 1, 5)

const warming = form(
  { story: WARMING, past: range(0, 2), gap: range(2, 9) },
  ({ story: [text, before, after, least], past, gap }) => {
    const [low, high] = [least + past, least + past + gap]
    return {
      text,
      sum: '? °C',
      figure: thermometers({
        scale: WARM,
        all: [
          { name: before, value: low },
          { name: after, value: high },
        ],
      }),
      answer: gap,
      mistakes: [
        [high, 'Leu só a temperatura maior.'],
        ...miscalculated(gap),
        gap > 3 && [gap - 3, 'Perdeu-se na contagem.'],
        [gap + 3, 'Perdeu-se na contagem.'],
        [high + low, 'Somou em vez de subtrair.'],
      ],
      explanation: [`${before}: ${low} °C. ${after}: ${high} °C.`, `${high} − ${low} = ${gap} °C.`],
    }
  },
  ({ story: [, , , , [least, most]], gap }) => least <= gap && gap <= most,
)

export const questions = defineQuestions(
  'Anote por uma semana a temperatura ao sol e à sombra, e compare com a previsão do tempo de outras cidades.',
  [
    { title: 'Ler o termômetro', forms: [reading, setting] },
    { title: 'Mais quente e mais frio', forms: [warmest, inOrder, likely] },
    { title: 'Diferenças de temperatura', forms: [warmerBy, changing] },
    { title: 'O planeta esquentando', forms: [warming] },
  ],
)
