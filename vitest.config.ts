import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['{apps,packages}/*/{src,firmware}/**/*.test.ts', 'scripts/*.test.ts'],
    // Only to stop a hang: no test depends on speed.
    testTimeout: 120_000,
    reporters: ['default', 'json'],
    outputFile: 'test-results/unit.json',
  },
})
