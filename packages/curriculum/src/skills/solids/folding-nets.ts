import { createRandom } from '@fliperama/game-loop'
import { pair } from '../../figures/plane/pair.ts'
import { squares } from '../../figures/solids/squares.ts'
import type { Fault } from '../../figures/solids/unfolded.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { yesOrNo } from '../divisibility/picking.ts'
import { amongPictures, amongWords, hueOf } from '../shapes/choosing.ts'
import { netAndBody, netOf, WAY, withBases } from './folding.ts'
import { type Body, oneOf } from './polyhedra.ts'

const VERDICTS: { fault?: Fault; words: string; seen: string }[] = [
  { words: 'Sim', seen: 'Cada face aparece uma vez, e no lugar certo.' },
  {
    fault: 'face missing',
    words: 'Não: falta uma face lateral',
    seen: 'Cada lado da base pede uma face lateral, e aqui falta uma.',
  },
  {
    fault: 'face too many',
    words: 'Não: sobra uma face lateral',
    seen: 'Cada lado da base pede uma face lateral, e aqui sobra uma.',
  },
  {
    fault: 'base missing',
    words: 'Não: falta uma base',
    seen: 'Esse sólido tem duas bases, e aqui só há uma.',
  },
  {
    fault: 'bases together',
    words: 'Não: as bases estão do mesmo lado',
    seen: 'As duas bases fecham o mesmo lado, e o outro fica aberto.',
  },
]

const BODIES: Body[] = [...withBases(3, 4, 5), { kind: 'prism', sides: 6 }, { kind: 'cylinder' }]

/** Those that may be given of a body's net. */
const verdictsFor = ({ kind }: Body) =>
  VERDICTS.filter(
    ({ fault }) =>
      !fault || kind === 'prism' || fault.startsWith(kind === 'pyramid' ? 'face' : 'base'),
  )

const doesItClose = form({ body: BODIES, nth: range(0, 14), way: WAY }, ({ body, nth, way }) => {
  const all = verdictsFor(body)
  const { fault, words, seen } = all[nth % all.length] as (typeof all)[number]
  return {
    text: `Este molde forma ${oneOf(body)}, sem faltar nem sobrar nada?`,
    figure: netOf(body, way, false, fault),
    ...amongWords(
      words,
      all.map((one) => one.words),
      'Não conferiu quantas faces há e onde ficam.',
    ),
    explanation: [
      seen,
      fault ? 'Compare com o molde da direita, que fecha.' : `Fechado, ele forma ${oneOf(body)}.`,
    ],
    hint: fault
      ? pair([netOf(body, way, true, fault), netOf(body, way, true)])
      : netAndBody(body, way),
  }
})

/** All eleven. The squares with one digit end up opposite each other. */
const CUBE_NETS = [
  '3.../1212/3...',
  '3.../1212/.3..',
  '3.../1212/..3.',
  '3.../1212/...3',
  '.3../1212/.3..',
  '.3../1212/..3.',
  '13../.212/.3..',
  '13../.212/..3.',
  '13../.212/...3',
  '12../.31./..23',
  '121../..323',
]

/** The two squares marked "x" end up on one face. */
const NO_CUBES = [
  'x..x/####',
  'x.x./####',
  '..#../x###x',
  'x.x/###/.#.',
  'x##/.#./x#.',
  'x##./..##/...x',
  '##x#/#.../x...',
  'x##./..##/..x.',
  '###x/.#../.x..',
  '.#x/##./.#x',
]

/** A net is named by its place here, in which the good and the bad take turns. */
const MOLDS = CUBE_NETS.flatMap((rows, at) =>
  at % 2 ? [rows, NO_CUBES[at]] : [NO_CUBES[at], rows],
)

/** Without its marks, which would tell the answer. */
const plain = (rows: string): string => rows.replace(/[^./]/g, '#')
const marksOf = (rows: string): string => rows.replace(/[./]/g, '')
const placesOf = (rows: string, mark: string): number[] =>
  [...marksOf(rows)].flatMap((cell, at) => (cell === mark ? at : []))

const TURN = range(0, 270, 90)
const UNFOLDED_WRONG = 'Escolheu um molde em que dois quadrados caem na mesma face.'

const isCube = form(
  { yes: [true, false], nth: range(0, 109), turn: TURN },
  ({ yes, nth, turn }) => {
    const all = yes ? CUBE_NETS : NO_CUBES
    const rows = all[nth % all.length] as string
    const shows = { rows: plain(rows), turn, hue: hueOf(nth) }
    return {
      text: 'Dobrando nas linhas, este molde fecha um cubo?',
      figure: squares(shows),
      ...yesOrNo(
        yes,
        yes ? 'Achou que só o molde em cruz fecha um cubo.' : 'Achou que bastam 6 quadrados.',
      ),
      explanation: yes
        ? [
            'Os quadrados com o mesmo número ficam em faces opostas.',
            'São três pares: o cubo fecha.',
          ]
        : [
            'Os dois quadrados listrados teriam de ficar na mesma face.',
            'Outra face fica aberta: o cubo não fecha.',
          ],
      hint: squares(
        yes ? { ...shows, letters: marksOf(rows) } : { ...shows, striped: placesOf(rows, 'x') },
      ),
    }
  },
)

const pickCube = form({ rows: CUBE_NETS, seed: range(0, 23) }, ({ rows, seed }) => {
  const hue = hueOf(seed)
  const picture = (one: string) => {
    const name = `molde ${String(MOLDS.indexOf(one) + 1).padStart(2, '0')}`
    return [name, squares({ rows: plain(one), turn: (seed % 2) * 180, hue, small: true })] as const
  }
  const wrong = createRandom(seed).shuffle(NO_CUBES).slice(0, 8)
  return {
    text: 'Qual molde fecha um cubo?',
    ...amongPictures(
      picture(rows),
      wrong.map((one) => [...picture(one), UNFOLDED_WRONG] as const),
    ),
    explanation: [
      'Neste molde, os quadrados com o mesmo número ficam em faces opostas.',
      'Nos outros, dois quadrados caem na mesma face.',
    ],
    hint: squares({
      rows: plain(rows),
      turn: (seed % 2) * 180,
      hue,
      letters: marksOf(rows),
    }),
  }
})

const opposite = form(
  { rows: CUBE_NETS, asked: range(0, 5), seed: range(0, 23) },
  ({ rows, asked, seed }) => {
    const letters = createRandom(seed).shuffle([...'PQRSTU'])
    const both = placesOf(rows, marksOf(rows)[asked] ?? '')
    const answer = letters[both.find((at) => at !== asked) ?? 0] as string
    const shows = {
      rows: plain(rows),
      letters: letters.join(''),
      turn: (seed % 4) * 90,
      hue: hueOf(seed),
    }
    return {
      text: `Com o cubo montado, qual face fica oposta à face ${letters[asked]}?`,
      figure: squares(shows),
      ...amongWords(
        answer,
        letters.filter((_, at) => at !== asked),
        'Escolheu uma face que fica vizinha no cubo.',
      ),
      explanation: [
        'Faces opostas não se tocam: uma é o fundo, e a outra é a tampa.',
        `Deixe ${letters[asked]} no fundo e dobre: quatro faces viram paredes, e ${answer} fecha por cima.`,
      ],
      hint: squares({ ...shows, striped: both }),
    }
  },
)

export const questions = defineQuestions(
  'Dê a cada grupo seis quadrados e fita adesiva. Quantos moldes diferentes de cubo a turma acha? São onze. Depois, pintem da mesma cor as faces opostas.',
  [
    { title: 'O que falta ou sobra no molde', forms: [doesItClose] },
    { title: 'Os moldes do cubo', forms: [isCube, pickCube] },
    { title: 'Faces opostas', forms: [opposite] },
  ],
)
