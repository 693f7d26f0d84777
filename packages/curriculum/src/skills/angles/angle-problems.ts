import type { DraftMistake } from '../../draft.ts'
import { compass, POINTS } from '../../figures/angles/compass.ts'
import { type Fan, fan } from '../../figures/angles/fan.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { counted } from '../../writing.ts'
import { PEOPLE } from '../people.ts'
import { misexchanged } from '../slips.ts'
import { TURN } from './polygons.ts'

const pointAt = (eighths: number): string => POINTS[(eighths + 16) % 8] as string

const turning = form(
  { who: PEOPLE, facing: range(0, 7), eighths: range(1, 6), sense: [1, -1] },
  ({ who, facing, eighths, sense }) => {
    const [turned, size] = [sense * eighths, 45 * eighths]
    const miscounted = 'Errou quantos graus há entre duas direções vizinhas.'
    return {
      text: `${who.name} olha para o ${pointAt(facing)} e gira ${size}° no sentido ${sense > 0 ? 'horário' : 'anti-horário'}. Para onde ${who.pronoun} olha agora?`,
      figure: compass({ facing }),
      input: 'choice',
      answer: pointAt(facing + turned),
      mistakes: [
        [pointAt(facing - turned), 'Girou no sentido contrário.'],
        [pointAt(facing + turned + sense), miscounted],
        [pointAt(facing + turned - sense), miscounted],
        [pointAt(turned), 'Começou o giro do norte.'],
        [pointAt(facing + 2 * turned), miscounted],
      ],
      explanation: [
        'A volta tem 8 fatias iguais: 360 ÷ 8 = 45° em cada uma.',
        `${size} ÷ 45 = ${counted(eighths, 'fatia')}. Contando ${sense > 0 ? 'como andam os' : 'ao contrário dos'} ponteiros do relógio, chega-se ao ${pointAt(facing + turned)}.`,
      ],
      hint: compass({ facing, turned }),
    }
  },
)

const WHOLES = { 90: 'um ângulo reto', 180: 'meia-volta', 360: 'uma volta completa' }

/** One angle is given, and the rest of a right angle, a half turn or a whole one is asked. */
function rest(
  text: string,
  scene: Fan['scene'],
  whole: keyof typeof WHOLES,
  size: number,
  from = 0,
) {
  const answer = whole - size
  const otherWhole = 'Errou quanto medem os dois ângulos juntos.'
  const mistakes: DraftMistake[] = [
    [(whole === 180 ? 360 : 180) - size, otherWhole],
    [size, 'Repetiu o ângulo dado.'],
    [whole === 360 ? size - 180 : Math.abs((whole === 90 ? 100 : 90) - size), otherWhole],
    ...misexchanged(answer),
    [whole + size, 'Somou em vez de subtrair.'],
  ]
  const parts = [
    { size, label: `${size}°` },
    { size: answer, label: '?' },
  ]
  return {
    text,
    figure: fan({ scene, from, parts }),
    sum: '?°',
    answer,
    mistakes,
    explanation: [
      `Os dois ângulos juntos formam ${WHOLES[whole]}: ${whole}°.`,
      `${whole} − ${size} = ${answer}°.`,
    ],
  }
}

const door = form({ size: range(30, 62) }, ({ size }) =>
  rest(
    `Ao abrir, a porta girou ${size}°. Quantos graus faltam para ela encostar na parede, em ângulo reto?`,
    'door',
    90,
    size,
  ),
)

const laptop = form({ size: range(95, 145) }, ({ size }) =>
  rest(
    `A tela do notebook forma ${size}° com o teclado. Que ângulo ela forma com a mesa, do lado de trás?`,
    'laptop',
    180,
    size,
  ),
)

/** Roughly what each sees without turning its head. */
const ANIMALS = [
  { a: 'Um', name: 'gato', sizes: [195, 200, 205] },
  { a: 'Um', name: 'cachorro', sizes: [235, 240, 250] },
  { a: 'Uma', name: 'ovelha', sizes: [290, 300, 310] },
  { a: 'Uma', name: 'vaca', sizes: [320, 325, 330] },
] as const

const blindSpot = form({ animal: ANIMALS, which: range(0, 2), turn: [0, 90, 180] }, (parts) => {
  const size = parts.animal.sizes[parts.which] as number
  return rest(
    `${parts.animal.a} ${parts.animal.name} enxerga cerca de ${size}° ao seu redor, sem virar a cabeça. Quantos graus ficam fora da sua visão?`,
    parts.animal.name,
    360,
    size,
    parts.turn - size / 2,
  )
})

const AREAS = [
  { whole: 360, words: 'uma praça inteira, a partir do centro' },
  { whole: 180, words: 'toda a frente de um muro reto, a partir de um ponto dele' },
] as const

const cameras = form(
  { area: AREAS, size: [30, 36, 40, 45, 60, 72, 90, 120], from: TURN },
  ({ area: { whole, words }, size, from }) => {
    const answer = whole / size
    return {
      text: `Cada câmera tem ${size}° de ângulo de visão. No mínimo, quantas são necessárias para filmar ${words}?`,
      figure: fan({
        scene: whole === 180 ? 'wall' : 'camera',
        from: whole === 180 ? 0 : from,
        parts: [{ size, label: `${size}°` }, { size: whole - size }],
      }),
      answer,
      mistakes: [
        [(540 - whole) / size, 'Trocou meia-volta e volta completa.'],
        [answer - 1, 'Não contou a primeira câmera.'],
        [answer + 1, 'Contou as bordas, e não os ângulos.'],
        [answer + 2, 'Errou a divisão.'],
        answer > 2 && [answer - 2, 'Errou a divisão.'],
      ],
      explanation: [
        `É preciso cobrir ${WHOLES[whole]}: ${whole}°.`,
        `${whole} ÷ ${size} = ${answer} câmeras.`,
      ],
    }
  },
  ({ area, size }) => area.whole % size === 0,
)

const wheel = form(
  { spokes: [8, 9, 10, 12, 15, 18], steps: range(2, 7), who: PEOPLE },
  ({ spokes, steps, who }) => {
    const each = 360 / spokes
    const answer = each * steps
    return {
      text: `A roda-gigante tem ${spokes} cabines igualmente espaçadas. ${who.name} entrou embaixo e avançou ${steps} posições. Quantos graus a roda girou?`,
      figure: fan({ scene: 'wheel', from: 270, spokes, parts: [{ size: answer }] }),
      sum: '?°',
      answer,
      mistakes: [
        [each, 'Calculou só o giro de uma posição.'],
        [answer + each, 'Contou as cabines, e não os espaços.'],
        [answer / 2, 'Usou 180° para a volta completa.'],
        [360 - answer, 'Calculou o que falta para a volta.'],
        [answer - each, 'Deixou um espaço de fora.'],
        [steps * (each + 10), 'Errou o giro de cada posição.'],
        [steps * Math.round(360 / (spokes - 1)), 'Dividiu a volta em um espaço a menos.'],
      ],
      explanation: [
        `A volta completa tem 360°. Cada posição vale 360 ÷ ${spokes} = ${each}°.`,
        `${steps} × ${each} = ${answer}°.`,
      ],
    }
  },
  ({ spokes, steps }) => steps < spokes,
)

export const questions = defineQuestions(
  'De braços abertos, cada criança acha até onde enxerga as mãos sem virar a cabeça. Risquem esse ângulo no chão e meçam.',
  [
    { title: 'Giros e direções', forms: [turning] },
    { title: 'O que falta para 90° ou 180°', forms: [door, laptop] },
    { title: 'Ângulo de visão', forms: [blindSpot, cameras] },
    { title: 'Partes de uma volta', forms: [wheel] },
  ],
)
