import { mark } from '../packages/curriculum/src/index.ts'
import { Refusal } from '../packages/game-loop/src/index.ts'
import { runCommand } from './command.ts'
import { loadNamed } from './named-skill.ts'

const USAGE =
  'Uso: pnpm -s mark HABILIDADE ITEM RESPOSTA\nCorrige uma resposta: right, wrong ou unreadable.'

await runCommand(USAGE, async ([id, item, ...given]) => {
  if (id === undefined || item === undefined || given.length === 0) throw new Refusal(USAGE)
  const question = (await loadNamed(id)).question(item)
  if (!question) throw new Refusal(`A habilidade “${id}” não tem o item “${item}”.`)
  console.log(mark(question, given.join(' ')))
})
