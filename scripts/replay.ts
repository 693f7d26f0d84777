import { games } from '../packages/catalog/src/index.ts'
import { checkRecordingSize, openRecording, Refusal } from '../packages/game-loop/src/index.ts'
import { readNamed, runCommand } from './command.ts'

const USAGE = 'Uso: pnpm -s replay ARQUIVO\nRefaz uma partida gravada e mostra o resultado em JSON.'

await runCommand(USAGE, async ([name, ...extra]) => {
  if (name === undefined || extra.length > 0) throw new Refusal(USAGE)
  const content = await readNamed(name, checkRecordingSize)
  const { recording, outcome } = await openRecording(content.toString(), games)
  const { game, mode, ticks } = recording
  console.log(JSON.stringify({ game, mode, ticks, ...outcome }))
})
