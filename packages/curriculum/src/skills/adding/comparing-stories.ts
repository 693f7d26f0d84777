import { defineQuestions, form, range } from '../../forms.ts'
import { PEOPLE as who } from '../people.ts'
import { areNearlyRound, estimated, planned, type Story, solved } from './sum-stories.ts'

// biome-ignore format: one story a line
const DIFFERENCES: Story[] = [
  ['difference', '{Ana} tem {a} figurinhas e {Davi} tem {b}. Quantas {Ana} tem a mais?'],
  ['difference', '{Ana} pulou corda {b} vezes e {Davi}, {a}. Quantas vezes {Ana} pulou a menos?'],
  ['difference', 'Um jogo custa {a} reais e um livro, {b}. Qual é a diferença de preço, em reais?'],
  ['complete', 'O livro tem {a} páginas. {Ana} já leu {b}. Quantas faltam?'],
  ['complete', '{Ana} juntou {b} reais e quer uma bola de {a} reais. Quantos reais faltam?'],
  ['complete', 'A turma fez {b} bandeirinhas. Quantas precisa fazer para chegar a {a}?'],
]

// biome-ignore format: one story a line
const COMPARED: Story[] = [
  ['more', '{Ana} fez {a} pontos no jogo. {Davi} fez {b} a mais. Quantos pontos fez {Davi}?'],
  ['more', 'No sábado, a barraca vendeu {a} pastéis. No domingo, vendeu {b} a mais. Quantos vendeu no domingo?'],
  ['fewer', 'De manhã, a escola tem {a} alunos. À tarde, tem {b} a menos. Quantos estudam à tarde?'],
  ['fewer', '{Ana} juntou {a} tampinhas. {Davi} juntou {b} a menos. Quantas {Davi} juntou?'],
  ['join', 'A cantina assou {a} pães de queijo de manhã e {b} à tarde. Quantos assou ao todo?'],
  ['part', 'Das {a} mudas do viveiro, {b} são de ipê. Quantas não são de ipê?'],
  ['loss', 'O barco saiu de Manaus com {a} passageiros, e {b} desceram em Parintins. Quantos continuaram a bordo?'],
  ['gain', 'A biblioteca tinha {a} gibis e recebeu {b} de doação. Com quantos ficou?'],
]

// biome-ignore format: one story a line
const MISLEADING: Story[] = [
  ['smallerOne', '{Ana} tem {a} cartas, {b} a mais que {Davi}. Quantas cartas tem {Davi}?'],
  ['smallerOne', 'Um patinete custa {a} reais. São {b} reais a mais que um skate. Quantos reais custa o skate?'],
  ['largerOne', 'Na gincana, a equipe azul fez {a} pontos, {b} a menos que a verde. Quantos pontos fez a verde?'],
  ['largerOne', '{Ana} leu {a} páginas nas férias, {b} a menos que {Davi}. Quantas páginas {Davi} leu?'],
  ['beforeGain', '{Ana} ganhou {b} figurinhas e ficou com {a}. Quantas tinha antes?'],
  ['beforeLoss', 'Depois de vender {b} cocos, a feirante ficou com {a}. Quantos cocos ela tinha no começo?'],
  ['howManyCame', 'Havia {b} pessoas na quadra. Chegaram mais, e agora são {a}. Quantas chegaram?'],
]

const hundreds = { who, x: range(105, 480), y: range(15, 98) }
const large = { who, x: range(170, 530), y: range(170, 430) }

export const questions = defineQuestions(
  'Antes de qualquer conta, pergunte "quem tem mais?" e peça uma tira de papel para cada quantidade. Evite ensinar palavras-chave: "a mais" também aparece em problemas de subtrair.',
  [
    {
      title: 'Achar a diferença e quanto falta',
      forms: [form({ story: DIFFERENCES, who, x: range(11, 55), y: range(12, 44) }, solved)],
    },
    {
      title: 'Decidir entre somar e subtrair',
      forms: [
        form({ story: COMPARED, ...hundreds }, solved),
        form({ story: COMPARED, ...hundreds }, planned),
      ],
    },
    {
      title: 'Quando as palavras enganam',
      forms: [
        form({ story: MISLEADING, ...hundreds, x: range(60, 260) }, solved),
        form({ story: MISLEADING, ...hundreds, x: range(100, 260) }, planned),
      ],
    },
    {
      title: 'Cálculo aproximado',
      forms: [form({ story: COMPARED, ...large }, estimated(100), areNearlyRound(100))],
    },
  ],
)
