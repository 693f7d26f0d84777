import { defaultExclude, defineConfig } from 'vitest/config'

/** Tests of rules mock nothing, so they can share a process and the code that it has warmed up. */
const RULES = [
  'packages/*/src/rules/**/*.test.ts',
  // The coach's `offline` test needs a library with no skill loaded.
  'packages/{catalog,classroom,curriculum,game-loop}/src/**/!(offline).test.ts',
]
/** Every core is busy, so a collector's own threads would only add work. */
const THRIFTY = ['--single-threaded-gc', '--min-semi-space-size=32', '--max-semi-space-size=32']
const ALL = ['{apps,packages}/*/{src,firmware}/**/*.test.ts', 'scripts/*.test.ts']

export default defineConfig({
  test: {
    projects: [
      {
        extends: true,
        test: {
          name: 'rules',
          include: RULES,
          isolate: false,
          // Vite's runner reads each import through a getter, which slows the bots' long loops.
          experimental: { viteModuleRunner: false, nodeLoader: false },
          execArgv: ['--import', './scripts/strip-types.js'],
        },
      },
      {
        extends: true,
        test: { name: 'isolated', include: ALL, exclude: [...defaultExclude, ...RULES] },
      },
      // What the build makes, where no browser is needed.
      { extends: true, test: { name: 'built', include: ['e2e/*.test.ts'] } },
    ],
    // The default leaves a core idle, which on two cores is half of them.
    maxWorkers: '100%',
    execArgv: THRIFTY,
    // Only to stop a hang: no test depends on speed.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    reporters: ['default', 'json'],
    outputFile: 'test-results/unit.json',
  },
})
