import { SKILLS } from '../packages/curriculum/src/index.ts'
import { Refusal } from '../packages/game-loop/src/index.ts'
import { runCommand } from './command.ts'

const USAGE = 'Uso: pnpm -s skills\nMostra cada habilidade em uma linha de JSON.'

await runCommand(USAGE, async (words) => {
  if (words.length > 0) throw new Refusal(USAGE)
  for (const { id, title, years, bncc, levels } of SKILLS)
    console.log(JSON.stringify({ id, title, years, bncc, levels }))
})
