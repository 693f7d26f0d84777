import type { Draft } from '../../draft.ts'
import type { Thing } from '../../figures/nouns.ts'
import { tenFrames } from '../../figures/ten-frames.ts'
import { type Pile, things } from '../../figures/things.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { oneTo } from '../../writing.ts'
import { miscounted } from '../slips.ts'
import { boxAndLoose, countOn, howMany, inGroups, PACKED, some, THINGS } from './counts.ts'

function oneByOne(pile: Pile): Draft {
  const { thing, count, layout } = pile
  return {
    text: `${howMany(thing)} há?`,
    figure: things({ piles: [pile] }),
    answer: count,
    mistakes: miscounted(count).filter((slip) => slip && slip[0] !== 0),
    explanation: [
      layout === 'scattered' && 'Comece por um lado e vá até o outro, sem voltar.',
      `Aponte e conte: ${countOn(0, count)}.`,
      `O último número diz o total: ${some(count, thing)}.`,
    ],
    hint: layout === 'scattered' ? things({ piles: [{ thing, count }] }) : undefined,
  }
}

function inFrames({ count }: { count: number }): Draft {
  const full = count > 10 ? 10 : 5
  return {
    text: 'Quantas fichas há?',
    figure: tenFrames({ counts: [count] }),
    answer: count,
    mistakes: [...miscounted(count), [2 * full - count, 'Contou as casas vazias.']],
    explanation: [
      full === 10 ? 'Um quadro cheio tem 10.' : 'Uma fileira cheia tem 5.',
      `Continue contando: ${countOn(full, count - full)}.`,
      `São ${count} fichas.`,
    ],
  }
}

function onTrays(thing: Thing, count: number, group: number): Draft {
  const trays = oneTo(Math.ceil(count / group))
  const piles = trays.map((tray) => ({ thing, count: Math.min(group, count - (tray - 1) * group) }))
  return {
    text: `${howMany(thing)} há ao todo?`,
    figure: things({ piles }),
    answer: count,
    mistakes: [
      [trays.length * group, 'Contou o último grupo como se estivesse cheio.'],
      [count - group, 'Deixou um grupo de fora.'],
      [count + group, 'Contou um grupo duas vezes.'],
      ...miscounted(count),
      [trays.length, 'Contou os grupos, e não as coisas.'],
    ],
    explanation: [...inGroups(count, group), `São ${some(count, thing)}.`],
  }
}

export const questions = defineQuestions(
  'Dê tampinhas para contar, movendo cada uma para o lado ao dizer o número. No fim, pergunte "quantas são?" e veja se a criança responde sem contar de novo.',
  [
    {
      title: 'Até 10, em fileiras',
      quick: true,
      forms: [form({ thing: THINGS, count: range(2, 10) }, oneByOne)],
    },
    {
      title: 'Coisas espalhadas, sem pular nem repetir',
      forms: [
        form({ thing: THINGS, count: range(5, 14), seed: range(0, 99) }, (pile) =>
          oneByOne({ ...pile, layout: 'scattered' }),
        ),
      ],
    },
    {
      title: 'Até 20, de 2 em 2, de 5 em 5 e no quadro de 10',
      forms: [
        form({ thing: THINGS, count: range(6, 15) }, ({ thing, count }) =>
          onTrays(thing, count, 2),
        ),
        form({ thing: THINGS, count: range(10, 20) }, ({ thing, count }) =>
          onTrays(thing, count, 5),
        ),
        form({ count: range(6, 19) }, inFrames),
      ],
    },
    {
      title: 'Continuar a contagem sem voltar ao 1',
      forms: [
        form(
          { thing: PACKED, inside: range(5, 15), loose: range(2, 5) },
          ({ thing, inside, loose }) => boxAndLoose(thing, inside, loose),
        ),
      ],
    },
  ],
)
