import { type Choice, skillsOf } from '@fliperama/curriculum'
import type { Player, Teaching } from '@fliperama/game-loop'
import { conditionsOf, type Kind, type Rule, skillOf } from '../rules/numbers/rule.ts'
import { POOL_FIELDS } from '../rules/tuning.ts'
import { subject } from './subject.ts'

const uses = (rule: Rule, ...kinds: Kind[]): boolean =>
  conditionsOf(rule).some(({ kind }) => kinds.includes(kind))

const BNCC = [
  {
    code: 'EF04MA11',
    skill: 'Perceber regularidades em sequências de múltiplos.',
    when: (rule: Rule) => uses(rule, 'multiplos'),
  },
  {
    code: 'EF06MA05',
    skill: 'Distinguir primos e compostos e usar “é múltiplo de” e “é divisor de”.',
    when: (rule: Rule) => uses(rule, 'multiplos', 'divisores', 'primos'),
  },
  {
    code: 'EF05CO03',
    skill: 'Usar negação, conjunção e disjunção: “não”, “e” e “ou”.',
    when: (rule: Rule) => skillOf(rule) === 'logic',
  },
]

export const teaching: Teaching = {
  sheets: {
    classico: {
      grade: () => 'a pontuação, em porcentagem da maior possível',
      practises:
        'Prever onde algo vai estar: a bomba demora a afundar, e os trecos se mexem. Não tem perguntas, então o relatório mostra só as partidas.',
      plan: [
        {
          minutes: 5,
          step: 'No projetor, pause e pergunte: onde este treco vai estar quando a bomba chegar?',
        },
        {
          minutes: 10,
          step: 'Em duplas, um aponta o lugar e o outro solta a bomba. Confiram com o botão “Passo”.',
        },
        { minutes: 5, step: 'Conversem: por que é mais difícil acertar quem está no fundo?' },
      ],
      bncc: () => [],
    },
    numeros: {
      besidePresets: ['waves', ...Object.keys(POOL_FIELDS)],
      grade: () =>
        'a porcentagem dos números certos que ele achou. Cada número errado que ele bombardeia baixa a nota',
      practises:
        'Decidir se um número obedece a uma regra. Só a escolha do número conta; a pontaria, não.',
      plan: [
        {
          minutes: 5,
          step: 'Escreva a regra no quadro e peça três números que obedecem e três que quase obedecem.',
        },
        {
          minutes: 15,
          step: 'Em duplas: antes de marcar um treco, diga ao colega por que ele polui.',
        },
        {
          minutes: 10,
          step: 'Cada dupla traz um número que a enganou. Procurem juntos um jeito rápido de conferir.',
        },
      ],
      bncc: (settings) => BNCC.filter(({ when }) => when(settings as Rule)),
    },
    treino: {
      sameForAll: { adaptive: false },
      besidePresets: ['questions', 'speed', 'aim'],
      grade: () => 'a porcentagem das perguntas que ele acertou',
      practises:
        'Achar a resposta entre as que os trecos levam, sem relógio, e digitar uma a cada três. Cada erro traz uma explicação. Só a escolha conta; a pontaria, não.',
      plan: [
        {
          minutes: 5,
          step: 'No projetor, resolvam uma pergunta juntos e digam por que cada um dos outros trecos não serve.',
        },
        {
          minutes: 15,
          step: 'Cada aluno joga no seu ritmo, com papel e lápis. Quem errar lê a explicação antes de seguir.',
        },
        { minutes: 5, step: 'Em roda: que treco enganou você? Como dava para desconfiar dele?' },
      ],
      bncc: (settings) =>
        skillsOf(settings as Choice).flatMap(({ bncc, title }) =>
          bncc.map((code) => ({ code, skill: title })),
        ),
    },
  },
  activities: [
    { title: 'Números pares', years: [2, 3], query: 'mode=numeros&rule=pares&max=40&waves=3' },
    {
      title: 'Maiores que 50',
      years: [2, 3],
      query: 'mode=numeros&rule=maiores&n=50&max=100&waves=3',
    },
    { title: 'Múltiplos de 3', years: [4, 5], query: 'mode=numeros' },
    {
      title: 'Lógica com “e” e “não”',
      years: [5, 6],
      query: 'mode=numeros&join=e&not2=true&max=100',
    },
    { title: 'Divisores de 36', years: [6, 6], query: 'mode=numeros&rule=divisores&n=36&max=72' },
    { title: 'Números primos', years: [6, 6], query: 'mode=numeros&rule=primos' },
  ],
  subject,
  loadBot: async () => (await import('./example.bot.ts')).bot,
  loadPlayer: async () => (await import('../rules/training/pupil.bot.ts')).play as Player,
}
