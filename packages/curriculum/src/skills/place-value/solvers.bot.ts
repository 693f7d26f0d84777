import { about } from '../../checks/arithmetic.bot.ts'
import { skills } from './list.ts'
import { heard, solversByWords, valuesIn } from './words.bot.ts'

const total = (values) => values.reduce((sum, value) => sum + value, 0)
const pick = (text, values) => (text.includes('maior') ? Math.max(...values) : Math.min(...values))

function sizeNamed(words) {
  const [, place, of] = /(unidade|dezena|centena)s?(?: de (milhar|milhão))?/.exec(words)
  return { unidade: 1, dezena: 10, centena: 100 }[place] * ({ milhar: 1e3, milhão: 1e6 }[of] ?? 1)
}

/** The number under any tick, from the first two that are written. */
function ruler({ labels }) {
  const [[a, one], [b, other]] = Object.entries(labels).map(([at, text]) => [
    Number(at),
    about(String(text)),
  ])
  return (tick) => one + ((other - one) * (tick - a)) / (b - a)
}

function isSorted(option, way) {
  const values = valuesIn(option)
  return values.every((value, at) => at === 0 || way * (value - values[at - 1]) > 0)
}

const arrangements = (cards) =>
  cards.length === 0
    ? ['']
    : cards.flatMap((card, at) =>
        arrangements(cards.filter((_, other) => other !== at)).map((rest) => card + rest),
      )

function nearest(value, size) {
  let round = 0
  while (Math.abs(round + size - value) < Math.abs(round - value)) round += size
  return round
}

function fromRoman(letters) {
  const worths = [...letters].map(
    (letter) => ({ I: 1, V: 5, X: 10, L: 50, C: 100, D: 500, M: 1000 })[letter],
  )
  return total(worths.map((worth, at) => (worth < worths[at + 1] ? -worth : worth)))
}

const UNTRUE_OF = {
  egípcio: /(?<!não )tem zero|posicional|pode mudar|às vezes|não tem base/,
  romano: /(?<!não )tem zero|posicional|não muda|nunca/,
  maia: /não tem zero|(?<!não )tem base 10|às vezes/,
  'indo-arábico': /não tem|não muda|às vezes/,
}

const DRAWN = {
  blocks: ({ thousands = 0, hundreds = 0, tens = 0, ones = 0 }) =>
    ((thousands * 10 + hundreds) * 10 + tens) * 10 + ones,
  egyptian: ({ groups }) =>
    total(
      groups.map(
        ({ sign, count }) => count * 10 ** ['traço', 'arco', 'corda', 'flor'].indexOf(sign),
      ),
    ),
  mayan: ({ floors }) => floors.reduce((sum, { bars, dots }) => sum * 20 + bars * 5 + dots, 0),
}

const WAYS: [RegExp, (seen) => boolean][] = [
  [/Qual sistema/, ({ text, option }) => !UNTRUE_OF[option].test(text)],
  [/romanos escreviam/, ({ text, value }) => fromRoman(/[IVXLCDM]+/.exec(text)[0]) === value],
  [/numeração romana/, ({ numbers, option }) => fromRoman(option) === numbers[0]],
  [
    /formam\?|egípcios|número é este/,
    ({ figure, value }) => DRAWN[figure.kind](figure.shows) === value,
  ],
  [
    /com algarismos|se lê|decomposição|adição forma/,
    ({ text, option, value }) => heard(text.replace('Um vídeo', '')) === (value || heard(option)),
  ],
  [
    /o sinal/,
    ({ sum, option }) => {
      const [left, right] = sum.split('?').map(heard)
      return '<=>'[Math.sign(left - right) + 1] === option
    },
  ],
  [
    /Ponha em ordem|Em que ordem/,
    ({ text, option }) => isSorted(option, text.includes('do maior') ? -1 : 1),
  ],
  [/logo/, ({ text, numbers, value }) => value - numbers[0] === (text.includes('depois') ? 1 : -1)],
  [
    /Qual algarismo/,
    ({ text, numbers, value }) => value === Math.floor(numbers[0] / sizeNamed(text)) % 10,
  ],
  [/fica entre/, ({ numbers: [low, high], value }) => low < value && value < high],
  [
    /sem repetir/,
    ({ text, numbers, value }) =>
      value ===
      pick(
        text,
        arrangements(numbers.slice(1))
          .filter((digits) => digits[0] !== '0')
          .map(Number),
      ),
  ],
  [/[oa] (maior|menor)/, ({ text, numbers, value }) => value === pick(text, numbers)],
  [
    /formado por/,
    ({ text, value }) =>
      value ===
      total(text.match(/\d+ \D+/g).map((part) => Number.parseInt(part, 10) * sizeNamed(part))),
  ],
  [
    /fichas valem/,
    ({ numbers, value }) =>
      value === total(numbers.map((count, at) => (at % 2 ? 0 : count * numbers[at + 1]))),
  ],
  [
    /Quanto vale o algarismo/,
    ({ text, numbers: [digit], value }) => {
      const written = /número (.*)\?/.exec(text)[1]
      return (
        value === about(written.replace(/\d/g, (other) => (Number(other) === digit ? other : '0')))
      )
    },
  ],
  [
    /quantas vezes/,
    ({ numbers: [number, digit], value }) =>
      value === 10 ** (String(number).lastIndexOf(digit) - String(number).indexOf(digit)),
  ],
  [
    /cheias|completos|estrelas/,
    ({ numbers, value }) => {
      const [size, all] = numbers.sort((one, other) => one - other)
      return value * size <= all && all < (value + 1) * size
    },
  ],
  [/a seta mostra/, ({ figure: { shows }, value }) => value === ruler(shows)(shows.marks[0].at)],
  [
    /Qual letra/,
    ({ figure: { shows }, numbers, option }) =>
      numbers[0] === ruler(shows)(shows.marks.find(({ name }) => name === option).at),
  ],
  [/Leve a seta/, ({ numbers, value }) => value === numbers[0]],
  [
    /sapo/,
    ({ text, numbers: [start, count, step], value }) =>
      value === total([start, ...Array(count).fill(text.includes('direita') ? step : -step)]),
  ],
  [
    /saltos mostram/,
    ({ figure: { shows }, value }) => value === ruler(shows)(shows.jumps.at(-1).to),
  ],
  [/números vira/, ({ text, numbers, value }) => nearest(value, sizeNamed(text)) === numbers[0]],
  [
    /estime/,
    ({ text, numbers, value }) => {
      const [one, other] = numbers.map((number) => nearest(number, sizeNamed(text)))
      return (
        value ===
        (text.includes('faltam')
          ? one - other
          : text.includes('fileiras')
            ? one * other
            : one + other)
      )
    },
  ],
  [/Arredonde/, ({ text, numbers, value }) => nearest(numbers[0], sizeNamed(text)) === value],
]

export const solvers = solversByWords(skills, WAYS)
