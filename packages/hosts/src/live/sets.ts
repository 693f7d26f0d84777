import { setIdsIn } from '@fliperama/curriculum/sets'
import { ask, clientOf } from '../client.ts'
import { receive } from '../sets/finding.ts'
import { fetchPanels } from '../sets/panels.ts'
import { device } from './seat.ts'

/** A set may have 20 MB, and a whole class downloads it at once. */
const TIMEOUT_MS = 5 * 60_000

/** Brings the lesson's sets from the server. */
export async function fetchSets(code: string, { skills }: { skills: string }): Promise<void> {
  const route = clientOf(device.token, TIMEOUT_MS).lessons[':code'].sets[':setId']
  fetchPanels()
  for (const setId of setIdsIn(skills))
    await receive(await ask(route.$get({ param: { code, setId } })))
}
