import { protractorBoard } from '../../boards/protractor.ts'
import { protractor } from '../../figures/angles/protractor.ts'
import { defineQuestions, type Form, form, range } from '../../forms.ts'

const OTHER_SCALE = 'Leu a escala errada do transferidor.'
const NEXT_MARK = 'Leu a marca vizinha.'
const ASKED = { text: 'Quanto mede o ângulo?', sum: '?°' }

/** Where the side that lies on the base line points. */
const FIXED = [0, 180] as const

const scaleSaid = (fixed: number): string =>
  `Um lado está no zero da escala de ${fixed ? 'fora' : 'dentro'}: é nela que se lê.`

const checked = (size: number): string =>
  size === 90
    ? 'É um ângulo reto.'
    : `Confira: ele é ${size < 90 ? 'agudo, menor' : 'obtuso, maior'} que 90°.`

const fromZero = (least: number): Form =>
  form(
    { size: range(least, 170, 10), fixed: FIXED },
    ({ size, fixed }) => {
      const rest = size % 10
      return {
        ...ASKED,
        figure: protractor({ sides: [fixed, Math.abs(fixed - size)] }),
        answer: size,
        mistakes: [
          [180 - size, OTHER_SCALE],
          [size + 10, rest ? 'Contou os tracinhos no sentido contrário.' : NEXT_MARK],
          [size - 10, NEXT_MARK],
          rest > 0 && [size - rest, 'Leu só o número mais próximo.'],
          rest > 0 && [size + rest, 'Leu só o número mais próximo.'],
          [190 - size, OTHER_SCALE],
          size < 170 && [170 - size, OTHER_SCALE],
        ],
        explanation: [
          scaleSaid(fixed),
          rest
            ? `O outro lado passa no meio, entre ${size - rest} e ${size + rest}: são ${size}°.`
            : `O outro lado passa pelo ${size}: são ${size}°.`,
          checked(size),
        ],
      }
    },
    ({ size }) => size !== 90,
  )

const open = form({ size: range(15, 165, 5), fixed: FIXED }, ({ size, fixed }) => ({
  text: `Forme um ângulo de ${size}°.`,
  board: protractorBoard(fixed),
  answer: `${size}°`,
  mistakes: [
    [`${180 - size}°`, OTHER_SCALE],
    ...[10, -10, 5, -5].map((gap) => [`${size + gap}°`, 'Parou em uma marca vizinha.'] as const),
  ],
  explanation: [scaleSaid(fixed), `Conte a partir do zero até o ${size}.`, checked(size)],
}))

const offZero = form(
  { from: range(10, 130, 10), size: range(25, 140, 5), fixed: FIXED },
  ({ from, size, fixed }) => {
    const to = from + size
    return {
      ...ASKED,
      figure: protractor({ sides: [Math.abs(fixed - from), Math.abs(fixed - to)] }),
      answer: size,
      mistakes: [
        [to, 'Leu só um lado, como se o outro estivesse no zero.'],
        [Math.abs(180 - to - from) || -1, 'Leu cada lado em uma escala.'],
        [180 - from, 'Leu só um lado, como se o outro estivesse no zero.'],
        [size + 10, NEXT_MARK],
        [size - 10, NEXT_MARK],
        [from + to, 'Somou as leituras, em vez de subtrair.'],
      ],
      explanation: [
        `Nenhum lado está no zero. Na escala de ${fixed ? 'fora' : 'dentro'}, eles passam por ${from} e ${to}.`,
        `A abertura é a diferença: ${to} − ${from} = ${size}°.`,
      ],
    }
  },
  ({ from, size }) => from + size <= 170,
)

export const questions = defineQuestions(
  'Antes de medir, pergunte se o ângulo é maior ou menor que o reto. Depois, contem juntos a partir do zero que está sobre o lado.',
  [
    { title: 'Escolher a escala', forms: [fromZero(10)] },
    { title: 'Ler entre dois números', forms: [fromZero(15)] },
    { title: 'Formar um ângulo', forms: [open] },
    { title: 'Quando nenhum lado está no zero', forms: [offZero] },
  ],
)
