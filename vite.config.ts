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

/** Small files compress badly, so those that are nearly always wanted together travel as one. */
const GROUPS = [
  { name: 'index', tags: ['$initial' as const] },
  together(
    'forms',
    /curriculum.src.(forms|draft|figures.(drawing|shapes|layout|label)|skills.people)\.ts/,
  ),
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
      // A list of what every skill imports would cost each Treino more than its own skill does.
      resolveDependencies: (file, needed) => (file.startsWith(SKILLS_FOLDER) ? [] : needed),
    },
    rolldownOptions: { output: { chunkFileNames: chunkName, codeSplitting: { groups: GROUPS } } },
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
