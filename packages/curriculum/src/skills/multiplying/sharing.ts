import type { Draft } from '../../draft.ts'
import type { Thing } from '../../figures/nouns.ts'
import { things } from '../../figures/things.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { oneTo } from '../../writing.ts'
import { PEOPLE as who } from '../people.ts'
import { leavesLess, type Story, solved, type Told } from './quotient-stories.ts'

type Scene = readonly [thing: Thing, ...story: Story]

// biome-ignore format: one story a line
const SHARED: Scene[] = [
  ['sweet', 'share', '{Ana} repartiu {a} brigadeiros igualmente em {b} pratos. Quantos ficaram em cada um?'],
  ['marble', 'share', '{b} amigos vão repartir {a} bolinhas em partes iguais. Quantas cada um recebe?'],
  ['fish', 'share', 'São {a} peixes para {b} aquários, o mesmo tanto em cada. Quantos vão em cada aquário?'],
  ['pencil', 'share', 'A professora dividiu {a} lápis igualmente entre {b} mesas. Quantos pôs em cada mesa?'],
]

// biome-ignore format: one story a line
const MEASURED: Scene[] = [
  ['apple', 'measure', 'São {a} maçãs, e cabem {b} em cada saquinho. Quantos saquinhos dá para encher?'],
  ['flower', 'measure', '{Ana} tem {a} flores e põe {b} em cada vaso. Quantos vasos usa?'],
  ['balloon', 'measure', 'Há {a} balões, e cada criança ganha {b}. Quantas crianças ganham balões?'],
  ['car', 'measure', '{Ana} guarda {a} carrinhos, {b} em cada caixa. Quantas caixas enche?'],
]

// biome-ignore format: one story a line
const WITH_REST: Story[] = [
  ['share', '{Ana} reparte {a} cartas igualmente entre {b} jogadores. Quantas, no máximo, cada um recebe?'],
  ['measure', 'Com {a} crianças, quantos times completos de {b} dá para formar?'],
  ['measure', '{Ana} tem {a} reais. Cada gibi custa {b} reais. Quantos gibis {ela} pode comprar?'],
  ['leftOver', '{Ana} tem {a} miçangas e usa {b} em cada chaveiro, até não dar mais. Quantas miçangas sobram?'],
  ['leftOver', 'A feirante tem {a} limões e põe {b} em cada saquinho, até não dar mais. Quantos limões sobram?'],
]

// biome-ignore format: one story a line
const ABOUT_THE_REST: Story[] = [
  ['oneMore', '{a} pessoas vão atravessar o rio em barcos de {b} lugares. De quantos barcos precisam, no mínimo?'],
  ['oneMore', 'Cabem {b} fotos em cada página. De quantas páginas, no mínimo, {Ana} precisa para {a} fotos?'],
  ['lacking', '{a} crianças formam equipes de {b}. Quantas crianças faltam para completar a última equipe?'],
  ['measure', 'Um rolo de barbante tem {a} metros. Quantos pedaços inteiros de {b} metros dá para cortar?'],
]

function pictured({
  scene: [thing, ...story],
  ...told
}: Omit<Told, 'story'> & { scene: Scene }): Draft {
  const { quotient, divisor } = told
  const [groups, count] = story[0] === 'share' ? [divisor, quotient] : [quotient, divisor]
  return {
    ...solved({ story, ...told }),
    figure: things({ piles: [{ thing, count: quotient * divisor, perRow: 10 }] }),
    hint: things({ piles: oneTo(groups).map(() => ({ thing, count })) }),
  }
}

const uneven = { who, quotient: range(3, 9), divisor: range(3, 10), left: range(1, 7) }

export const questions = defineQuestions(
  'Com as mesmas 12 tampinhas, peça "reparta entre 3" e depois "faça grupos de 3", e converse sobre o que o 4 quer dizer em cada caso. Repita com 14 e pergunte o que fazer com a sobra.',
  [
    {
      title: 'Repartir em partes iguais',
      forms: [form({ scene: SHARED, who, quotient: range(2, 7), divisor: range(2, 5) }, pictured)],
    },
    {
      title: 'Medir: quantos grupos cabem',
      forms: [
        form({ scene: MEASURED, who, quotient: range(2, 8), divisor: range(2, 6) }, pictured),
      ],
    },
    {
      title: 'Divisão com resto',
      forms: [form({ story: WITH_REST, ...uneven }, solved, leavesLess)],
    },
    {
      title: 'Decidir o que fazer com o resto',
      forms: [form({ story: ABOUT_THE_REST, ...uneven }, solved, leavesLess)],
    },
  ],
)
