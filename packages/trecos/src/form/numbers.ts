import { type Form, rowsOf } from '@fliperama/game-loop'
import { numbersText } from '../numbers-text.ts'
import { PROPERTIES, type Settings } from '../rules/numbers/rule.ts'
import { describeRule, WORDS } from '../rules/numbers/wording.ts'
import { NUMBERS_FIELDS } from '../rules/tuning.ts'
import { poolSettingsText, unbroken } from '../text.ts'

const optionLabels = Object.fromEntries(
  Object.entries(WORDS).map(([kind, { many }]) => [kind, many]),
)
const joined = ({ join }: Settings): boolean => join !== 'nenhum'

const words = {
  ...poolSettingsText,
  rule: { label: 'Regra', optionLabels },
  n: { label: 'Número da regra', applies: ({ rule }: Settings) => PROPERTIES[rule].takesN },
  not: { label: 'Com “não”', unit: 'inverte só esta regra' },
  join: {
    label: 'Juntar outra regra',
    optionLabels: { nenhum: 'não juntar', e: 'e (as duas)', ou: 'ou (basta uma)' },
  },
  rule2: { label: 'Segunda regra', optionLabels, applies: joined },
  n2: {
    label: 'Número da segunda regra',
    applies: (draft: Settings) => joined(draft) && PROPERTIES[draft.rule2].takesN,
  },
  not2: { label: 'Segunda regra com “não”', applies: joined },
  max: { label: 'Números até' },
  waves: { label: 'Ondas' },
}
const rows = (...names: (keyof Settings)[]) => rowsOf(names, NUMBERS_FIELDS, words)

export const form: Form<Settings> = {
  presets: [
    { label: 'Pares', values: { rule: 'pares', max: 40 } },
    { label: 'Múltiplos de 3', values: {} },
    { label: 'Divisores de 36', values: { rule: 'divisores', n: 36, max: 72 } },
    { label: 'Maiores que 50', values: { rule: 'maiores', n: 50, max: 100 } },
    { label: 'Primos', values: { rule: 'primos' } },
    { label: 'Desafio', values: { join: 'e', not2: true, max: 100 } },
  ],
  groups: [
    { title: 'Quem polui', rows: rows('rule', 'n', 'not', 'join', 'rule2', 'n2', 'not2', 'max') },
    {
      title: 'Piscina',
      rows: rows('waves', 'size', 'speed', 'bombSize', 'sinkSpeed', 'collisions', 'aim'),
    },
  ],
  summary: (settings) => `${numbersText.ruleStart} ${unbroken(describeRule(settings))}.`,
}
