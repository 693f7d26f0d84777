import { textsOf } from '../../figures/laid-out.bot.ts'
import { byData, mentioned, numbersIn, sum } from './data.bot.ts'

const CAPTIONS = {
  title: /título|assunto/,
  legend: /legenda|cada cor/,
  source: /fonte|de onde/,
  date: /data|quando/,
  unit: /vertical|números contam/,
  across: /horizontal|categorias/,
}

function elements(shown, option) {
  const { text, figure } = shown
  const { lettered, names, across, values } = figure.shows
  if (text.includes('letra A')) return CAPTIONS[lettered[0]].test(option)
  if (text.includes('Qual parte')) return CAPTIONS[lettered['ABCD'.indexOf(option)]].test(text)
  if (text.includes('faltando')) {
    const caption = Object.keys(CAPTIONS).find((one) => CAPTIONS[one].test(option))
    const [words] = [figure.shows[caption]].flat()
    return !textsOf(figure).some((one) => one.text.replace('Fonte: ', '') === words)
  }
  if (!text.includes('o que é')) return byData(shown, option)
  if (option.includes('frequência')) return values.flat().includes(numbersIn(text)[0])
  return mentioned(option.includes('variável') ? [across] : names, text).length > 0
}

function inTeam({ names }, text, option) {
  const [one] = mentioned(names, text)
  const bossOf = (place) => [undefined, 0, 0, 1, 1, 2, 2][place]
  const chosen = names.indexOf(option)
  if (text.includes('mesmo chefe')) return bossOf(chosen) === bossOf(one)
  if (text.includes('imediato')) return chosen === bossOf(one)
  return bossOf(chosen) === 0 && chosen !== bossOf(one)
}

function onRoads({ towns, roads }, text) {
  const stops = mentioned(towns, text)
  const km = (one, other) =>
    roads.find((road) => [one, other].sort().join() === road.slice(0, 2).join())?.[2] ?? Infinity
  if (text.includes('ônibus')) return sum(stops.slice(1).map((town, at) => km(town, stops[at])))
  const least = (from, left) =>
    from === stops[1]
      ? 0
      : Math.min(
          ...left.map(
            (town) =>
              km(from, town) +
              least(
                town,
                left.filter((one) => one !== town),
              ),
          ),
        )
  return least(stops[0], [1, 2, 3, 4])
}

function isSo(question, number) {
  const [bound] = numbersIn(question)
  if (question.includes('Passa')) return number > bound
  if (question.includes('menor')) return number < bound
  if (question.includes('múltiplo')) return Number.isInteger(number / bound)
  return Number.isInteger(number / 2) !== question.includes('ímpar')
}

/** Follows the arrows to a box that none leaves. */
function walk(links, answerTo, atBox = () => {}) {
  let node = links[0].from
  for (;;) {
    const ways = links.filter(({ from }) => from === node)
    if (ways.length === 0) return node.text
    atBox(node.text)
    node = (
      ways.length > 1 ? ways.find(({ text }) => (text === 'Sim') === answerTo(node.text)) : ways[0]
    ).to
  }
}

const TRUE_OF = {
  'Tem ossos?': 'Onça Arara',
  'Tem penas?': 'Arara',
  'Tem patas?': 'Tatu Abelha',
  'Tem asas?': 'Abelha',
  'Tem rodas?': 'Bicicleta Ônibus',
  'Tem motor?': 'Ônibus',
  'Tem lados?': 'Quadrado Triângulo',
  'Tem 3 lados?': 'Triângulo',
  'É vegetal?': 'Alface Caju',
  'É fruta?': 'Caju',
  'É de metal?': 'Moeda Tesoura',
  'Corta?': 'Tesoura',
}

function flowcharts({ text, figure: { kind, shows } }, option) {
  if (kind === 'team') return inTeam(shows, text, option)
  if (kind === 'roads') return Number(option) === onRoads(shows, text)
  const { links } = shows
  if (text.includes('interrogação'))
    return walk(links, (asked) => TRUE_OF[asked].includes(option)) === '?'
  if (text.includes('pergunta')) {
    const ends = links.map(({ to }) => to.text).filter(Number)
    return ends.every(
      (end) => walk(links, (asked) => isSo(asked === '?' ? option : asked, Number(end))) === end,
    )
  }
  let [number] = numbersIn(text)
  walk(
    links,
    (asked) => isSo(asked, number),
    (step) => {
      if (step.startsWith('Some')) number += numbersIn(step)[0]
      if (step.startsWith('Multiplique')) number *= numbersIn(step)[0]
    },
  )
  return Number(option) === number
}

export const solvers = {
  'first-charts': byData,
  'comparing-charts': byData,
  frequencies: byData,
  'chart-problems': byData,
  pictograms: byData,
  'line-charts': byData,
  'chart-elements': elements,
  'charts-in-the-news': byData,
  flowcharts,
}
