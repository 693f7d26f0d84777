import type { Random } from '@fliperama/game-loop'
import type { Draft, DraftMistake } from '../../draft.ts'
import { columns } from '../../figures/charts/columns.ts'
import { pie } from '../../figures/charts/pie.ts'
import { table } from '../../figures/table.ts'
import { defineQuestions } from '../../forms.ts'
import { percent, whole } from '../../writing.ts'
import { differing, seeded } from '../seeded.ts'
import { concluding, extremeClaim } from './conclusions.ts'
import { type Entry, nameOf, type Topic, thingsOf, topic } from './survey.ts'

// biome-ignore format: one topic a line reads as a table
const SHARES = [
  topic('Coleta seletiva do bairro', 'Quantos quilos', 'eram', 'de papel, de plástico, de vidro, de metal'),
  topic('Água gasta em um sítio', 'Quantos litros', 'foram gastos', 'na horta, na casa, no pomar, no curral'),
  topic('Como se vai ao trabalho', 'Quantas pessoas', 'vão', 'de ônibus, de carro, de moto, de bicicleta'),
  topic('Lixo achado na praia', 'Quantos objetos', 'eram', 'de plástico, de isopor, de vidro, de papel'),
]

// biome-ignore format: one list a line
const PERCENTS = [[10, 20, 30, 40], [10, 15, 25, 50], [15, 20, 25, 40], [10, 15, 20, 55], [10, 20, 25, 45], [15, 20, 30, 35], [10, 25, 30, 35], [10, 15, 30, 45]]

type Four = [Entry, Entry, Entry, Entry]

/** `picked` are its shares, shuffled. */
const inPie = (ask: (picked: Four, one: Topic, random: Random) => Draft, hidesFirst = false) =>
  seeded(SHARES, (one, random) => {
    const percents = random.shuffle(random.pick(PERCENTS))
    const entries = one.places.map((place, at) => ({
      place,
      name: nameOf(place),
      value: percents[at] ?? 0,
    }))
    const picked = random.shuffle(entries) as Four
    const asked = hidesFirst ? entries.indexOf(picked[0]) : undefined
    const figure = pie({ title: one.title, names: one.places.map(nameOf), percents, asked })
    return { ...ask(picked, one, random), figure }
  })

const inPercent = (answer: number, slips: [number, string][], explanation: string[]): Draft => ({
  input: 'percent',
  answer: percent(answer),
  mistakes: [
    ...slips,
    ...[10, -10, 5, -5].map((gap) => [answer + gap, 'Errou o cálculo por pouco.'] as const),
  ].map(([value, cause]): DraftMistake => value > 0 && [percent(value), cause]),
  explanation,
})

const missing = ([one, ...known]: Four): Draft => ({
  ...inPercent(
    one.value,
    [
      [100 - one.value, 'Somou os outros setores e parou aí.'],
      [one.value + known[0].value, 'Deixou um setor de fora.'],
    ],
    [
      `Os outros setores somam ${known.map(({ value }) => percent(value)).join(' + ')} = ${100 - one.value}%.`,
      `O círculo todo é 100%: 100% − ${100 - one.value}% = ${one.value}%.`,
    ],
  ),
  text: `Que porcentagem cabe ao setor “${one.name}”?`,
})

const joined = ([one, other, third]: Four): Draft => ({
  ...inPercent(
    one.value + other.value,
    [
      [one.value + third.value, 'Trocou os setores ao ler a legenda.'],
      [Math.abs(one.value - other.value), 'Subtraiu em vez de somar.'],
    ],
    [
      `Pela legenda, ${one.name} tem ${one.value}% e ${other.name} tem ${other.value}%.`,
      `${one.value}% + ${other.value}% = ${one.value + other.value}%.`,
    ],
  ),
  text: `Juntos, os setores “${one.name}” e “${other.name}” são que porcentagem do total?`,
})

function amount([one, ...others]: Four, about: Topic, random: Random): Draft {
  const all = random.pick([200, 300, 400, 500, 600, 800])
  const answer = (all * one.value) / 100
  return {
    text: `O gráfico se refere a um total de ${all} ${thingsOf(about)}. ${about.counted} ${about.did} ${one.place}?`,
    answer,
    mistakes: [
      [one.value, 'Tomou a porcentagem pela quantidade.'],
      ...others.map(
        ({ value }) => [(all * value) / 100, 'Trocou os setores ao ler a legenda.'] as const,
      ),
      [all - answer, 'Calculou o restante.'],
      [all - one.value, 'Subtraiu a porcentagem do total.'],
      [answer + all / 10, 'Errou o cálculo da porcentagem.'],
      [answer - all / 20, 'Errou o cálculo da porcentagem.'],
    ],
    explanation: [
      `${one.name} tem ${one.value}% do total.`,
      `${one.value}% de ${all} = ${answer}.`,
    ],
  }
}

// biome-ignore format: one campaign a line reads as a table
const CAMPAIGNS = [
  ['Copos descartáveis usados', 'copos', 'Cantina, Pátio, Quadra'],
  ['Sacolas plásticas usadas', 'sacolas', 'Feira, Padaria, Mercado'],
  ['Acidentes de trânsito', 'acidentes', 'Centro, Rodovia, Orla'],
  ['Folhas de papel gastas', 'folhas', 'Secretaria, Salas, Biblioteca'],
] as const

const campaign = seeded(CAMPAIGNS, ([title, things, places], random) => {
  const [step, names] = [random.pick([5, 10, 20]), places.split(', ')]
  const before = differing(random, 3, 4, 8).map((lines) => lines * step)
  const cuts = names.map(() => random.integer(1, 3) * step)
  const after = before.map((value, at) => value - (cuts[at] ?? 0))
  const [was, is] = [before, after].map((all) => all.reduce((sum, value) => sum + value)) as [
    number,
    number,
  ]
  const chart = {
    title,
    unit: nameOf(`de ${things}`),
    names,
    values: [before, after],
    legend: ['Antes', 'Depois'],
    step,
    lines: 8,
  }
  const rows = [
    [chart.unit, ...chart.legend],
    ...names.map((name, at) => [name, `${before[at]}`, `${after[at]}`]),
  ]
  return {
    text: `Um jornal comparou o número de ${title.toLowerCase()} antes e depois de uma campanha. Somando os três lugares, de quanto foi a redução?`,
    figure: random.integer(0, 1) ? columns(chart) : table({ headings: 'both', rows }),
    answer: was - is,
    mistakes: [
      [is, 'Achou o total de depois, e não a redução.'],
      [cuts[0] ?? 0, 'Olhou só um dos lugares.'],
      [was, 'Achou o total de antes, e não a redução.'],
      ...[1, -1, 2, -2].map(
        (gap) => [was - is + gap * step, 'Errou a leitura ou o cálculo.'] as const,
      ),
    ],
    explanation: [
      `Antes: ${before.join(' + ')} = ${whole(was)}.`,
      `Depois: ${after.join(' + ')} = ${whole(is)}.`,
      `${whole(was)} − ${whole(is)} = ${was - is}.`,
    ],
  }
})

function headline(picked: Four, _: Topic, random: Random): Draft {
  const [one, other, third] = picked
  const sides = ['menos que', 'exatamente', 'mais que']
  const beside = (value: number, mark: number, say: (side: string) => string, proof: string) => {
    const side = Math.sign(value - mark) + 1
    return {
      right: say(sides[side] as string),
      wrong: say(sides[side === 1 ? 2 * random.integer(0, 1) : 2 - side] as string),
      proof,
      cause: 'Não relacionou a porcentagem com a fração do total.',
    }
  }
  const both = one.value + other.value
  const claims = [
    extremeClaim(picked, true, ({ name }) => `A maior fatia é “${name}”.`),
    extremeClaim(picked, false, ({ name }) => `A menor fatia é “${name}”.`),
    beside(
      both,
      50,
      (side) => `“${one.name}” e “${other.name}” somam ${side} a metade.`,
      `${one.value}% + ${other.value}% = ${both}%, e a metade é 50%.`,
    ),
    beside(
      third.value,
      25,
      (side) => `A fatia “${third.name}” tem ${side} um quarto do total.`,
      `${third.name} tem ${third.value}%, e um quarto é 25%.`,
    ),
  ]
  return {
    ...concluding(claims, random),
    text: 'Um jornal vai publicar este gráfico. Qual conclusão está correta?',
  }
}

export const questions = defineQuestions(
  'Tragam notícias com gráficos sobre água, lixo ou trânsito. Cada grupo confere se a manchete combina com os números e escreve outra que combine.',
  [
    { title: 'Gráfico de setores', forms: [inPie(missing, true), inPie(joined)] },
    { title: 'Da porcentagem para a quantidade', forms: [inPie(amount)] },
    { title: 'Antes e depois de uma campanha', forms: [campaign] },
    { title: 'A conclusão que os dados permitem', forms: [inPie(headline)] },
  ],
)
