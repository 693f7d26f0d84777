import type { DraftMistake } from '../../draft.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { decimal, whole } from '../../writing.ts'
import { inOrder, shorter, shuffled, starting, whichSign } from './comparing.ts'
import { findPoint, readPoint } from './lines.ts'
import { readNumber, writeNumber } from './naming.ts'
import { placeTable, shaped } from './places.ts'
import { CLASSES } from './words.ts'

const [BILLION, MILLION, THOUSAND] = CLASSES

/** As the news writes it: "2,5 milhões". Under two, the name stays singular. */
function inShort(value: number): string {
  const { size, one, many } = CLASSES.find((each) => value >= each.size) ?? THOUSAND
  return `${decimal(value / (size / 100), 2)} ${value < 2 * size ? one : many}`
}

const NEWS = [
  { ...THOUSAND, tell: (amount: string) => `A corrida de rua teve ${amount} inscritos.` },
  { ...MILLION, tell: (amount: string) => `Um vídeo teve ${amount} de visualizações.` },
  { ...MILLION, tell: (amount: string) => `A campanha aplicou ${amount} de doses de vacina.` },
  { ...BILLION, tell: (amount: string) => `A obra do metrô custou ${amount} de reais.` },
]

const inTheNews = form(
  { news: NEWS, units: range(1, 14), tenths: range(1, 9) },
  ({ news: { size, one, tell }, units, tenths }) => {
    const part = (tenths * size) / 10
    const answer = units * size + part
    return {
      text: `${tell(inShort(answer))} Como fica esse número só com algarismos?`,
      answer,
      mistakes: [
        [answer * 10, 'Tirou a vírgula e pôs todos os zeros da classe.'],
        [units * size + part / 10, 'Pôs a parte depois da vírgula na ordem errada.'],
        [units * size + tenths, 'Leu a parte depois da vírgula como unidades.'],
        [answer / 10, 'Errou a quantidade de zeros.'],
        ...[answer / 1000, size < 1e9 ? answer * 1000 : -1].map(
          (wrong): DraftMistake => [wrong, 'Confundiu os nomes das classes.'],
        ),
        [answer * 100, 'Errou a quantidade de zeros.'],
      ],
      explanation: [
        `A parte inteira vale ${whole(units * size)}.`,
        `Um décimo de ${one === 'mil' ? one : `um ${one}`} é ${whole(size / 10)}, então 0,${tenths} vale ${whole(part)}.`,
        `${whole(units * size)} + ${whole(part)} = ${whole(answer)}.`,
      ],
      hint: placeTable(answer),
    }
  },
)

const MILLIONS = ['##00000', '###0000', '##0##000', '##0#00000', '#0#0000']
const SPARSE = [
  '#0##00#',
  '##000#00',
  '#00#0#0',
  '#0000##',
  '#0##000000',
  '#000#00000',
  '##00#000000',
]
const LINES = { steps: [100_000, 200_000, 500_000, 1_000_000], labelled: [0, 10], farthest: 6 }

export const questions = defineQuestions(
  'Recorte manchetes com "mil", "milhões" e "bilhões". Passem cada número para o quadro de classes, com todos os zeros, e marquem os de uma mesma notícia numa reta.',
  [
    {
      title: 'Ler e escrever milhões',
      forms: [shaped(MILLIONS, writeNumber), shaped(MILLIONS, readNumber)],
    },
    {
      title: 'Bilhões e classes vazias',
      forms: [shaped(SPARSE, writeNumber), shaped(SPARSE, readNumber)],
    },
    {
      title: 'Ordenar e localizar na reta',
      forms: [
        shaped(['##0#000', '#0##000', '###0#000'], inOrder(shuffled(1), shuffled(2), shorter)),
        readPoint(LINES),
        findPoint(LINES),
      ],
    },
    {
      title: 'Como nas notícias: 2,5 milhões',
      forms: [
        inTheNews,
        shaped(
          ['##00000', '###0000', '#0#0000'],
          whichSign([shuffled(1), starting(1), shorter], inShort),
        ),
      ],
    },
  ],
)
