import { tree } from '../../figures/tree.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { allPairs, begunTree, grid, lists, MENUS, oneFewer, optionsIn } from './choices.ts'

const pairs = { menu: MENUS, a: range(2, 5), b: range(2, 5) }

export const questions = defineQuestions(
  'Recorte camisas e calções de papel e peça que a criança monte e anote todos os uniformes. Pergunte "como ter certeza de que não falta nenhum?" até ela fixar uma peça e variar a outra.',
  [
    {
      title: 'Contar com todas as combinações à vista',
      forms: [
        form(
          pairs,
          (one) => ({
            ...allPairs(one),
            figure: tree({ choices: optionsIn(one.menu, [one.a, one.b]) }),
          }),
          ({ a, b }) => a * b <= 12,
        ),
        form(pairs, (one) => ({ ...allPairs(one), figure: grid(one.menu, [one.a, one.b]) })),
      ],
    },
    {
      title: 'Continuar um esquema começado',
      forms: [
        form(pairs, (one) => ({ ...allPairs(one), figure: begunTree(one.menu, [one.a, one.b]) })),
      ],
    },
    {
      title: 'Organizar a contagem a partir das listas',
      forms: [
        form(pairs, (one) => ({ ...allPairs(one), figure: lists(one.menu, [one.a, one.b]) })),
        form({ ...pairs, b: range(3, 5) }, oneFewer),
      ],
    },
  ],
)
