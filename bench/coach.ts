console.log('The coach. This is a simulation under made-up models, not a result with children.')

await import('./coach/skills.ts')
await import('./coach/tables.ts')
await import('./coach/speed.ts')

export {}
