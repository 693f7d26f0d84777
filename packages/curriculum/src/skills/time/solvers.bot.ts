import { textsOf } from '../../figures/laid-out.bot.ts'
import { timesOn } from '../../figures/time/hands.bot.ts'

const numbersIn = (text) => (text.match(/\d+/g) ?? []).map(Number)
const clockTime = (text) => numbersIn(text)[0] * 60 + numbersIn(text)[1]
const timesIn = (text) => (text.match(/\d+:\d\d/g) ?? []).map(clockTime)
const sameOnFace = (one, other) => (one - other) % 720 === 0
const rises = (values) => values.every((value, at) => at === 0 || value > values[at - 1])

const SECONDS = { h: 3600, m: 60, s: 1 }

/** "1 hora e meia" or "2 min 5 s", in seconds. */
function secondsIn(text) {
  const parts = [
    ...text.matchAll(/(?<![\d:])(\d+) (h|min|s)(?:ora|uto|egundo)?s?( e mei[ao])?(?!\p{L})/gu),
  ]
  return parts.reduce(
    (all, [, count, unit, half]) => all + (Number(count) + (half ? 0.5 : 0)) * SECONDS[unit[0]],
    0,
  )
}

const named = (options, length, dateOf) =>
  Array.from({ length }, (_, at) =>
    dateOf(at).toLocaleDateString('pt-BR', options).replace('-feira', ''),
  )
// 2023 began on a Sunday.
const WEEK = named({ weekday: 'long' }, 7, (at) => new Date(2023, 0, at + 1))
const YEAR = named({ month: 'long' }, 12, (at) => new Date(2023, at, 1))
const wordsIn = (text) => text.toLowerCase().split(/[^\p{L}]+/u)
const cycleIn = (text) => (wordsIn(text).some((word) => WEEK.includes(word)) ? WEEK : YEAR)
const placesIn = (text, cycle = cycleIn(text)) =>
  wordsIn(text).flatMap((word) => (cycle.includes(word) ? cycle.indexOf(word) : []))
const isAhead = (cycle, from, to, steps) => (from + steps - to) % cycle.length === 0

/** The days written under a weekday's heading, from the top down. */
function columnUnder(figure, weekday) {
  const texts = textsOf(figure)
  const { x } = texts.find(({ text }) => text === WEEK[weekday].slice(0, 3))
  return texts
    .filter((one) => one.x === x && /^\d+$/.test(one.text))
    .map(({ text }) => Number(text))
}

function dateIn(text) {
  const [day, year] = numbersIn(text)
  return new Date(year, placesIn(text, YEAR)[0], day).toLocaleDateString('pt-BR')
}

/** For a start, an end and a length, whichever of them is asked. */
function spanSolver({ text, figure }, option) {
  const shown = [...timesIn(text), ...(figure ? timesOn(figure) : [])]
  const length = secondsIn(text) / 60
  if (/^Quant/.test(text)) return shown[0] + option * (/horas/.test(text) ? 60 : 1) === shown[1]
  const isBack = /(começou|saiu|embarcou|começar)\?/.test(text) && !/desembarcou/.test(text)
  const gap = isBack ? shown[0] - clockTime(option) : clockTime(option) - shown[0]
  return figure?.kind === 'clocks' ? sameOnFace(gap, length) : gap === length
}

export const solvers = {
  'my-day'({ text, figure }, option) {
    const { scenes, hours } = figure?.shows ?? {
      scenes: ['acordar', 'tomar café', 'almoçar', 'jantar', 'dormir'],
    }
    const when = (scene) => hours?.[scenes.indexOf(scene)] ?? scenes.indexOf(scene)
    if (/em ordem/.test(text)) return rises(option.split('; ').map(when))
    const [, word, given] = /logo (\S+) de (.*)\?/.exec(text)
    const [first, second] = (word === 'depois' ? [given, option] : [option, given]).map(when)
    return first < second && !scenes.some((scene) => first < when(scene) && when(scene) < second)
  },

  'weeks-and-months'({ text }, option) {
    const [said] = numbersIn(text)
    if (/tarde ou noite/.test(text)) {
      const isMorning = said < 12 || /nascer|bom dia|antes do almoço/.test(text)
      const isNight = said > 18 || /estrelas|dormir|escureceu/.test(text)
      return option === (isMorning ? 'manhã' : isNight ? 'noite' : 'tarde')
    }
    if (/em ordem/.test(text)) return rises(placesIn(option))
    if (/completar/.test(text))
      return said + Number(option) === (/semana/.test(text) ? WEEK : YEAR).length
    if (/º/.test(text)) return placesIn(option)[0] + 1 === said
    const steps =
      (/anteontem|depois de amanhã/.test(text) ? 2 : 1) * (/ontem|antes/.test(text) ? -1 : 1)
    return isAhead(cycleIn(text), placesIn(text)[0], placesIn(option)[0], steps)
  },

  dates({ text, figure }, option) {
    if (/cai o dia/.test(text))
      return columnUnder(figure, WEEK.indexOf(option)).includes(numbersIn(text)[0])
    if (/^Marque/.test(text)) {
      const [, , ordinal, name] = wordsIn(text)
      const column = columnUnder(figure, WEEK.indexOf(name))
      return column.at({ p: 0, s: 1, t: 2, ú: -1 }[ordinal[0]]) === Number(option)
    }
    if (/^Qual é o mês/.test(text)) return YEAR.indexOf(option) + 1 === numbersIn(text)[1]
    if (/^Monte/.test(text)) return option.replaceAll('; ', '/') === dateIn(text)
    const [[weekday, date], [day]] = [option.split(', '), figure.shows.ringed]
    return (
      columnUnder(figure, WEEK.indexOf(weekday)).includes(day) &&
      date === dateIn(`${day} ${textsOf(figure)[0].text}`)
    )
  },

  'days-between'({ text, figure }, option) {
    const [first, second] = numbersIn(text)
    if (figure.kind === 'leaves') {
      const [from, to = placesIn(option)[0]] = placesIn(text)
      const steps = first ?? Number(option)
      return steps < cycleIn(text).length && isAhead(cycleIn(text), from, to, steps)
    }
    if (/Marque/.test(text))
      return (
        (option - first) * (/foi há/.test(text) ? -1 : 1) === second * (/semana/.test(text) ? 7 : 1)
      )
    const { year, month } = figure.shows
    const reached = new Date(year, month - 1, first + Number(option))
    return reached.getDate() === second && option < 28
  },

  'digital-clock': spanSolver,
  durations: spanSolver,

  'reading-clocks'({ text, figure, sum }, option) {
    const shown = timesOn(figure)
    if (/^Qual relógio/.test(text))
      return sameOnFace(shown['ABC'.indexOf(option)], timesIn(text)[0])
    if (sum) return (12 + Number(option)) * 60 + secondsIn(sum) / 60 === shown[0]
    if (/24 horas/.test(text)) return clockTime(option) - 720 === shown[0]
    const [left, hour] = numbersIn(text)
    const asked = /para as/.test(text)
      ? hour * 60 - left
      : (timesIn(text)[0] ?? secondsIn(text) / 60)
    return sameOnFace(clockTime(option), /^Marque/.test(text) ? asked : shown[0])
  },

  'hours-and-minutes': ({ text, sum }, option) =>
    sum
      ? secondsIn(sum.replace('?', option)) === secondsIn(text)
      : rises(option.split('; ').map(secondsIn)),

  timetables(shown, option) {
    const { text, figure } = shown
    if (!figure) return spanSolver(shown, option)
    const { rows } = figure.shows
    const lengths = rows.map((row) => secondsIn(row[1]))
    const all = lengths.reduce((sum, length) => sum + length)
    if (/segundos antes/.test(text)) return lengths[1] + Number(option) === lengths[2]
    if (/ao todo/.test(text)) return secondsIn(option) === all
    if (/sem parar/.test(text))
      return spanSolver({ text: `${all} s. ${text}`, figure: undefined }, option)
    const [start, end] = timesIn(
      rows.find(([name]) => text.includes(` de ${name.toLowerCase()}`)).join(),
    )
    return start + Number(option) === end
  },
}
