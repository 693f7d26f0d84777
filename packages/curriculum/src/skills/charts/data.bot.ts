// Reads any chart or table as names and series, and answers a question about it from its words.

export const numbersIn = (text) => (text.match(/\d+(?![\dº])/g) ?? []).map(Number)
export const sum = (values) => values.reduce((all, value) => all + value, 0)

export function dataOf({ kind, shows }) {
  if (kind === 'with-table') return { ...dataOf(shows.table), raised: shows.chart.shows.raised }
  if (kind === 'pie') return { names: shows.names, values: [shows.percents] }
  if (kind !== 'table') return shows
  const [[, ...legend], ...rows] = shows.rows
  return {
    names: rows.map(([name]) => name),
    values: legend.map((_, at) => rows.map((row) => Number(row[at + 1]))),
    legend: legend.length > 1 ? legend : undefined,
  }
}

/** The places of the names that a text mentions, in its order. */
export function mentioned(names = [], text) {
  const where = (name) => text.search(new RegExp(`(?<!\\p{L})${name}(?!\\p{L})`, 'iu'))
  return names
    .map((name, place) => [where(name), place])
    .filter(([at]) => at >= 0)
    .sort(([one], [other]) => one - other)
    .map(([, place]) => place)
}

/** The values that a text is about: of the names that it mentions or of all, in the groups that it mentions or in all. */
function valuesIn({ names, values, legend }, text) {
  const or = (some, all) => (some.length > 0 ? some : all.map((_, at) => at))
  return or(mentioned(legend, text), values).flatMap((series) =>
    or(mentioned(names, text), names).map((place) => values[series][place]),
  )
}

function isTrue(data, claim) {
  const [own, [all], [said]] = [valuesIn(data, claim), data.values, numbersIn(claim)]
  if (/maior (número|fatia)/.test(claim)) return own[0] === Math.max(...all)
  if (/menor (número|fatia)/.test(claim)) return own[0] === Math.min(...all)
  if (/a mais/.test(claim)) return own[1] + said === own[0]
  if (/Ao todo/.test(claim)) return sum(all) === said
  if (/aumento|queda/.test(claim)) {
    const moved = (own[1] - own[0]) * (claim.includes('aumento') ? 1 : -1)
    return said ? moved === said : moved > 0
  }
  const over = sum(own) * (claim.includes('metade') ? 2 : 4) - sum(all)
  return claim.includes(over === 0 ? 'exatamente' : over > 0 ? 'mais que' : 'menos que')
}

function isRaised(data, text, given) {
  const [all, [said]] = [data.values[0], numbersIn(text)]
  if (text.includes('tabela')) return given === all[data.raised]
  if (text.includes('Ao todo')) return sum(all) + given === said
  const other = valuesIn(data, text)[1]
  if (/dobro|metade/.test(text)) return given / other === (text.includes('dobro') ? 2 : 0.5)
  return (text.includes('a mais') ? given - other : other - given) === said
}

export function byData({ text, figure }, option) {
  const data = dataOf(figure)
  const [own, given, [said]] = [valuesIn(data, text), numbersIn(option)[0], numbersIn(text)]
  const countOf = (name) => own[data.names.indexOf(name)]
  const extreme = (/mais vot|maior freq/.test(text) ? Math.max : Math.min)(...own)
  if (data.raised !== undefined) return isRaised(data, text, given)
  if (/frase|conclusão/.test(text)) return isTrue(data, option)
  if (/em ordem/.test(text))
    return option.split('; ').every((name, at, all) => !at || countOf(all[at - 1]) > countOf(name))
  if (/mudou mais/.test(text)) {
    const [[before, after], [all]] = [valuesIn(data, option), data.values]
    return all.every(
      (value, at) => !at || Math.abs(value - all[at - 1]) <= Math.abs(after - before),
    )
  }
  if (/Qual teve \d/.test(text)) return countOf(option) === said
  if (/teve (mais|menos|a m)/.test(text)) return countOf(option) === extreme
  if (/resposta de m/.test(text)) return given === extreme
  if (/a mais|queda/.test(text)) return own[1] + given === own[0]
  if (/aumento/.test(text)) return own[0] + given === own[1]
  if (/meta |falta na/.test(text)) return sum(own.filter((value) => value > 0)) + given === said
  if (/redução/.test(text)) return sum(data.values[1]) + given === sum(data.values[0])
  if (/total de/.test(text)) return given * 100 === said * own[0]
  return given === sum(own)
}
