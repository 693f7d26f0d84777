import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { deflateRawSync } from 'node:zlib'
import { build, type Plugin, type Rolldown } from 'vite'
import { LICENSES_FILE } from '../../scripts/licenses.ts'
import { assemble, FILE_NAME } from './src/offline/assemble.ts'

const hashOf = (content: string): string =>
  `'sha256-${createHash('sha256').update(content).digest('base64')}'`

/** So that HTML reads it as written: no early end, no comment, and no line ending to normalise. */
const escapeScript = (code: string): string =>
  code.replace(/<(?=\/script|!--)/gi, '\\x3C').replace(/\r\n?/g, '\n')

async function buildUnpacker(target: string | string[] | false): Promise<string> {
  const input = fileURLToPath(new URL('src/offline/unpack.ts', import.meta.url))
  const built = await build({
    configFile: false,
    logLevel: 'warn',
    build: { write: false, target, modulePreload: false, rolldownOptions: { input } },
  })
  return (built as Rolldown.RolldownOutput).output[0].code
}

/** Turns the build into one page, whose own policy forbids it the network. */
export const singleFile = (): Plugin => ({
  name: 'single-file',
  enforce: 'post',
  config: () => ({
    publicDir: false,
    build: {
      assetsInlineLimit: () => true,
      cssCodeSplit: false,
      modulePreload: false,
      chunkSizeWarningLimit: 4000,
      rolldownOptions: { output: { codeSplitting: false } },
    },
  }),
  // Neither the page's icons nor its way to this file would be inlined anywhere.
  transformIndexHtml: {
    order: 'pre',
    handler: (html) => html.replace(/\s*<(link rel="[\w-]*icon"[^>]*|script defer.*script)>/g, ''),
  },
  // After Vite's own last changes to the code.
  generateBundle: {
    order: 'post',
    async handler(_options, bundle) {
      function take(extension: string): string {
        const file = Object.values(bundle).find(({ fileName }) => fileName.endsWith(extension))
        if (!file) throw new Error(`The build made no ${extension} file`)
        delete bundle[file.fileName]
        return file.type === 'chunk' ? file.code : String(file.source)
      }

      const code = take('.js')
      const program = deflateRawSync(code, { level: 9 }).toString('base64')
      const script = escapeScript(await buildUnpacker(this.environment.config.build.target))
      const style = take('.css')
      const licenses = escapeScript(take(LICENSES_FILE))
      const icon = readFileSync(
        new URL('../../packages/ui/src/logo.svg', import.meta.url),
        'base64',
      )
      const policy = `default-src 'none'; script-src ${hashOf(script)} ${hashOf(code)}; style-src ${hashOf(style)}; img-src data:; font-src data:; base-uri 'none'`
      const head = [
        `<meta http-equiv="Content-Security-Policy" content="${policy}" />`,
        `<link rel="icon" href="data:image/svg+xml;base64,${icon}" />`,
      ]
      const shell = take('.html')
        .replace(/\s*<(script\b.*<\/script|link\b[^>]*)>/g, '')
        .replace('</head>', `${head.join('\n')}\n{{style}}\n</head>`)
        .replace('</body>', '{{shell}}\n{{program}}\n{{script}}\n{{licenses}}\n</body>')

      const [left] = Object.keys(bundle)
      if (left) throw new Error(`${left} was not inlined`)
      this.emitFile({
        type: 'asset',
        fileName: FILE_NAME,
        source: assemble({ shell, style, program, script, licenses }),
      })
    },
  },
})
