import type { Plugin } from 'vite'
import { CURRICULUM_CORE } from '../../vite.config.ts'

const LIST = /\/curriculum\/src\/skills\/[\w-]+\/list\.ts$/
const PART = /\/curriculum\/src\/(skills|figures|boards)\//
const OF_SKILL = /\?of=[\w-]+$/

/**
 * Makes each skill one file, with its own copy of just the forms and figures that it uses.
 * Shared among skills, they would be up to a dozen small files, which wait for one another.
 */
export const wholeSkills = (): Plugin => ({
  name: 'whole-skills',
  apply: 'build',
  enforce: 'pre',
  resolveId: {
    filter: { id: /^\..*\.ts$/ },
    async handler(source, importer = '') {
      const mark = LIST.test(importer)
        ? `?of=${source.slice('./'.length, -'.ts'.length)}`
        : OF_SKILL.exec(importer)?.[0]
      const found = mark && (await this.resolve(source, importer.replace(OF_SKILL, '')))
      if (!found) return null
      return PART.test(found.id) && !CURRICULUM_CORE.test(found.id) ? found.id + mark : found
    },
  },
})
