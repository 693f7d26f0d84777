import type { Draft } from '../../draft.ts'
import { bars } from '../../figures/bars.ts'
import { numberLine } from '../../figures/number-line.ts'
import { tenFrames } from '../../figures/ten-frames.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { oneTo } from '../../writing.ts'
import { miscounted } from '../slips.ts'
import { mentally } from './mental.ts'
import { INVERSE, mixedUp, piecesOf, resultOf, worked } from './working.ts'

type Parts = { x: number; y: number; sign: '+' | '−' }
const sign = ['+', '−'] as const

function asked({ x, y, sign }: Parts): Draft {
  const a = sign === '+' ? x : x + y
  const working = mentally(a, sign, y)
  return {
    ...working,
    sum: `${a} ${sign} ${y} = ?`,
    mistakes: [
      ...working.mistakes,
      [Math.abs(resultOf(a, INVERSE[sign], y)), mixedUp(INVERSE[sign], sign)],
    ],
  }
}

function nearDouble(parts: Parts): Draft {
  const { x, y, sign } = parts
  const [small, gap] = [Math.min(x, y), Math.abs(x - y)]
  const double = `Lembre o dobro: ${worked(small, '+', small)}.`
  const mended = gap > 0 ? `Junte mais ${gap}: ${worked(2 * small, '+', gap)}.` : false
  return {
    ...asked(parts),
    explanation:
      sign === '+'
        ? [gap === 0 && 'As duas parcelas são iguais.', double, mended]
        : [`Pense na soma: ${worked(y, '+', x)}.`, `Então ${worked(x + y, '−', y)}.`],
    hint: tenFrames({ counts: [x, y], crossed: sign === '+' ? 0 : y }),
  }
}

/** Shows the jumps between `stops`, which run from `x` up to `x + y` on ticks `unit` apart. */
function jumping(parts: Parts, stops: number[], unit: number): Draft {
  const { x, y, sign } = parts
  const tickOf = (stop: number): number => (stop - x) / unit
  const path = sign === '+' ? stops : [...stops].reverse()
  const jumps = path.slice(1).map((to, index) => {
    const from = path[index] ?? to
    return { from: tickOf(from), to: tickOf(to), label: sign + Math.abs(to - from) }
  })
  const labels = Object.fromEntries(stops.map((stop) => [tickOf(stop), String(stop)]))
  return { ...asked(parts), hint: numberLine({ steps: y / unit, labels, jumps }) }
}

const byTens = (parts: Parts): Draft =>
  jumping(
    parts,
    [0, ...oneTo(parts.y / 10)].map((tens) => parts.x + 10 * tens),
    10,
  )

const overTheTen = ({ x, y, sign }: Parts): Draft =>
  jumping({ x, y, sign }, [x, x + 10 - (x % 10), x + y], 1)

function byParts({ x, y, sign }: Parts): Draft {
  const parts = [x, ...piecesOf(y)].map((size) => ({ size, label: String(size) }))
  return { ...asked({ x, y, sign }), hint: bars({ rows: [{ parts, total: String(x + y) }] }) }
}

const toNextTen = ({ tens, gap }: { tens: number; gap: number }): Draft => ({
  sum: `${tens - gap} + ? = ${tens}`,
  answer: gap,
  mistakes: [
    [10 - gap, 'Repetiu o algarismo das unidades.'],
    [gap + 10, 'Contou uma dezena a mais.'],
    ...miscounted(gap),
  ],
  explanation: [
    `Olhe as unidades e complete 10: ${worked(10 - gap, '+', gap)}.`,
    `Então ${worked(tens - gap, '+', gap)}.`,
  ],
  hint: tenFrames({ counts: [10 - gap, gap] }),
})

const crosses = ({ x, y }: Parts): boolean => (x % 10) + (y % 10) > 10

export const questions = defineQuestions(
  'Faça uma roda de cálculo mental: uma conta no quadro, e cada criança conta como pensou. Registre os caminhos como saltos numa reta, parando nas dezenas inteiras.',
  [
    {
      title: 'Dobros e quase dobros',
      quick: true,
      forms: [
        form(
          { x: range(2, 10), y: range(2, 10), sign },
          nearDouble,
          ({ x, y }) => Math.abs(x - y) <= 1,
        ),
      ],
    },
    {
      title: 'Dezenas inteiras',
      quick: true,
      forms: [
        form({ x: range(10, 50, 10), y: range(10, 40, 10), sign }, byTens),
        form({ x: range(11, 59), y: range(10, 40, 10), sign }, byTens),
        form({ tens: range(20, 100, 10), gap: range(1, 9) }, toNextTen),
      ],
    },
    {
      title: 'Passando pela dezena',
      forms: [form({ x: range(13, 89), y: range(3, 9), sign }, overTheTen, crosses)],
    },
    {
      title: 'Por partes: dezenas e depois unidades',
      forms: [form({ x: range(21, 59), y: range(12, 39), sign }, byParts, ({ y }) => y % 10 > 0)],
    },
  ],
)
