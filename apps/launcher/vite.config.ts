import { defineConfig, mergeConfig, type UserConfig } from 'vite'
import { VitePWA } from 'vite-plugin-pwa'
import shared from '../../vite.config.ts'
import { singleFile } from './single-file.ts'
import { text } from './src/text.ts'
import { wholeSkills } from './whole-skills.ts'

const NIGHT = '#070d24'

/** Built after the single file and into the same folder, so that it can keep that offline too. */
const site: UserConfig = {
  build: { emptyOutDir: false },
  plugins: [
    wholeSkills(),
    VitePWA({
      // src/offline/updates.ts decides when to register, and when a new version takes over.
      injectRegister: false,
      registerType: 'prompt',
      manifest: {
        name: text.name,
        short_name: text.nameStart,
        description: text.description,
        lang: 'pt-BR',
        theme_color: NIGHT,
        background_color: NIGHT,
        icons: [192, 512].map((side) => ({
          src: `icon-${side}.png`,
          sizes: `${side}x${side}`,
          type: 'image/png',
          purpose: ['any', 'maskable'],
        })),
      },
      workbox: {
        globPatterns: ['**/*.{html,js,css,svg,woff2}'],
        maximumFileSizeToCacheInBytes: 2_500_000,
        // The first visit is offline too, with no reload.
        clientsClaim: true,
        // A missing file stays a 404, and a link from a chat, with its tracking query, still opens.
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
        inlineWorkboxRuntime: true,
      },
    }),
  ],
}

export default defineConfig(({ mode }) =>
  mergeConfig(shared, mode === 'file' ? { plugins: [singleFile()] } : site),
)
