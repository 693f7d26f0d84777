import { createRandom } from '@fliperama/game-loop'
import { type Pack, packs } from '../../figures/measures/packs.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { counted, listed, whole } from '../../writing.ts'
import { estimating, type Known } from './estimating.ts'
import { pickLetter } from './letters.ts'

const UNITS = {
  g: 'O grama (g) serve para o que é leve.',
  kg: 'O quilograma (kg) serve para o que é pesado.',
  mL: 'O mililitro (mL) serve para pouco líquido.',
  L: 'O litro (L) serve para bastante líquido.',
}

type Unit = keyof typeof UNITS

// biome-ignore format: a table
const LABELS: readonly [name: string, form: Pack['form'], unit: Unit, amounts: number[]][] = [
  ['Arroz', 'bag', 'kg', [1, 2, 5]], ['Açúcar', 'bag', 'kg', [1, 2, 5]], ['Ração', 'bag', 'kg', [3, 10, 15]],
  ['Café', 'bag', 'g', [100, 250, 500]], ['Biscoito', 'bag', 'g', [140, 200, 400]], ['Manteiga', 'pot', 'g', [100, 200, 500]],
  ['Água', 'bottle', 'L', [2, 5, 20]], ['Amaciante', 'bottle', 'L', [1, 2, 5]], ['Guaraná', 'bottle', 'L', [1, 2, 3]],
  ['Xampu', 'bottle', 'mL', [200, 350, 400]], ['Vinagre', 'bottle', 'mL', [250, 500, 750]], ['Suco', 'carton', 'mL', [200, 250, 330]],
]

const isLiquid = (unit: string): boolean => unit.endsWith('L')

const rubbedOff = form(
  { label: LABELS, size: range(0, 2) },
  ({ label: [name, form, unit, amounts], size }) => ({
    text: 'A unidade sumiu do rótulo. Qual era?',
    figure: packs({ all: [{ form, name, holds: `${amounts[size]} ?` }] }),
    input: 'choice',
    answer: unit,
    mistakes: ['g', 'kg', 'mL', 'L'].map((other) => [
      other,
      isLiquid(other) === isLiquid(unit)
        ? 'Não pensou no tamanho da embalagem.'
        : 'Confundiu massa com capacidade.',
    ]),
    explanation: [
      isLiquid(unit)
        ? 'É um líquido: a medida vem em mililitros ou litros.'
        : 'Não é um líquido: a medida vem em gramas ou quilos.',
      UNITS[unit],
      `O rótulo dizia ${amounts[size]} ${unit}.`,
    ],
  }),
)

const MASS = { small: 'g', large: 'kg', word: 'gramas' }
const CAPACITY = { small: 'mL', large: 'L', word: 'mililitros' }
const DOSE = { small: 'mg', large: 'g', word: 'miligramas' }

const GOODS = [
  { name: 'Farinha', form: 'bag', ...MASS },
  { name: 'Polvilho', form: 'bag', ...MASS },
  { name: 'Goiabada', form: 'pot', ...MASS },
  { name: 'Suco', form: 'carton', ...CAPACITY },
  { name: 'Água', form: 'bottle', ...CAPACITY },
  { name: 'Sementes', form: 'bag', ...DOSE },
] as const

type Good = (typeof GOODS)[number]

const printed = (size: number, { small, large }: Good): string =>
  size % 1000 === 0 ? `${size / 1000} ${large}` : `${whole(size)} ${small}`

const thousand = ({ small, large }: Good): string => `1 ${large} tem 1.000 ${small}.`

const holdsMore = form(
  { good: GOODS, most: [false, true], seed: range(0, 199) },
  ({ good, most, seed }) => {
    const random = createRandom(seed)
    // The packs are drawn alike, so what they hold is never far apart.
    const rest = random.shuffle([750, 800, 900, 950, 1100, 1200, 1250])
    const sizes = random.shuffle([1000, ...rest.slice(0, 2)])
    const numbers = sizes.map((size) => (size % 1000 ? size : size / 1000))
    const asked = pickLetter(sizes, most, [numbers, 'Comparou só os números, sem ver as unidades.'])
    return {
      text: `Leia os rótulos. Qual embalagem tem ${most ? 'mais' : 'menos'} ${good.name.toLowerCase()}?`,
      figure: packs({
        all: sizes.map((size) => ({
          form: good.form,
          name: good.name,
          holds: printed(size, good),
        })),
      }),
      ...asked,
      explanation: [
        thousand(good),
        `Em ${good.word}, elas têm ${listed(sizes.map(whole))}.`,
        `A embalagem ${asked.answer} tem ${most ? 'mais' : 'menos'}.`,
      ],
    }
  },
)

const howManyPacks = form(
  { good: GOODS, each: [100, 200, 250, 500], wanted: range(1, 4) },
  ({ good, each, wanted }) => {
    const [inOne, count] = [1000 / each, (1000 * wanted) / each]
    return {
      text: `Quantas embalagens destas formam ${wanted} ${good.large}?`,
      figure: packs({ all: [{ form: good.form, name: good.name, holds: printed(each, good) }] }),
      answer: count,
      mistakes: [
        [inOne, 'Formou só uma unidade.'],
        [count + inOne, 'Formou uma unidade a mais.'],
        [count / 2, 'Parou na metade.'],
        [count * 2, 'Contou o dobro.'],
        [count + 1, 'Contou uma embalagem a mais.'],
        [count - 1, 'Contou uma embalagem a menos.'],
        [wanted + inOne, 'Somou em vez de multiplicar.'],
      ],
      explanation: [
        thousand(good),
        `${inOne} × ${each} = 1.000: são ${inOne} embalagens em 1 ${good.large}.`,
        wanted > 1 && `Em ${wanted} ${good.large}: ${wanted} × ${inOne} = ${count}.`,
      ],
    }
  },
)

/** In milligrams. */
const MASSES: readonly Known[] = [
  ['a massa de um grão de feijão', 300],
  ['a massa de um grão de milho', 300],
  ['a massa de uma moeda de 1 real', 7000],
  ['a massa de um brigadeiro', 20_000],
  ['a massa de um pão francês', 50_000],
  ['a massa de um ovo de galinha', 60_000],
  ['a massa de uma maçã', 150_000],
  ['a massa de uma bola de futebol', 400_000],
  ['a massa de uma galinha', 2_000_000],
  ['a massa de um gato', 4_000_000],
  ['a massa de uma melancia', 8_000_000],
  ['a massa de uma criança de 9 anos', 30_000_000],
  ['a massa de uma capivara', 50_000_000],
  ['a massa de uma vaca', 500_000_000],
  ['a massa de uma banana', 120_000],
  ['a massa de um sabonete', 90_000],
  ['a massa de um pombo', 300_000],
  ['a massa de uma onça-pintada', 80_000_000],
  ['a massa de um cavalo', 400_000_000],
]

/** In millilitres. */
const CAPACITIES: readonly Known[] = [
  ['o que cabe numa colher de sopa', 15],
  ['o que cabe numa xícara de cafezinho', 50],
  ['o que cabe num copo', 200],
  ['o que cabe numa lata de refrigerante', 350],
  ['o que cabe numa garrafinha de água', 500],
  ['o que cabe numa caixa de leite', 1000],
  ['o que cabe numa jarra', 2000],
  ['o que cabe numa panela de pressão', 5000],
  ['o que cabe num balde', 10_000],
  ['o que cabe num galão de bebedouro', 20_000],
  ['o que cabe no tanque de um carro', 50_000],
  ['o que cabe numa banheira', 200_000],
  ['a água de um coco', 300],
  ['o que cabe num regador', 8000],
  ['o que cabe num vidro de esmalte', 8],
]

const guessingMass = estimating(
  MASSES,
  [
    ['kg', 1_000_000],
    ['g', 1000],
    ['mg', 1],
  ],
  'Um clipe tem cerca de 1 g, ou 1.000 mg. Um pacote de feijão tem 1 kg, ou 1.000 g.',
  // Nobody can tell 30 mg from 300 mg by feel.
  200,
)

const guessingCapacity = estimating(
  CAPACITIES,
  [
    ['L', 1000],
    ['mL', 1],
  ],
  'Numa colherinha cabem 5 mL. Com 5 copos, enche-se 1 L, ou 1.000 mL.',
)

const AT_MARKET = [
  ['Na feira de Caruaru, dona Zefa comprou', 'queijo de coalho', 'quilo'],
  ['No Ver-o-Peso, seu Raimundo comprou', 'açaí', 'litro'],
  ['Para o pão de queijo, vó Cida comprou', 'polvilho', 'quilo'],
  ['Para o chimarrão, seu Ivo comprou', 'erva-mate', 'quilo'],
  ['Para fritar acarajé, dona Dinha comprou', 'azeite de dendê', 'litro'],
  ['Na festa junina, a escola comprou', 'caldo de cana', 'litro'],
] as const

const bought = form(
  { story: AT_MARKET, wholes: range(1, 5), part: [500, 250] },
  ({ story: [who, what, unit], wholes, part }) => {
    const { small, word } = unit === 'quilo' ? MASS : CAPACITY
    const [all, name] = [1000 * wholes + part, part === 500 ? 'meio' : 'um quarto']
    return {
      text: `${who} ${counted(wholes, unit)} e ${name} de ${what}. Quantos ${word} são?`,
      sum: `? ${small}`,
      answer: all,
      mistakes: [
        [1000 * wholes, 'Esqueceu a parte que não é inteira.'],
        [1000 * wholes + part / 10, 'Achou que a unidade tem cem partes.'],
        [all / 10, 'Achou que a unidade tem cem partes.'],
        [1000 * wholes + 750 - part, 'Trocou meio por um quarto.'],
        [all + 1000, 'Contou uma unidade a mais.'],
        [all - 1000, 'Contou uma unidade a menos.'],
        [all * 10, 'Pôs um zero a mais.'],
      ],
      explanation: [
        `1 ${unit} tem 1.000 ${small}, e ${name} ${part === 250 ? 'de ' : ''}${unit} tem ${part} ${small}.`,
        `${whole(1000 * wholes)} + ${part} = ${whole(all)} ${small}.`,
      ],
    }
  },
)

const ON_FARM = [
  ['arroba', 15, 'cacau'],
  ['saca', 60, 'café'],
  ['arroba', 15, 'algodão'],
  ['saca', 60, 'milho'],
] as const

const harvested = form(
  { crop: ON_FARM, count: range(2, 9) },
  ({ crop: [unit, each, what], count }) => ({
    text: `No campo, ${what} se vende por ${unit}, que tem ${each} kg. Quantos quilos há em ${count} ${unit}s?`,
    sum: '? kg',
    answer: count * each,
    mistakes: [
      [count + each, 'Somou em vez de multiplicar.'],
      [(count + 1) * each, 'Contou uma unidade a mais.'],
      [(count - 1) * each, 'Contou uma unidade a menos.'],
      [count * each + 10, 'Errou uma troca entre as ordens.'],
      [count * each - 10, 'Errou uma troca entre as ordens.'],
    ],
    explanation: [`Cada ${unit} tem ${each} kg.`, `${count} × ${each} = ${count * each} kg.`],
  }),
)

export const questions = defineQuestions(
  'Monte um mercadinho com embalagens vazias. Separe-as pela unidade do rótulo e junte as que formam 1 kg ou 1 L.',
  [
    { title: 'A unidade do rótulo', forms: [rubbedOff] },
    { title: 'Comparar e juntar embalagens', forms: [holdsMore, howManyPacks] },
    { title: 'Estimar massa e capacidade', forms: [guessingMass, guessingCapacity] },
    { title: 'Medidas da feira e do campo', forms: [bought, harvested] },
  ],
)
