import { defineQuestions, range } from '../../forms.ts'
import { columnForms, roundingForms } from './column-forms.ts'
import { loans } from './sum-slips.ts'
import type { Story } from './sum-stories.ts'
import { digit } from './working.ts'

// biome-ignore format: one story a line
const STORIES: Story[] = [
  ['loss', 'A padaria assou {a} pães e vendeu {b}. Quantos sobraram?'],
  ['loss', 'O tio de {Ana} tinha {a} reais e pagou {b} na conta de luz. Com quantos reais ficou?'],
  ['complete', 'O álbum tem espaço para {a} figurinhas. {Ana} já colou {b}. Quantas faltam?'],
  ['complete', 'A viagem tem {a} km, e o ônibus já andou {b} km. Quantos quilômetros faltam?'],
  ['part', 'Das {a} pessoas na festa junina, {b} eram crianças. Quantas não eram crianças?'],
  ['difference', 'No jogo, {Ana} fez {a} pontos e {Davi} fez {b}. Quantos pontos {Ana} fez a mais?'],
]

const subtractions = (when: (a: number, b: number) => boolean) =>
  columnForms('−', STORIES, { x: range(104, 589), y: range(36, 389) }, when)

const withLoans = (count: number) =>
  subtractions((a, b) => digit(a, 10) > 0 && loans(a, b).length === count)

export const questions = defineQuestions(
  'Monte só o número maior com material dourado. Quando faltarem cubinhos, a criança troca uma barra por dez e anota a troca na conta; se não houver barra, troca antes uma placa.',
  [
    { title: 'Sem troca', forms: withLoans(0) },
    { title: 'Com uma troca', forms: withLoans(1) },
    { title: 'Com duas trocas', forms: withLoans(2) },
    {
      title: 'Com troca passando pelo zero',
      forms: subtractions((a, b) => digit(a, 10) === 0 && loans(a, b).length === 2),
    },
    { title: 'De cabeça: arredondar e ajustar', forms: roundingForms('−', STORIES) },
  ],
)
