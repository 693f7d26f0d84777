import type { Draft } from '../../draft.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { inSteps } from '../adding/steps.ts'
import { say, worked } from '../adding/working.ts'
import { PEOPLE as who } from '../people.ts'
import { estimate, OFFSETS } from './estimates.ts'

const SKIPPED = 'Deixou uma informação do problema de fora.'

// biome-ignore format: one step or mistake a line
const TWO_STEPS = [
  form({ who, count: range(3, 6), price: range(12, 29), note: [100, 200] }, ({ who, count, price, note }) =>
    inSteps(`${who.name} comprou ${count} cadernos de ${price} reais cada e pagou com ${note} reais. Quantos reais recebeu de troco?`,
      [['Os cadernos', count, '×', price], ['O troco', note, '−', count * price]],
      [[note - price, SKIPPED]]),
    ({ count, price, note }) => count * price < note && count * price > note - 100),
  form({ down: range(150, 450, 50), count: range(4, 12), each: range(85, 195, 5) }, ({ down, count, each }) =>
    inSteps(say`Uma bicicleta custa ${down + count * each} reais. A loja pede ${down} reais de entrada e divide o resto em ${count} parcelas iguais. De quantos reais é cada parcela?`,
      [['Sem a entrada', down + count * each, '−', down], ['Cada parcela', count * each, '÷', count]],
      [[Math.floor(each + down / count), SKIPPED]])),
  form({ rows: range(12, 25), seats: range(14, 32), empty: range(17, 89) }, ({ rows, seats, empty }) =>
    inSteps(`Um cinema tem ${rows} fileiras de ${seats} poltronas. Numa sessão, ${empty} ficaram vazias. Quantas foram ocupadas?`,
      [['Todas as poltronas', rows, '×', seats], ['As ocupadas', rows * seats, '−', empty]])),
]

// biome-ignore format: one step or mistake a line
const MORE_STEPS = [
  form({ adults: range(2, 6), price: range(18, 44, 2), children: range(3, 9) }, ({ adults, price, children }) =>
    inSteps(`O ingresso do circo custa ${price} reais, e criança paga a metade. Quantos reais gasta um grupo de ${adults} adultos e ${children} crianças?`,
      [['Os adultos', adults, '×', price], ['Uma criança', price, '÷', 2], ['As crianças', children, '×', price / 2], ['O grupo', adults * price, '+', (children * price) / 2]],
      [[(adults + children) * price, SKIPPED], [((adults + children) * price) / 2, SKIPPED]])),
  form({ bags: range(12, 45), size: [6, 8, 12], spoilt: range(7, 29), price: range(5, 9) }, ({ bags, size, spoilt, price }) =>
    inSteps(`Uma agricultora colheu ${bags * size + spoilt} goiabas, mas ${spoilt} estragaram. As outras foram vendidas em sacos de ${size}, a ${price} reais o saco. Quantos reais a venda rendeu?`,
      [['As goiabas boas', bags * size + spoilt, '−', spoilt], ['Os sacos', bags * size, '÷', size], ['A venda', bags, '×', price]],
      [[bags * size * price, SKIPPED], [(bags + 1) * price, 'Contou um grupo a mais.']])),
  form({ who, small: range(24, 95), gap: range(12, 48, 2) }, ({ who, small, gap }) =>
    inSteps(`${who.name} e a prima têm, ao todo, ${2 * small + gap} figurinhas. ${who.name} tem ${gap} a mais que a prima. Quantas figurinhas ${who.name} tem?`,
      [['Sem a diferença, as partes ficam iguais', 2 * small + gap, '−', gap], ['A prima', 2 * small, '÷', 2], [who.name, small, '+', gap]],
      [[small + gap / 2, SKIPPED], [small + gap / 2 + gap, 'Repartiu sem tirar antes a diferença.']])),
]

type Three = { a: number; b: number; c: number }

/** The first of a story's expressions is the right one. */
// biome-ignore format: one story a line
const EXPRESSIONS = [
  ({ a, b, c }: Three) => [`${a} amigos foram à lanchonete. Cada um pediu um lanche de ${b} reais e um suco de ${c} reais.`, `Some primeiro o que cada um gastou, entre parênteses, e multiplique por ${a}`, `${a} × (${b} + ${c})`],
  ({ a, b, c }: Three) => [`Uma família comprou ${a} lanches de ${b} reais e um só suco, de ${c} reais.`, 'Só o lanche se repete, e a multiplicação é feita antes da soma', `${a} × ${b} + ${c}`],
  ({ a, b, c }: Three) => [`Uma turma comprou ${a} livros de ${b} reais, com desconto de ${c} reais em cada um.`, `Tire primeiro o desconto de cada livro, entre parênteses, e multiplique por ${a}`, `${a} × (${b} − ${c})`],
  ({ a, b, c }: Three) => [`Uma turma comprou ${a} livros de ${b} reais, com desconto de ${c} reais no total.`, 'O desconto vale uma vez só, e a multiplicação é feita antes da subtração', `${a} × ${b} − ${c}`],
]

function expressed({ story, ...numbers }: Three & { story: (typeof EXPRESSIONS)[number] }): Draft {
  const [words = '', reason = '', answer = ''] = story(numbers)
  const causeOf = (other: string): string =>
    other.includes('(') === answer.includes('(')
      ? 'Trocou a operação em uma das etapas.'
      : 'Errou qual conta deve ser feita primeiro.'
  return {
    text: `${words} Qual expressão dá o gasto total, em reais?`,
    input: 'choice',
    answer,
    mistakes: EXPRESSIONS.map((one) => one(numbers)[2] ?? '').map((one) => [one, causeOf(one)]),
    explanation: [`${reason}.`, `O gasto é ${answer}.`],
  }
}

// biome-ignore format: one story a line
const ESTIMATES = [
  form({ meals: range(200, 900, 100), days: [20, 40, 60], off: OFFSETS, offDays: OFFSETS }, ({ meals, days, off, offDays }) =>
    estimate(`Uma escola serve ${meals + 6 * off} refeições por dia. Quantas serve em ${days + offDays} dias de aula?`, meals * days,
      [`Arredonde: cerca de ${meals} refeições, em cerca de ${days} dias.`, `${worked(meals, '×', days)}.`])),
  form({ each: range(200, 900, 100), farms: range(20, 60, 10), off: OFFSETS, offFarms: OFFSETS }, ({ each, farms, off, offFarms }) =>
    estimate(say`Uma cooperativa repartiu ${(each + 3 * off) * (farms + offFarms)} mudas igualmente entre ${farms + offFarms} sítios. Quantas cada um recebeu?`, each,
      [say`Troque por números próximos e fáceis de dividir: ${each * farms} mudas e ${farms} sítios.`, `${worked(each * farms, '÷', farms)}.`])),
]

export const questions = defineQuestions(
  'Peça um plano antes das contas: "o que preciso descobrir primeiro?". Cada conta ganha uma frase que diz o que ela achou, e uma estimativa confere o resultado, mesmo com calculadora.',
  [
    { title: 'Problemas de duas operações', forms: TWO_STEPS },
    {
      title: 'Do problema à expressão numérica',
      forms: [
        form({ story: EXPRESSIONS, a: range(3, 9), b: range(12, 25), c: range(3, 8) }, expressed),
      ],
    },
    { title: 'Cálculo aproximado', forms: ESTIMATES },
    { title: 'Problemas de várias etapas', forms: MORE_STEPS },
  ],
)
