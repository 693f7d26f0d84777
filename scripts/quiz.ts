import { checkQuestionFileSize, readQuestions } from '../packages/classroom/src/sets/index.ts'
import { asQuestion, type SetQuestion } from '../packages/curriculum/src/sets/index.ts'
import { createRandom, Refusal } from '../packages/game-loop/src/index.ts'
import { readNamed, runCommand } from './command.ts'

const USAGE = `Uso: pnpm -s quiz ARQUIVO
Lê perguntas (XLSX, ODS, CSV, texto, Aiken, GIFT ou Moodle XML) e mostra uma por linha, em JSON.
O que ficou de fora, e por quê, sai no erro padrão.`

/** A pair has no wrong options of its own, so these are some that a pupil would be shown. */
function wrongOf(question: SetQuestion, among: SetQuestion[], seed: number): string[] {
  const { own } = asQuestion(question, among)
  if (question.kind !== 'one' || question.wrong.length > 0 || !own) return question.wrong
  const { options, right } = own.options(createRandom(seed))
  return options.filter((_, place) => !right.includes(place)).map(own.wordsOf)
}

await runCommand(USAGE, async ([name, ...extra]) => {
  if (name === undefined || extra.length > 0) throw new Refusal(USAGE)
  const bytes = await readNamed(name, checkQuestionFileSize)
  const { questions, skipped, notes } = readQuestions({ name, bytes })
  for (const { line, text, reason } of skipped)
    console.error(`Linha ${line} ficou de fora (“${text}”): ${reason}`)
  for (const { line, note } of notes) console.error(line ? `Linha ${line}: ${note}` : note)
  if (questions.length === 0) throw new Refusal('Nenhuma pergunta pôde ser lida.')
  for (const [index, question] of questions.entries()) {
    const { text, right } = question
    console.log(JSON.stringify({ text, right, wrong: wrongOf(question, questions, index) }))
  }
})
