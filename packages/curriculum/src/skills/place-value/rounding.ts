import type { Draft, DraftMistake } from '../../draft.ts'
import { numberLine } from '../../figures/number-line.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { whole } from '../../writing.ts'
import { placeName, placesOf, shaped, type Write } from './places.ts'

// No shape puts a number half-way, where books differ.

const rounded = (value: number, size: number): number => Math.round(value / size) * size
const nearest = (size: number): string => `${placeName(size, 1)} mais próxima`
const WRONG_SIDE = 'Arredondou para o lado mais distante.'
const WRONG_PLACE = 'Arredondou para outra ordem.'

function lineAround(value: number, size: number, marked: boolean) {
  const low = value - (value % size)
  return numberLine({
    steps: 10,
    labels: { 0: whole(low), 10: whole(low + size) },
    marks: marked ? [{ at: (10 * (value - low)) / size, name: whole(value) }] : [],
  })
}

function round(value: number, size: number, lead = ''): Draft {
  const [answer, low] = [rounded(value, size), value - (value % size)]
  const isUp = answer > low
  const passesNine = (low + size) % (10 * size) === 0 && low > 10 * size
  return {
    text: `${lead}Arredonde ${lead ? 'esse número' : whole(value)} para a ${nearest(size)}.`,
    answer,
    mistakes: [
      [isUp ? low : low + size, WRONG_SIDE],
      ...(passesNine
        ? [-10, 10].map(
            (off): DraftMistake => [low + size + off * size, 'Errou a troca ao passar pelo nove.'],
          )
        : []),
      [low + size / 2, 'Parou no meio do caminho entre os dois números redondos.'],
      [answer / size, 'Apagou os últimos algarismos em vez de trocá-los por zeros.'],
      size > 10 && [rounded(value, size / 10), WRONG_PLACE],
      value >= size * 10 && [rounded(value, size * 10), WRONG_PLACE],
      low > size && [low - size, 'Diminuiu o algarismo ao arredondar para baixo.'],
      isUp && [value + size, 'Aumentou o algarismo e não zerou os seguintes.'],
      [low + 2 * size, 'Passou do número redondo mais próximo.'],
    ],
    explanation: [
      `${whole(value)} fica entre ${whole(low)} e ${whole(low + size)}.`,
      `O meio do caminho é ${whole(low + size / 2)}, e ${whole(value)} vem ${isUp ? 'depois' : 'antes'} dele.`,
      `O mais próximo é ${whole(answer)}.`,
    ],
    hint: lineAround(value, size, true),
  }
}

const onTheLine = form(
  { size: [10, 100], low: range(3, 60), hundredths: range(10, 90) },
  ({ size, low, hundredths }) => {
    const value = low * size + Math.floor((hundredths * size) / 100)
    return { ...round(value, size), figure: lineAround(value, size, false) }
  },
  ({ hundredths }) => hundredths < 50 || hundredths >= 60,
)

const LEADS = [
  (value: string) => `Uma cidade tem ${value} habitantes. `,
  (value: string) => `Um museu recebeu ${value} visitantes no ano. `,
  (value: string) => `Um caminhão já rodou ${value} km. `,
]

const inAStory: Write = (value, random) =>
  round(value, random.pick(placesOf(value).slice(0, -2)).size, random.pick(LEADS)(whole(value)))

/** For a shape with a 9 in the place to be rounded to. */
const pastANine: Write = (value) =>
  round(value, placesOf(value).find(({ digit }, at) => at > 0 && digit === 9)?.size ?? 10)

const whichRoundsTo: Write = (target, random) => {
  const size =
    placesOf(target)
      .filter(({ digit }) => digit > 0)
      .pop()?.size ?? 100
  const around = (middle: number): number[] =>
    random
      .shuffle([-4, -3, -2, -1, 0, 1, 2, 3])
      .slice(0, 4)
      .map((tenth) => middle + (tenth * size) / 10 + random.integer(1, size / 10 - 1))
  const [answer = 0, ...others] = around(target)
  // Most of the wrong ones are on one side, or the answer would always be the middle option.
  const side = random.pick([-size, size])
  const near = [...around(target + side), ...around(target - side).slice(0, 2)]
  const far = around(target + 2 * side).slice(0, 2)
  return {
    text: `Arredondando para a ${nearest(size)}, qual destes números vira ${whole(target)}?`,
    input: 'choice',
    answer,
    alike: { rule: `se arredondam para ${whole(target)}`, values: others.map(whole) },
    mistakes: [
      ...random.shuffle(near).map((value): DraftMistake => [value, WRONG_SIDE]),
      ...far.map((value): DraftMistake => [value, 'Passou do número redondo mais próximo.']),
    ],
    explanation: [
      `Viram ${whole(target)} os números entre ${whole(target - size / 2)} e ${whole(target + size / 2)}.`,
      `${whole(answer)} está nesse trecho.`,
    ],
    hint: lineAround(answer, size, true),
  }
}

const ESTIMATES = [
  {
    sign: '+',
    size: 100,
    of: (a: number, b: number) => a + b,
    tell: (a: number, b: number) => `Uma escola tem ${a} alunos de manhã e ${b} à tarde.`,
    what: 'o total de alunos',
  },
  {
    sign: '−',
    size: 100,
    of: (a: number, b: number) => a - b,
    tell: (a: number, b: number) => `Uma viagem tem ${a} km, e o ônibus já percorreu ${b} km.`,
    what: 'quantos quilômetros faltam',
  },
  {
    sign: '×',
    size: 10,
    of: (a: number, b: number) => a * b,
    tell: (a: number, b: number) => `Um ginásio tem ${b} fileiras de ${a} cadeiras.`,
    what: 'o total de cadeiras',
  },
]
const OFF = [-3, -2, -1, 1, 2, 3]

const estimate = form(
  { story: ESTIMATES, first: range(5, 8), second: range(2, 4), offFirst: OFF, offSecond: OFF },
  ({ story: { sign, size, of, tell, what }, first, second, offFirst, offSecond }) => {
    const [a, b] = [first * size, second * size]
    const [one, other] = [a + offFirst * (size > 10 ? 13 : 1), b + offSecond * (size > 10 ? 9 : 1)]
    const moved = (value: number, off: number): number => value + Math.sign(off) * size
    return {
      text: `${tell(one, other)} Arredonde cada número para a ${nearest(size)} e estime ${what}.`,
      answer: of(a, b),
      mistakes: [
        [of(moved(a, offFirst), b), WRONG_SIDE],
        [of(a, moved(b, offSecond)), WRONG_SIDE],
        [of(moved(a, offFirst), moved(b, offSecond)), WRONG_SIDE],
        [of(one, other), 'Fez a conta exata em vez de estimar.'],
        [sign === '+' ? a - b : a + b, 'Usou outra operação.'],
        [of(a, b) / 10, 'Errou a quantidade de zeros.'],
        [of(a, b) * 10, 'Errou a quantidade de zeros.'],
      ],
      explanation: [
        `${one} está perto de ${a}, e ${other} está perto de ${b}.`,
        `${a} ${sign} ${b} = ${whole(of(a, b))}.`,
      ],
    }
  },
)

export const questions = defineQuestions(
  'Antes de qualquer regra, marque numa reta os dois números redondos vizinhos e o meio do caminho. Depois, estimem o total de uma compra num folheto e confiram na calculadora.',
  [
    { title: 'Para a dezena e a centena, com a reta', forms: [onTheLine] },
    {
      title: 'Para a ordem pedida, em números grandes',
      forms: [shaped(['#####', '######'], inAStory)],
    },
    {
      title: 'Passando por um 9, e o caminho de volta',
      forms: [
        shaped(['#97#', '#93#', '#96##', '#92##', '#198#', '#294#', '#396##', '#491##'], pastANine),
        shaped(['3000', '5000', '8000', '##00', '##000'], whichRoundsTo),
      ],
    },
    { title: 'Estimar resultados com números arredondados', forms: [estimate] },
  ],
)
