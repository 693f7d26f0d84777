import type { Draft } from '../../draft.ts'
import { routine, type Scene } from '../../figures/time/routine.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { THEN } from '../../question.ts'
import { listed } from '../../writing.ts'
import { PEOPLE, type Person } from '../people.ts'

/** These come in this order for everybody. */
const USUAL: Scene[] = ['acordar', 'tomar café', 'almoçar', 'jantar', 'dormir']

/** Days differ, so a question about one of these must show it. Items hold a place in this list. */
const DAYS: Record<number, Scene>[] = [
  {
    6: 'acordar',
    7: 'tomar café',
    8: 'estudar',
    12: 'almoçar',
    14: 'brincar',
    16: 'lanchar',
    18: 'tomar banho',
    19: 'jantar',
    21: 'dormir',
  },
  {
    7: 'acordar',
    8: 'tomar café',
    9: 'brincar',
    11: 'tomar banho',
    12: 'almoçar',
    13: 'estudar',
    15: 'lanchar',
    19: 'jantar',
    20: 'dormir',
  },
  {
    6: 'acordar',
    7: 'tomar banho',
    8: 'estudar',
    10: 'lanchar',
    13: 'almoçar',
    15: 'brincar',
    18: 'jantar',
    19: 'tomar banho',
    20: 'dormir',
  },
  {
    8: 'acordar',
    9: 'tomar café',
    10: 'estudar',
    12: 'almoçar',
    15: 'lanchar',
    16: 'tomar banho',
    18: 'jantar',
    19: 'brincar',
    21: 'dormir',
  },
]

/** Ways to lay four scenes out, none of them in order. */
const MIXES = ['2031', '1302', '3102', '2130', '0321', '3021']

const picturesOf = (scenes: Scene[]): Draft['pictures'] =>
  Object.fromEntries(scenes.map((scene) => [scene, routine({ scenes: [scene] })]))

const stretch = { day: DAYS, first: range(0, 5), who: PEOPLE }
interface Stretch {
  day: Record<number, Scene>
  first: number
  who: Person
}

function partOf({ day, first }: Stretch): { scenes: Scene[]; hours: number[] } {
  const hours = Object.keys(day)
    .map(Number)
    .slice(first, first + 4)
  return { hours, scenes: hours.map((hour) => day[hour] as Scene) }
}

function mixed(drawn: Stretch & { mix: string }): Draft['figure'] {
  const { scenes, hours } = partOf(drawn)
  const places = [...drawn.mix].map(Number)
  return routine({
    scenes: places.map((place) => scenes[place] as Scene),
    hours: places.map((place) => hours[place] as number),
  })
}

function nextTo(drawn: Stretch & { from: number; way: number }): Draft {
  const { from, way, who } = drawn
  const { scenes } = partOf(drawn)
  const [word, answer] = [way > 0 ? 'depois' : 'antes', scenes[from + way] as Scene]
  const causeOf = (place: number): string => {
    if (place === from) return 'Escolheu a cena que a pergunta já dizia.'
    return (place - from) * way < 0 ? 'Trocou antes e depois.' : 'Pulou uma cena.'
  }
  return {
    text: `O que ${who.name} faz logo ${word} de ${scenes[from]}?`,
    figure: routine({ scenes }),
    input: 'choice',
    answer,
    pictures: picturesOf(scenes),
    mistakes: scenes.map((scene, place) => [scene, causeOf(place)]),
    explanation: [
      `A ordem é: ${listed(scenes)}.`,
      `Logo ${word} de ${scenes[from]} vem ${answer}.`,
    ],
  }
}

const neighbours = { ...stretch, from: range(0, 3), way: [1, -1] }
const hasNeighbour = ({ from, way }: { from: number; way: number }): boolean =>
  from + way >= 0 && from + way < 4

const inOrder = (scenes: Scene[]) => ({
  input: 'order' as const,
  answer: scenes.join(THEN),
  pictures: picturesOf(scenes),
  mistakes: [[[...scenes].reverse().join(THEN), 'Começou pelo fim do dia.'] as const],
})

const usualDay = form(
  { skipped: range(0, 4), also: range(0, 4), who: PEOPLE },
  ({ skipped, also, who }) => {
    const scenes = USUAL.filter((_, place) => place !== skipped && place !== also)
    return {
      ...inOrder(scenes),
      text: `Ponha em ordem o dia de ${who.name}, do mais cedo ao mais tarde.`,
      explanation: [
        `O que acontece primeiro é ${scenes[0]}.`,
        `Depois: ${listed(scenes.slice(1))}.`,
      ],
      hint: routine({ scenes }),
    }
  },
)

const byHours = (drawn: Stretch): string =>
  `Veja as horas, da menor para a maior: ${listed(partOf(drawn).hours)}.`

export const questions = defineQuestions(
  'Desenhem as cenas do dia em cartões e pendurem num varal, em ordem. Cada criança conta o seu dia com “antes”, “depois” e a hora de cada cena.',
  [
    { title: 'Antes e depois', forms: [form(neighbours, nextTo, hasNeighbour)] },
    { title: 'Pôr o dia em ordem', forms: [usualDay] },
    {
      title: 'A ordem pelos horários',
      forms: [
        form({ ...stretch, mix: MIXES }, (drawn) => ({
          ...inOrder(partOf(drawn).scenes),
          text: `Veja as horas e ponha em ordem o dia de ${drawn.who.name}.`,
          figure: mixed(drawn),
          explanation: [byHours(drawn), `A ordem é: ${listed(partOf(drawn).scenes)}.`],
          hint: routine(partOf(drawn)),
        })),
        form(
          { ...neighbours, mix: MIXES },
          (drawn) => {
            const draft = nextTo(drawn)
            return {
              ...draft,
              text: `Veja as horas. ${draft.text}`,
              figure: mixed(drawn),
              explanation: [byHours(drawn), ...draft.explanation],
              hint: routine(partOf(drawn)),
            }
          },
          hasNeighbour,
        ),
      ],
    },
  ],
)
