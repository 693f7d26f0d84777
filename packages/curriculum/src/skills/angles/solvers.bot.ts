import { polygonIn, sidesIn, wedgesIn } from '../../figures/angles/measuring.bot.ts'

// They measure the drawing, so a figure that is not true to its numbers fails the suite.

/** Each option of a question asks about the same figure. */
function once(measure) {
  const known = new WeakMap()
  return (figure) => known.get(figure) ?? known.set(figure, measure(figure)).get(figure)
}

const [corners, sides] = [once(polygonIn), once(sidesIn)]
const degrees = (text) => Number(/(\d+)°/.exec(text)?.[1] ?? text)
const placeOf = (letter) => 'ABCD'.indexOf(letter)
const within = (one, other) => Math.abs(one - other) <= 1

const BEARINGS = {
  norte: 0,
  nordeste: 45,
  leste: 90,
  sudeste: 135,
  sul: 180,
  sudoeste: 225,
  oeste: 270,
  noroeste: 315,
}

export const solvers = {
  'right-angles'({ text, figure }, option) {
    const sizes = corners(figure)
    if (text.startsWith('Quantos')) return sizes.filter((size) => size === 90).length === +option
    if (text.startsWith('Qual')) return sizes[placeOf(option)] === 90
    return option.includes(
      ['fechado', 'igual', 'aberto'][Math.sign(sizes[figure.shows.tested] - 90) + 1],
    )
  },
  'angle-size'({ text, figure }, option) {
    const sizes = figure.kind === 'corners' ? corners(figure) : sides(figure)
    const [size] = sizes
    if (text.includes('estimativa')) return within(size, degrees(option))
    if (text.includes('tipo'))
      return {
        agudo: size < 90,
        reto: size === 90,
        obtuso: size > 90 && size < 179,
        raso: size >= 179,
      }[option]
    return sizes[placeOf(option)] === (text.includes('maior') ? Math.max : Math.min)(...sizes)
  },
  protractor: ({ text, figure }, option) =>
    degrees(option) === (text.startsWith('Forme') ? degrees(text) : sides(figure)[0]),
  'angle-problems'({ text, figure }, option) {
    if (figure.kind === 'compass') {
      const gap = BEARINGS[option] - BEARINGS[/para o (\w+)/.exec(text)[1]]
      return ((text.includes('anti') ? -gap : gap) + 360) % 360 === degrees(text)
    }
    const [painted, other] = wedgesIn(figure)
    if (text.includes('roda')) return within(painted, +option)
    if (!within(painted, degrees(text))) return false
    if (text.includes('câmera'))
      return option * degrees(text) === (text.includes('muro') ? 180 : 360)
    return within(other, +option)
  },
}
