import { basename } from 'node:path'
import react from '@vitejs/plugin-react'
import { defineConfig, type Plugin } from 'vite'
import { CONTENT_SECURITY_POLICY } from './apps/class-server/src/http/policy.ts'
import { licenses } from './scripts/licenses.ts'

/** The static site is tested under the class server's policy. */
const strictPolicy: Plugin = {
  name: 'strict-policy',
  configurePreviewServer({ middlewares }) {
    middlewares.use((request, response, next) => {
      if (!/^[^?]*\/fliperama\.html(\?|$)/.test(request.url ?? ''))
        response.setHeader('Content-Security-Policy', CONTENT_SECURITY_POLICY)
      next()
    })
  },
}

const styleOwners = new Map<string, string>()

/** `.title` in `card.module.css` is `card-title` in the page, for whoever inspects or tests it. */
function scopedName(local: string, file: string): string {
  const stem = basename(file).replace(/\.module\.css.*/, '')
  const name = local === stem ? stem : `${stem}-${local}`
  const owner = styleOwners.get(name) ?? file
  if (owner !== file) throw new Error(`${file} and ${owner} both have .${name}. Rename one.`)
  styleOwners.set(name, file)
  return name
}

const SKILLS_FOLDER = 'assets/skills/'

const chunkName = ({ facadeModuleId }: { facadeModuleId?: string | null }): string =>
  `${facadeModuleId?.includes('/curriculum/src/skills/') ? SKILLS_FOLDER : 'assets/'}[name]-[hash].js`

const together = (name: string, test: RegExp) => ({
  name,
  test,
  includeDependenciesRecursively: false,
})

/** What every Treino needs of the curriculum, whatever its skills. */
export const CURRICULUM_CORE =
  /curriculum.src.(?!bncc|boards|figures|sets|skills)|curriculum.src.(figures.(drawing|shapes|layout|label)|sets.known|skills.(index|people|[\w-]+.list))\.ts/

/** Small files compress badly, so those that are nearly always wanted together travel as one. */
const GROUPS = [
  { name: 'index', tags: ['$initial' as const] },
  together('curriculum', CURRICULUM_CORE),
  together(
    'questions',
    /ui.src.(question|figure|math-text|keypad)\.|cabinet.src.questions.(?!fact-map|my-map|own-ways|progress|skill-)/,
  ),
  together('rules', /game-loop.src.(asking|form|settings)\.ts/),
  together('toy', /genius.src.(text\.ts|view.(announcer|heading|pad|sounds|strip|symbol|toy)\.)/),
]

/** Shared by the launcher and by each game's standalone page. */
export default defineConfig({
  plugins: [react(), strictPolicy, licenses()],
  css: { modules: { generateScopedName: scopedName, localsConvention: 'camelCaseOnly' } },
  // Relative addresses, so that the site works from any sub-path.
  base: './',
  // Routes live after the `#`, so a missing file is a 404 and never the index page.
  appType: 'mpa',
  build: {
    // The last browsers for Windows 7 and for old iPads.
    target: ['chrome109', 'firefox115', 'safari15'],
    modulePreload: {
      // Each page has one entry script, so the polyfill would have nothing to preload.
      polyfill: false,
      // A skill imports only what its Treino has loaded already.
      resolveDependencies: (file, needed) => (file.startsWith(SKILLS_FOLDER) ? [] : needed),
    },
    rolldownOptions: {
      output: {
        chunkFileNames: chunkName,
        // Every Treino downloads the names of all the skills' files, and these compress better.
        hashCharacters: 'hex',
        codeSplitting: { groups: GROUPS },
      },
    },
    // The policy above allows no `data:` addresses.
    assetsInlineLimit: 0,
    // Three is one big chunk. The browser tests hold the real budgets.
    chunkSizeWarningLimit: 700,
  },
  server: { host: '127.0.0.1' },
  preview: {
    host: '127.0.0.1',
    strictPort: true,
    // `.test` is reserved for trials, and is how the tests get an origin that is not secure.
    allowedHosts: ['.test'],
    // A strictly sandboxed frame asks for its scripts as a stranger. Every file here is public.
    cors: true,
  },
})
