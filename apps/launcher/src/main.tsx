import { startPage } from '@fliperama/cabinet'
import { hasServer, sendLeftovers, startHref } from '@fliperama/hosts'
import { HashRouter } from '@fliperama/ui'
import { App } from './app.tsx'
// It must hear of a newer version while a game is on screen too.
import './offline/updates.ts'

if (startHref && !location.hash) location.replace(startHref)

startPage(
  <HashRouter>
    <App />
  </HashRouter>,
)

// Matches left from a lesson go as soon as any page of its server is open.
if (hasServer) sendLeftovers().catch(console.error)
