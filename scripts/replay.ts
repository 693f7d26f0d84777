import { readFile, stat } from 'node:fs/promises'
import { resolve } from 'node:path'
// By path: npm cannot install a root package that has `workspace:` dependencies.
import { games } from '../packages/catalog/src/index.ts'
import { checkRecordingSize, openRecording, Refusal } from '../packages/game-loop/src/index.ts'

const USAGE = 'Uso: pnpm -s replay ARQUIVO\nRefaz uma partida gravada e mostra o resultado em JSON.'

async function read(name: string): Promise<string> {
  // pnpm runs scripts in the root, but the name is relative to where the command was typed.
  const path = resolve(process.env.INIT_CWD ?? '.', name)
  const refuse = ({ code }: NodeJS.ErrnoException): never => {
    throw new Refusal(
      code === 'ENOENT'
        ? `O arquivo “${name}” não existe.`
        : `Não deu para ler “${name}” (${code}).`,
    )
  }
  const file = await stat(path).catch(refuse)
  if (!file.isFile()) throw new Refusal(`“${name}” não é um arquivo.`)
  checkRecordingSize(file.size)
  return readFile(path, 'utf8').catch(refuse)
}

const [name, ...extra] = process.argv.slice(2)
try {
  if (name === undefined || extra.length > 0) throw new Refusal(USAGE)
  if (name === '--help' || name === '-h') {
    console.log(USAGE)
  } else {
    const { recording, outcome } = await openRecording(await read(name), games)
    const { game, mode, ticks } = recording
    console.log(JSON.stringify({ game, mode, ticks, ...outcome }))
  }
} catch (error) {
  if (!(error instanceof Refusal)) throw error
  console.error(error.message)
  process.exitCode = 1
}
