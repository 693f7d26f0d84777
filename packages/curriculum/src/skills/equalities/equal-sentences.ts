import type { Draft } from '../../draft.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { oneTo } from '../../writing.ts'
import { closeTo, hunt, type Pair } from '../adding/hunt.ts'
import { resultOf, SUMS, worked } from '../adding/working.ts'
import { compared } from './changes.ts'
import { HIDDEN as hidden } from './equation.ts'
import { twoSided } from './unknowns.ts'

type Drawn = { x: number; y: number; seed: number }

const WAYS = {
  '+': (sum: number): Pair[] => oneTo(sum - 3).map((one) => [one + 1, sum - one - 1]),
  '−': (difference: number): Pair[] => oneTo(11).map((one) => [difference + one + 1, one + 1]),
}

const sameAs =
  (sign: '+' | '−') =>
  ({ x, y, seed }: Drawn): Draft => {
    const a = sign === '+' ? x : x + y
    const target = resultOf(a, sign, y)
    return {
      ...hunt({
        target,
        seed,
        sign,
        ways: (result) => WAYS[sign](result).filter(([one, other]) => one !== a || other !== y),
        misses: closeTo(target),
        explain: ([one, other]) => ({
          explanation: [
            `${worked(a, sign, y)}. Procure outra conta que dê ${target}.`,
            `${worked(one, sign, other)}, então ${a} ${sign} ${y} = ${one} ${sign} ${other}.`,
          ],
        }),
      }),
      text: `Qual conta dá o mesmo que ${a} ${sign} ${y}?`,
    }
  }

function signed({ a, b, c, gap }: { a: number; b: number; c: number; gap: number }): Draft {
  const start = a + b + gap + c
  const choice = compared(a + b, a + b + gap, 'Comparou sem calcular direito os dois lados.')
  return {
    ...choice,
    text: 'Qual sinal completa a sentença?',
    sum: `${a} + ${b} ? ${start} − ${c}`,
    explanation: [
      `Calcule cada lado: ${worked(a, '+', b)} e ${worked(start, '−', c)}.`,
      `Compare os resultados: ${a + b} ${choice.answer} ${a + b + gap}.`,
    ],
  }
}

const small = { x: range(5, 15), y: range(3, 12) }
const [seed, c] = [range(0, 99), range(2, 9)]
const isNew = ({ x, y, c }: { x: number; y: number; c: number }): boolean => c !== x && c !== y

export const questions = defineQuestions(
  'Leia o sinal de igual como "vale o mesmo que". Monte duas torres de cubos da mesma altura, cada uma com duas cores, e escreva a igualdade; depois passe um cubo de uma cor para a outra.',
  [
    {
      title: 'Adições com a mesma soma',
      forms: [
        form({ ...small, seed }, sameAs('+')),
        form(
          { ...small, c, hidden },
          (drawn) => twoSided({ ...drawn, sign: '+' }, '+', drawn.c),
          (drawn) => isNew(drawn) && drawn.c < drawn.x + drawn.y,
        ),
      ],
    },
    {
      title: 'Subtrações com a mesma diferença',
      forms: [
        form({ ...small, seed }, sameAs('−')),
        form(
          { ...small, c, hidden },
          (drawn) => twoSided({ ...drawn, sign: '−' }, '−', drawn.c),
          isNew,
        ),
      ],
    },
    {
      title: 'Uma adição igual a uma subtração',
      forms: [
        form(
          { x: range(25, 60, 5), y: range(10, 35, 5), c: range(5, 20, 5), sign: SUMS, hidden },
          (drawn) => twoSided(drawn, drawn.sign === '+' ? '−' : '+', drawn.c),
        ),
        form(
          { a: range(12, 48), b: range(10, 30, 5), c: range(5, 20), gap: [-10, -1, 0, 0, 1, 10] },
          signed,
        ),
      ],
    },
  ],
)
