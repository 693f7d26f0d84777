import { type Drawing, defineFigure } from '../drawing.ts'
import { label, tag } from '../label.ts'
import { beside, blank, stacked } from '../layout.ts'
import { apart, type Chart, describeValues } from './chart.ts'
import { columnsLegend, columnsPlot } from './columns.ts'
import { linesLegend, linesPlot } from './lines.ts'

export type Caption = 'title' | 'unit' | 'legend' | 'across' | 'source' | 'date'

/** A chart with all that a published one has. */
export interface Captioned extends Chart {
  isLine?: boolean
  /** The name of the horizontal axis. */
  across: string
  source: string
  date: string
  /** Marked A, B, C and D. */
  lettered?: Caption[]
  without?: Caption
}

const letterOf = ({ lettered = [] }: Captioned, caption: Caption): string | undefined =>
  'ABCD'[lettered.indexOf(caption)]

const textOf = (chart: Captioned, caption: Caption): string => {
  if (caption === 'legend') return (chart.legend ?? []).join(' e ')
  return caption === 'source' ? `Fonte: ${chart.source}` : chart[caption]
}

/** By place and not by name, since the name is what is asked. */
const PLACES: Record<Caption, string> = {
  title: 'No alto, em letras grandes',
  unit: 'Sobre a linha em pé',
  legend: 'Ao lado de duas amostras de cor',
  across: 'Sob a linha deitada',
  source: 'No rodapé, à esquerda',
  date: 'No rodapé, à direita',
}

function describe(chart: Captioned): string {
  const captions = (Object.keys(PLACES) as Caption[]).flatMap((caption) => {
    if (caption === chart.without || !textOf(chart, caption)) return []
    const letter = letterOf(chart, caption)
    return `${PLACES[caption]}${letter ? `, com a letra ${letter}` : ''}: “${textOf(chart, caption)}”.`
  })
  const values = describeValues(
    chart.without === 'legend' ? { ...chart, legend: undefined } : chart,
  )
  return `Gráfico de ${chart.isLine ? 'linhas' : 'colunas'}. ${captions.join(' ')} ${values}`
}

function draw(chart: Captioned): Drawing {
  const shown = (caption: Caption, size = 15): Drawing => {
    if (caption === chart.without) return blank(0, 0)
    const legend = chart.isLine ? linesLegend : columnsLegend
    const words = caption === 'legend' ? legend(chart) : label(textOf(chart, caption), size)
    const letter = letterOf(chart, caption)
    return letter ? beside([tag(letter, 15), words], 6) : words
  }
  const body = (chart.isLine ? linesPlot : columnsPlot)(chart)
  return stacked(
    [
      shown('title', 17),
      apart(shown('unit'), shown('legend'), body.width),
      { ...body, height: body.height - 6 },
      shown('across'),
      apart(shown('source'), shown('date'), body.width),
    ],
    2,
  )
}

export const captioned = defineFigure('captioned', describe, draw)
