import type { Random } from '@fliperama/game-loop'
import type { Draft } from '../../draft.ts'
import { table } from '../../figures/table.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { capitalised, decimal, oneTo, percent } from '../../writing.ts'
import { PEOPLE } from '../people.ts'
import { seeded } from '../seeded.ts'
import { casesOf, eventOf } from './events.ts'
import { mixed, SPINNER, share, signsOf, the, URN } from './lots.ts'
import { asFraction } from './odds.ts'

const KINDS = [
  ...[3, 4, 5, 6].map((by) => [`múltiplo de ${by}`, (one: number) => one % by === 0] as const),
  ...[12, 18, 20].map((of) => [`divisor de ${of}`, (one: number) => of % one === 0] as const),
  ['primo', (one: number) => oneTo(one).filter((by) => one % by === 0).length === 2] as const,
]

const ofKind = form({ kind: KINDS, all: range(12, 30) }, ({ kind: [name, fits], all }) => {
  const event = eventOf(oneTo(all), name, fits)
  return {
    ...asFraction(event.cases.length, all, `${capitalised(name)}: ${casesOf(event)}.`),
    text: `Uma urna tem bolas numeradas de 1 a ${all}. Você tira uma sem olhar. Qual é a probabilidade de o número ser ${name}?`,
  }
})

const NOTATIONS = [
  { input: 'percent', name: 'em porcentagem', write: percent },
  { input: 'decimal', name: 'em número decimal', write: (count: number) => decimal(count, 2) },
] as const

/** `all` divides 100. */
function inHundredths(
  { input, write }: (typeof NOTATIONS)[number],
  good: number,
  all: number,
  found: string,
): Draft {
  const answer = (100 * good) / all
  const slip = (value: number, cause: string) =>
    Number.isInteger(value) && value > 0 && value < 100 && ([write(value), cause] as const)
  return {
    input,
    answer: write(answer),
    mistakes: [
      slip(good, 'Usou a contagem como se o total fosse 100.'),
      slip(100 - answer, 'Contou os casos que não servem.'),
      slip((100 * good) / (all - good), 'Dividiu pelos casos que não servem, e não pelo total.'),
      slip(10 * good, 'Usou a contagem como se o total fosse 10.'),
      slip(all, 'Respondeu com o total de casos.'),
      ...[1, -1, 2, -2].map((gap) =>
        slip(answer + (100 * gap) / all, 'Errou a contagem dos casos.'),
      ),
    ],
    explanation: [found, `${good}/${all} = ${answer}/100 = ${write(answer)}.`],
  }
}

const written = seeded(NOTATIONS, (notation, random) => {
  const [signs, all] = [signsOf(random), random.pick([5, 10, 10, 20, 20])]
  const lot = all > 10 ? URN : random.pick([URN, SPINNER])
  const good = random.integer(1, Math.min(13, all - 2))
  const some = random.integer(1, all - good - 1)
  const faces = mixed(random, signs, [good, some, all - good - some])
  return {
    ...inHundredths(notation, good, all, share(lot, faces, signs[0])),
    text: `${lot.act} Qual é a probabilidade de sair ${the(signs[0])}, ${notation.name}?`,
    figure: lot.figure({ faces }),
  }
})

const tallied = (results: string[], counts: number[]) =>
  table({
    headings: 'row',
    rows: [
      ['Resultado', ...results],
      ['Vezes', ...counts.map(String)],
    ],
  })

const TRIALS = [
  ['jogou uma tampinha', ['Boca para cima', 'Boca para baixo']],
  ['jogou uma moeda', ['Cara', 'Coroa']],
  ['girou uma roleta', ['Azul', 'Verde', 'Rosa']],
] as const

const observed = seeded(NOTATIONS, (notation, random) => {
  const [[act, results], { name }] = [random.pick(TRIALS), random.pick(PEOPLE)]
  const all = random.pick([20, 25, 50])
  const counts = results
    .slice(1)
    .map(() => Math.round(all / results.length) + random.integer(-3, 2))
  counts.push(counts.reduce((left, count) => left - count, all))
  const at = random.integer(0, results.length - 1)
  const good = counts[at] as number
  return {
    ...inHundredths(
      notation,
      good,
      all,
      `Foram ${counts.join(' + ')} = ${all} tentativas, e esse resultado saiu em ${good}.`,
    ),
    text: `${name} ${act} várias vezes. Que probabilidade esse experimento indica para “${results[at]}”, ${notation.name}?`,
    figure: tallied([...results], counts),
  }
})

/** A spinner that is spun many times, and how often its first sign is expected. */
function manySpins(all: number, random: Random) {
  const [signs, good, rounds] = [
    signsOf(random),
    random.integer(2, all - 2),
    random.pick([10, 20, 30, 50]),
  ]
  const faces = mixed(random, signs, [good, all - good - 1, 1])
  const [spins, expected] = [all * rounds, good * rounds]
  const reason = `A probabilidade é ${good}/${all}, e ${good}/${all} de ${spins} = ${expected}.`
  return {
    sign: the(signs[0]),
    figure: SPINNER.figure({ faces }),
    good,
    rounds,
    spins,
    expected,
    reason,
  }
}

const SECTORS = [5, 6, 8, 10]

const expecting = seeded(SECTORS, (all, random) => {
  const { sign, figure, good, rounds, spins, expected, reason } = manySpins(all, random)
  return {
    text: `Você vai girar esta roleta ${spins} vezes. Pela probabilidade, quantas vezes se espera que saia ${sign}?`,
    figure,
    answer: expected,
    mistakes: [
      [rounds, 'Contou um só dos casos que servem.'],
      [spins - expected, 'Contou os casos que não servem.'],
      [spins / 3, 'Achou que as três figuras têm a mesma chance.'],
      [spins / good, 'Dividiu as tentativas pelos casos que servem.'],
      ...[1, -1, 2].map((gap) => [expected + gap * rounds, 'Errou a contagem dos casos.'] as const),
    ],
    explanation: [reason, 'Na prática, costuma sair um número próximo desse.'],
  }
})

const against = seeded(SECTORS, (all, random) => {
  const { sign, figure, spins, expected, reason } = manySpins(all, random)
  const side = random.integer(-1, 1)
  const seen = expected + side * random.integer(1, 6)
  const words = ['menor', 'igual', 'maior']
  return {
    text: `Em ${spins} giros desta roleta, ${sign} saiu ${seen} vezes. Em relação ao esperado pela probabilidade, esse número foi…`,
    figure,
    input: 'choice',
    answer: words[side + 1] as string,
    mistakes: words.map((word) => [
      word,
      word === 'igual'
        ? 'Achou que o experimento sempre repete o cálculo.'
        : 'Não calculou quantas vezes eram esperadas.',
    ]),
    explanation: [
      reason,
      `Saiu ${seen} vezes: ${seen} ${'<=>'[side + 1]} ${expected}.`,
      'Um experimento nem sempre dá o valor calculado.',
    ],
  }
})

export const questions = defineQuestions(
  'Calculem a probabilidade de sair cara e joguem uma moeda 20 vezes em cada dupla. Juntem os resultados da turma e vejam a porcentagem se aproximar de 50%.',
  [
    { title: 'Em fração, com múltiplos, divisores e primos', forms: [ofKind] },
    { title: 'Em decimal e em porcentagem', forms: [written] },
    { title: 'A frequência em um experimento', forms: [observed] },
    { title: 'O cálculo e o experimento', forms: [expecting, against] },
  ],
)
