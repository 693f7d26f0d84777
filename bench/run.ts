const BENCHES = {
  school: () => import('./school.ts'),
  backup: () => import('./backup.ts'),
  device: () => import('./device.ts'),
  heap: () => import('./heap.ts'),
  questions: () => import('./questions.ts'),
  replay: () => import('./replay.ts'),
  report: () => import('./report.ts'),
  server: () => import('./server.ts'),
  sets: () => import('./sets.ts'),
  trecos: () => import('./trecos.ts'),
  coach: () => import('./coach.ts'),
  // Its earlier name. A module runs only once.
  treino: () => import('./coach.ts'),
}

const asked = process.argv.slice(2)
const unknown = asked.find((name) => !Object.keys(BENCHES).includes(name))
if (unknown) {
  console.error(`There is no bench "${unknown}". Choose from: ${Object.keys(BENCHES).join(', ')}.`)
  process.exit(1)
}

for (const [name, run] of Object.entries(BENCHES)) {
  if (asked.length === 0 || asked.includes(name)) await run()
}

export {}
