import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['{apps,packages}/*/{src,firmware}/**/*.test.ts', 'scripts/*.test.ts'],
    // The default leaves a core idle, which on two cores is half of them.
    maxWorkers: '100%',
    // Only to stop a hang: no test depends on speed.
    testTimeout: 120_000,
    reporters: ['default', 'json'],
    outputFile: 'test-results/unit.json',
  },
})
