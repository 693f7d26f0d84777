import type { Draft } from '../../draft.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { PEOPLE as who } from '../people.ts'
import { carries } from './sum-slips.ts'
import { barsOf, type Story, solved, type Told } from './sum-stories.ts'

// biome-ignore format: one story a line
const SMALL: Story[] = [
  ['gain', '{Ana} tinha {a} figurinhas e ganhou {b}. Com quantas ficou?'],
  ['join', 'Uma turma plantou {a} mudas e a outra, {b}. Quantas são ao todo?'],
  ['join', '{Ana} achou {a} conchas e {Davi} achou {b}. Quantas são ao todo?'],
  ['loss', '{Ana} tinha {a} reais e gastou {b}. Quantos reais sobraram?'],
  ['loss', 'A cantina fez {a} tapiocas e vendeu {b}. Quantas sobraram?'],
  ['part', 'Das {a} mangas, {b} estão verdes. Quantas estão maduras?'],
]

// biome-ignore format: one story a line
const LARGE: Story[] = [
  ['gain', 'A escola tinha {a} livros e ganhou {b}. Com quantos ficou?'],
  ['join', 'Há {a} adultos e {b} crianças no circo. Quantas pessoas há ao todo?'],
  ['join', '{Ana} fez {a} pontos e depois mais {b}. Quantos fez ao todo?'],
  ['loss', 'A granja tinha {a} ovos e vendeu {b}. Quantos sobraram?'],
  ['loss', 'Havia {a} pessoas no trem e {b} desceram. Quantas ficaram?'],
  ['part', 'Das {a} bandeirinhas, {b} são azuis. Quantas são de outra cor?'],
]

// biome-ignore format: one story a line
const BACKWARDS: Story[] = [
  ['howManyCame', '{Ana} tinha {b} tampinhas e agora tem {a}. Quantas ganhou?'],
  ['howManyWent', 'Havia {a} picolés no carrinho e sobraram {b}. Quantos foram vendidos?'],
  ['beforeGain', 'Chegaram {b} crianças e agora são {a}. Quantas havia antes?'],
  ['beforeLoss', 'Depois de gastar {b} reais, {Ana} ficou com {a}. Quantos tinha antes?'],
  ['beforeLoss', 'Depois de dar {b} figurinhas, {Ana} ficou com {a}. Quantas tinha?'],
]

/** The bars go with the question, since they let a slow reader follow it. */
const pictured = (told: Told): Draft => ({ ...solved(told), figure: barsOf(told), hint: undefined })

const tens = { who, x: range(13, 58), y: range(12, 39) }

export const questions = defineQuestions(
  'Peça que a criança reconte a história sem os números e desenhe uma barra para o total, dividida nas duas partes. Ela marca o que já sabe e só então calcula, do jeito dela.',
  [
    {
      title: 'Até 99, sem troca',
      forms: [form({ story: SMALL, ...tens }, pictured, ({ x, y }) => !carries(x, y).length)],
    },
    {
      title: 'Até 99, passando pela dezena',
      forms: [form({ story: SMALL, ...tens }, pictured, ({ x, y }) => carries(x, y).length > 0)],
    },
    {
      title: 'Com centenas, por partes',
      forms: [
        form({ story: LARGE, who, x: range(120, 560, 10), y: range(100, 350, 10) }, pictured),
        form(
          { story: LARGE, who, x: range(111, 568), y: range(101, 359) },
          pictured,
          ({ x, y }) => !carries(x, y).length,
        ),
      ],
    },
    {
      title: 'Descobrir o começo ou o que mudou',
      forms: [form({ story: BACKWARDS, ...tens }, pictured)],
    },
  ],
)
