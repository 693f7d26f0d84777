import { createRandom } from '@fliperama/game-loop'
import { type Instrument, instrument } from '../../figures/measures/instruments.ts'
import { isLifelike, linedUp, UNITS } from '../../figures/measures/lined-up.ts'
import { STRIPS } from '../../figures/measures/strips.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { friendOf, PEOPLE } from '../people.ts'

interface Choice<Name = string> {
  name: Name
  /** Which kind of measure it is for. */
  of: string
  why: string
  tasks: readonly string[]
  /** Those that could also do one of its tasks, and so are never offered beside it. */
  also?: readonly Name[]
}

// biome-ignore format: a table
const INSTRUMENTS: readonly Choice<Instrument>[] = [
  { name: 'régua', of: 'comprimento', why: 'A régua mede coisas pequenas e retas.', also: ['trena', 'fita métrica'], tasks: ['o comprimento de uma borracha', 'a largura de uma figurinha', 'um traço no caderno'] },
  { name: 'trena', of: 'comprimento', why: 'A trena mede vários metros de uma vez.', also: ['fita métrica'], tasks: ['a largura da quadra', 'a altura de um muro', 'o comprimento da sala'] },
  { name: 'fita métrica', of: 'comprimento', why: 'A fita métrica é mole e dá a volta no corpo.', also: ['trena'], tasks: ['o contorno da cintura', 'o contorno da cabeça', 'o contorno do braço'] },
  { name: 'cronômetro', of: 'tempo', why: 'O cronômetro conta os segundos.', also: ['relógio'], tasks: ['o tempo de uma corrida de 50 metros', 'o tempo de um mergulho', 'quanto tempo um pião gira'] },
  { name: 'relógio', of: 'tempo', why: 'O relógio mostra horas e minutos.', also: ['cronômetro'], tasks: ['a duração de uma aula', 'o tempo do bolo no forno', 'a duração de um filme'] },
  { name: 'calendário', of: 'tempo', why: 'O calendário mostra dias, semanas e meses.', tasks: ['a duração das férias', 'o tempo de um Natal ao outro', 'o tempo que o milho leva para crescer'] },
  { name: 'copo medidor', of: 'capacidade', why: 'O copo medidor mede bastante líquido.', also: ['balança'], tasks: ['o leite de um bolo', 'a água de uma gelatina', 'quanto suco cabe numa jarra'] },
  { name: 'seringa', of: 'capacidade', why: 'A seringa mede bem pouco líquido.', also: ['balança', 'copo medidor'], tasks: ['uma dose de vacina', 'o xarope de um bebê', 'quanta água cabe numa tampinha'] },
  { name: 'balança', of: 'massa', why: 'A balança mede gramas e quilos.', tasks: ['a massa de uma melancia', 'a massa de uma mochila', 'a massa de um cachorro'] },
  { name: 'termômetro', of: 'temperatura', why: 'O termômetro mede graus.', tasks: ['a febre de uma criança', 'a temperatura da piscina', 'o frio da geladeira'] },
]

// biome-ignore format: a table
const MEASURES: readonly Choice[] = [
  { name: 'milímetro', of: 'comprimento', why: 'O milímetro serve para o que é bem miúdo.', tasks: ['a grossura de uma moeda', 'o comprimento de uma formiga', 'a largura de um grão de arroz', 'a grossura de um barbante'] },
  { name: 'centímetro', of: 'comprimento', why: 'O centímetro serve para o que cabe na mesa.', also: ['milímetro'], tasks: ['o comprimento de um lápis', 'a largura de um caderno', 'o comprimento de um pé', 'a altura de um copo'] },
  { name: 'metro', of: 'comprimento', why: 'O metro serve para o que é maior que uma pessoa.', tasks: ['a altura de um prédio', 'a largura de uma rua', 'o comprimento de uma piscina', 'a altura de um coqueiro'] },
  { name: 'quilômetro', of: 'comprimento', why: 'O quilômetro serve para grandes distâncias.', tasks: ['a distância entre duas cidades', 'o comprimento do rio Amazonas', 'o comprimento de uma rodovia', 'a distância até a Lua'] },
  { name: 'mililitro', of: 'capacidade', why: 'O mililitro serve para pouco líquido.', tasks: ['uma dose de xarope', 'quanto cabe numa colher', 'quanto cabe numa xícara', 'quanto cabe num vidro de esmalte'] },
  { name: 'litro', of: 'capacidade', why: 'O litro serve para muito líquido.', tasks: ['quanto cabe num balde', 'a água de uma piscina', 'a gasolina de um carro', 'a água gasta num banho'] },
  { name: 'segundo', of: 'tempo', why: 'O segundo serve para o que passa num instante.', tasks: ['a duração de um bocejo', 'o tempo de descer o escorregador', 'o tempo de beber um gole', 'o tempo de contar até dez'] },
  { name: 'minuto', of: 'tempo', why: 'O minuto serve para o que dura menos de uma hora.', tasks: ['a duração do recreio', 'a duração de um banho', 'o tempo de cozinhar um ovo', 'a duração do almoço'] },
  { name: 'hora', of: 'tempo', why: 'A hora serve para o que toma boa parte do dia.', tasks: ['uma noite de sono', 'uma manhã na escola', 'o tempo do nascer ao pôr do sol', 'uma viagem de avião até o Japão'] },
  { name: 'ano', of: 'tempo', why: 'O ano serve para tempos bem longos.', tasks: ['a idade de uma avó', 'o tempo de vida de um jabuti', 'a idade de uma cidade', 'a idade de uma árvore'] },
]

/** Three wrong ones, of which up to two are for the same kind of measure. */
function choosing<Name extends string>(
  all: readonly Choice<Name>[],
  right: Choice<Name>,
  seed: number,
) {
  const others = createRandom(seed)
    .shuffle(all)
    .filter((one) => one !== right && !right.also?.includes(one.name))
  const wrong = [
    ...others.filter(({ of }) => of === right.of).slice(0, 2),
    ...others.filter(({ of }) => of !== right.of),
  ].slice(0, 3)
  return {
    input: 'choice' as const,
    answer: right.name,
    mistakes: wrong.map(({ name, of }): [Name, string] => [
      name,
      of === right.of ? 'Não pensou no tamanho da medida.' : 'Confundiu o tipo de medida.',
    ]),
    explanation: [`É uma medida de ${right.of}.`, right.why],
  }
}

const seed = range(0, 99)

const whichInstrument = form(
  { right: INSTRUMENTS, task: range(0, 2), seed },
  ({ right, task, seed }) => {
    const asked = choosing(INSTRUMENTS, right, seed)
    const names = [right.name, ...asked.mistakes.map(([name]) => name)]
    return {
      text: `O que é melhor para medir ${right.tasks[task]}?`,
      pictures: Object.fromEntries(names.map((name) => [name, instrument(name)])),
      ...asked,
    }
  },
)

const whichUnit = form({ right: MEASURES, task: range(0, 3), seed }, ({ right, task, seed }) => ({
  text: `Qual é a melhor unidade para medir ${right.tasks[task]}?`,
  ...choosing(MEASURES, right, seed),
}))

const PAIRS = [
  ['stick', 'clip', 3],
  ['stick', 'rubber', 2],
  ['rubber', 'cube', 2],
  ['rubber', 'cube', 3],
  ['stick', 'cube', 4],
] as const

const inSmallerUnit = form(
  { thing: ['pencil', 'ribbon', 'brush'], pair: PAIRS, count: range(2, 5) },
  ({ thing, pair: [large, small, size], count }) => {
    const [length, { many, o }] = [count * size, UNITS[small]]
    const rowsWith = (smaller: number) =>
      linedUp({
        thing,
        length,
        rows: [
          { unit: large, size, count },
          { unit: small, size: 1, count: smaller },
        ],
      })
    return {
      text: `${STRIPS[thing].o.toUpperCase()} ${STRIPS[thing].one} mede ${count} ${UNITS[large].many}. Quanto mede em ${many}?`,
      figure: rowsWith(size),
      answer: length,
      mistakes: [
        [count, 'Achou que o número não muda com a unidade.'],
        [count + size, 'Somou em vez de multiplicar.'],
        [length - size, 'Deixou um pedaço de fora.'],
        [length + size, 'Contou um pedaço a mais.'],
        [length + 1, 'Contou um a mais.'],
        [length - 1, 'Deixou um de fora ao contar.'],
        [length + 2 * size, 'Perdeu-se na contagem.'],
      ],
      explanation: [
        `Cada ${UNITS[large].one} vale ${size} ${many}: ${count} × ${size} = ${length}.`,
        `Como ${o}s ${many} são menores, o número fica maior.`,
      ],
      hint: rowsWith(length),
    }
  },
  ({ thing, pair: [large, , size], count }) =>
    count * size <= 16 && isLifelike(thing, large, count),
)

const BODIES = [
  { what: 'a mesma sala', one: 'passo', least: 10 },
  { what: 'a mesma mesa', one: 'palmo', least: 6 },
  { what: 'o mesmo tapete', one: 'pé', least: 8 },
]

const whoseStep = form(
  { person: PEOPLE, body: BODIES, own: range(0, 5), other: range(0, 5), way: ['maior', 'menor'] },
  ({ person, body: { what, one, least }, own, other, way }) => {
    const friend = friendOf(person)
    const [larger, smaller] = own < other ? [person, friend] : [friend, person]
    const [right, wrong] = way === 'maior' ? [larger, smaller] : [smaller, larger]
    return {
      text: `${person.name} e ${friend.name} mediram ${what}. ${person.name} contou ${least + own} ${one}s, e ${friend.name} contou ${least + other}. Quem tem o ${one} ${way}?`,
      input: 'choice',
      answer: right.name,
      mistakes: [[wrong.name, 'Achou que número maior vem de unidade maior.']],
      explanation: [
        `Quanto maior o ${one}, menos vezes ele cabe.`,
        `${right.name} contou ${way === 'maior' ? 'menos' : 'mais'} ${one}s, então tem o ${one} ${way}.`,
      ],
    }
  },
  ({ own, other }) => own !== other,
)

// biome-ignore format: a table
const TWO_WAYS = [
  ['Vamos encher um balde', 'o copo', 'a jarra'],
  ['Vamos esvaziar um pote de farinha', 'a colher', 'a xícara'],
  ['Vamos encher uma piscininha', 'a caneca', 'o balde'],
  ['Vamos medir a lousa', 'o palmo', 'a vassoura'],
  ['Vamos medir a quadra', 'o centímetro', 'o metro'],
  ['Vamos medir um livro', 'o milímetro', 'o centímetro'],
] as const

const largerNumber = form(
  { ways: TWO_WAYS, way: ['maior', 'menor'], first: [0, 1] },
  ({ ways: [task, small, large], way, first }) => ({
    text: `${task} duas vezes: usando ${first ? large : small} e usando ${first ? small : large}. Qual vai dar um número ${way}?`,
    input: 'choice',
    answer: way === 'maior' ? small : large,
    mistakes: [[way === 'maior' ? large : small, 'Achou que número maior vem de unidade maior.']],
    explanation: [
      'A unidade menor cabe mais vezes. A maior cabe menos vezes.',
      `O número fica ${way} com ${way === 'maior' ? small : large}.`,
    ],
  }),
)

export const questions = defineQuestions(
  'Peça que várias crianças meçam a mesma mesa em palmos, e conversem sobre por que os números mudam. Depois, que escolham um instrumento.',
  [
    { title: 'O instrumento certo', forms: [whichInstrument] },
    { title: 'A unidade certa', forms: [whichUnit] },
    { title: 'Medir com duas unidades', forms: [inSmallerUnit] },
    { title: 'Unidade maior, número menor', forms: [whoseStep, largerNumber] },
  ],
)
