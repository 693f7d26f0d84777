import { optionsOf, type Question, questionOf } from '../packages/curriculum/src/index.ts'
import {
  type Asked,
  createRandom,
  MAX_SEED,
  type Random,
  Refusal,
} from '../packages/game-loop/src/index.ts'
import { readWords, runCommand, wholeNumber } from './command.ts'
import { loadNamed } from './named-skill.ts'

const USAGE = `Uso: pnpm -s questions HABILIDADE [--level N] [--seed N] [--count N]
Mostra perguntas de exemplo, cada uma em uma linha de JSON. Sem --level, os níveis se alternam.`
const [USUAL_COUNT, MOST_COUNT] = [10, 100_000]
const OPTIONS = 4
const NUMBER = { type: 'string' } as const

/** The pieces of an order are not options to pick one from, so they go with the text. */
function lineOf(asked: Asked, random: Random): object {
  const { text, sum, figure, input, answer, explanation } = questionOf(asked) as Question
  const { options } = optionsOf(asked, OPTIONS, random)
  const isOrder = input === 'order'
  return {
    item: asked.item,
    text: [text, sum, isOrder && options.join(' | ')].filter(Boolean).join('\n'),
    figure: figure?.alt ?? null,
    options: isOrder ? [] : options,
    answer,
    explanation,
  }
}

await runCommand(USAGE, async (words) => {
  const { values, positionals } = readWords(
    words,
    { level: NUMBER, seed: NUMBER, count: NUMBER },
    USAGE,
  )
  const [id, ...extra] = positionals
  if (id === undefined || extra.length > 0) throw new Refusal(USAGE)
  const { levels } = await loadNamed(id)
  const level = wholeNumber('level', values.level, 1, levels.length)
  const count = wholeNumber('count', values.count, 1, MOST_COUNT) ?? USUAL_COUNT
  const random = createRandom(wholeNumber('seed', values.seed, 0, MAX_SEED) ?? 0)
  for (let index = 0; index < count; index += 1) {
    const item = levels[level ? level - 1 : index % levels.length]?.draw(random) ?? ''
    console.log(JSON.stringify(lineOf({ skill: id, item }, random.stream('options'))))
  }
})
