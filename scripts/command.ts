import { readFile, stat } from 'node:fs/promises'
import { resolve } from 'node:path'
import { type ParseArgsConfig, parseArgs } from 'node:util'
// By path: npm cannot install a root package that has `workspace:` dependencies.
import { Refusal } from '../packages/game-loop/src/index.ts'

/** A file that was named on the command line. `checkSize` refuses a huge one before it is read. */
export async function readNamed(name: string, checkSize: (bytes: number) => void): Promise<Buffer> {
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
  checkSize(file.size)
  return readFile(path).catch(refuse)
}

export function readWords<Options extends ParseArgsConfig['options']>(
  args: string[],
  options: Options,
  usage: string,
) {
  try {
    return parseArgs({ args, options, allowPositionals: true })
  } catch {
    const flags = args.filter((word) => word.startsWith('-')).join(' ')
    throw new Refusal(`Opção desconhecida ou sem valor em: ${flags}\n${usage}`)
  }
}

export function wholeNumber(flag: string, given: string | undefined, min: number, max: number) {
  if (given === undefined) return undefined
  if (/^\d+$/.test(given) && Number(given) >= min && Number(given) <= max) return Number(given)
  throw new Refusal(`--${flag} ${given} não vale: use um número inteiro de ${min} a ${max}.`)
}

/** Answers `--help`, and turns a refusal into its message and a failing status. */
export async function runCommand(
  usage: string,
  run: (words: string[]) => Promise<void>,
): Promise<void> {
  const words = process.argv.slice(2)
  // A reader such as `head` may leave before the last line.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error
  })
  try {
    if (words.includes('--help') || words.includes('-h')) console.log(usage)
    else await run(words)
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    console.error(error.message)
    process.exitCode = 1
  }
}
