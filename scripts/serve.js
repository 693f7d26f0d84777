import { join } from 'node:path'
import { preview } from 'vite'
import { ROOT } from './shell.js'

/**
 * Serves the built launcher on loopback. Port 0 takes any free one.
 * @param {number} port
 * @param {string} [base] The sub-path under which to serve it.
 * @param {string} [outDir] Another copy of the build.
 */
export async function serve(port, base = '/', outDir = 'dist') {
  const server = await preview({
    configFile: join(ROOT, 'vite.config.ts'),
    root: join(ROOT, 'apps', 'launcher'),
    logLevel: 'silent',
    base,
    build: { outDir },
    preview: { port },
  })
  const address = /** @type {import('node:net').AddressInfo} */ (server.httpServer.address())
  return { url: `http://127.0.0.1:${address.port}${base}`, close: () => server.close() }
}
