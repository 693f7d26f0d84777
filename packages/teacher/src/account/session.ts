import { readLocal, writeLocal } from '@fliperama/cabinet'
import { games } from '@fliperama/catalog'
import { createGradebook, type Gradebook } from '@fliperama/classroom'
import { forgetSets } from '@fliperama/curriculum/sets'
import { defineFormat, type Teaching } from '@fliperama/game-loop'
import {
  type Api,
  api,
  ask,
  collectLinked,
  hasServer,
  openGradebook,
  teacherClient,
} from '@fliperama/hosts'
import { replaceAddress } from '@fliperama/ui'
import * as v from 'valibot'
import { hrefs, namesOwnData } from '../hrefs.ts'
import { reloadSession } from '../queries.ts'
import { serverGradebook } from './server-gradebook.ts'

const KEY = 'fliperama.desk'
const preference = defineFormat(v.object({ local: v.boolean() }))

export interface Account {
  login: string
  addresses: string[]
  /** The server's routes, for this teacher alone. */
  api: Api
}

/** Where the teacher's data is kept. */
interface Storage {
  gradebook: Gradebook
  /** False when it will all be forgotten with the page. */
  saving: boolean
  /** Present when the teacher is signed in to a class server, which then keeps the gradebook. */
  account?: Account
  serverHasAccounts?: boolean
}

export interface Session extends Storage {
  /** By game id. */
  teachings: Map<string, Teaching | undefined>
}

/** The server wants the teacher to sign in, or did not answer, which gives the error. */
interface SignedOut {
  gradebook?: undefined
  error?: Error
}

/** Opens whoever's data the browser is set to now. It would not have the class that was on the screen. */
export async function switchSession(): Promise<void> {
  await reloadSession()
  if (namesOwnData(location.hash)) replaceAddress(hrefs.classes)
}

export const signOut = (): Promise<void> => ask(api.session.$delete()).then(switchSession)

/** A teacher may keep to this browser's data on a server too. */
export function preferBrowser(wanted: boolean): Promise<void> {
  writeLocal(KEY, preference, wanted ? { local: true } : undefined)
  return switchSession()
}

async function openBrowser(): Promise<Storage> {
  const { tables, setTables, saving } = await openGradebook()
  return { gradebook: createGradebook(tables, setTables), saving }
}

async function openStorage(): Promise<Storage | SignedOut> {
  if (!hasServer) return openBrowser()
  const local = readLocal(KEY, preference)?.local
  const reply = await ask(api.session.$get()).catch((error: Error) => error)
  if (reply instanceof Error) return local ? openBrowser() : { error: reply }
  if ('login' in reply) {
    const account = { ...reply, api: teacherClient(reply.login) }
    return { gradebook: serverGradebook(reply.login), saving: true, account }
  }
  if (reply.hasAccounts && !local) return {}
  return { ...(await openBrowser()), serverHasAccounts: reply.hasAccounts }
}

export async function openSession(): Promise<Session | SignedOut> {
  // They may be the last teacher's.
  forgetSets()
  const loading = games.map(async (game) => [game.id, await game.loadTeaching?.()] as const)
  const [storage, teachings] = await Promise.all([openStorage(), Promise.all(loading)])
  if (!storage.gradebook) return storage
  // A full disk must not keep the teacher from the backup button.
  await collectLinked(storage.gradebook).catch(console.error)
  return { ...storage, teachings: new Map(teachings) }
}
