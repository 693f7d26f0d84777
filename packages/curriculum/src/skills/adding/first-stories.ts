import type { Draft } from '../../draft.ts'
import { NOUNS, type Thing } from '../../figures/nouns.ts'
import { tenFrames } from '../../figures/ten-frames.ts'
import { type Pile, things } from '../../figures/things.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { counted } from '../../writing.ts'
import { type Person, PEOPLE as who } from '../people.ts'
import { type Story, solved } from './sum-stories.ts'

type Scene = readonly [thing: Thing, ...story: Story]
type Drawn = { scene: Scene; who: Person; x: number; y: number }

// biome-ignore format: one story a line
const ADDING: Scene[] = [
  ['bird', 'gain', 'Havia {a} passarinhos. Chegaram mais {b}. Quantos são agora?'],
  ['marble', 'gain', '{Ana} tinha {a} bolinhas e ganhou {b}. Com quantas ficou?'],
  ['sweet', 'gain', 'Vovó fez {a} brigadeiros e depois mais {b}. Quantos fez ao todo?'],
  ['kite', 'join', '{Ana} fez {a} pipas e {Davi} fez {b}. Quantas são ao todo?'],
  ['fish', 'join', 'Um aquário tem {a} peixes e o outro tem {b}. Quantos são ao todo?'],
  ['flower', 'join', 'Há {a} flores num vaso e {b} no outro. Quantas são ao todo?'],
]

// biome-ignore format: one story a line
const TAKING: Scene[] = [
  ['balloon', 'loss', 'Havia {a} balões e {b} estouraram. Quantos sobraram?'],
  ['butterfly', 'loss', 'Havia {a} borboletas e {b} foram embora. Quantas ficaram?'],
  ['apple', 'loss', '{Ana} tinha {a} maçãs e usou {b} no doce. Quantas sobraram?'],
  ['car', 'loss', '{Ana} tinha {a} carrinhos e doou {b}. Com quantos ficou?'],
  ['pencil', 'part', 'De {a} lápis, {Ana} separou {b} para {Davi}. Quantos ficaram?'],
  ['ball', 'part', 'São {a} bolas. Separe {b} para o recreio. Quantas ficam na sala?'],
]

/** With `boxed`, the first amount is in a closed box, so the pupil cannot count from one. */
function pictured({ scene: [thing, ...story], ...told }: Drawn, boxed = false): Draft {
  const { x, y } = told
  const draft = solved({ story, ...told })
  const adds = draft.answer === x + y
  const first: Pile = { thing, count: adds ? x : x + y }
  const shown: Pile = boxed
    ? { ...first, covered: String(first.count) }
    : { ...first, crossed: adds ? 0 : y }
  return {
    ...draft,
    figure: things({ piles: adds ? [shown, { thing, count: y }] : [shown] }),
    hint: tenFrames(adds ? { counts: [x, y] } : { counts: [x + y], crossed: y }),
  }
}

function recorded({ thing, x, y, adds }: Omit<Drawn, 'scene' | 'who'> & Sketch): Draft {
  const [a, sign, other] = adds ? [x, '+', '−'] : [x + y, '−', '+']
  const amount = counted(a, NOUNS[thing].one, NOUNS[thing].many)
  return {
    text: 'Qual conta combina com o desenho?',
    figure: things({
      piles: adds ? [x, y].map((count) => ({ thing, count })) : [{ thing, count: a, crossed: y }],
    }),
    input: 'choice',
    answer: `${a} ${sign} ${y}`,
    mistakes: [
      [`${a} ${other} ${y}`, 'Trocou o sinal de juntar com o de tirar.'],
      [`${adds ? x + y : x} ${sign} ${y}`, 'Começou a conta pelo resultado.'],
      [`${adds ? x + y : x} ${other} ${y - 1}`, 'Errou a contagem e o sinal.'],
      [`${a + 1} ${sign} ${adds ? y + 1 : y - 1}`, 'Perdeu-se na contagem.'],
      [`${a - 1} ${other} ${y + 1}`, 'Errou a contagem e o sinal.'],
      [`${a} ${sign} ${y + 1}`, 'Contou um a mais.'],
    ],
    explanation: [
      adds ? `Há ${amount} de um lado e ${y} do outro.` : `Havia ${amount}, e riscamos ${y}.`,
      `${adds ? 'Juntar é somar' : 'Tirar é subtrair'}: ${a} ${sign} ${y}.`,
    ],
  }
}

type Sketch = { thing: Thing; adds: boolean }
const SKETCHED: Thing[] = ['star', 'apple', 'fish', 'balloon']

const BOXED = [...ADDING, ...TAKING].filter(([thing]) =>
  ['marble', 'sweet', 'kite', 'apple', 'car', 'pencil'].includes(thing),
)

const toTen = { who, x: range(2, 8), y: range(2, 6) }
const toTwenty = { who, x: range(6, 14), y: range(3, 8) }
const upTo = (least: number, most: number) => (drawn: { x: number; y: number }) =>
  drawn.x + drawn.y >= least && drawn.x + drawn.y <= most

export const questions = defineQuestions(
  'Conte a história devagar e deixe a criança encená-la com tampinhas. Pergunte "ficou com mais ou com menos?" antes de perguntar quantos, e peça que ela invente outra história para a mesma conta.',
  [
    {
      title: 'Juntar e acrescentar, até 10',
      forms: [form({ scene: ADDING, ...toTen }, pictured, upTo(4, 10))],
    },
    {
      title: 'Separar e retirar, até 10',
      forms: [form({ scene: TAKING, ...toTen }, pictured, upTo(4, 10))],
    },
    {
      title: 'Decidir entre juntar e tirar, até 20',
      forms: [
        form({ scene: [...ADDING, ...TAKING], ...toTwenty }, pictured, upTo(11, 20)),
        form(
          { thing: SKETCHED, adds: [true, false], x: range(4, 9), y: range(2, 5) },
          recorded,
          ({ x, y }) => x > y + 1,
        ),
      ],
    },
    {
      title: 'Sem poder contar um a um',
      forms: [form({ scene: BOXED, ...toTwenty }, (drawn) => pictured(drawn, true), upTo(11, 20))],
    },
  ],
)
