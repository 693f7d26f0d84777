import { createElement } from 'react'
import { createRoot } from 'react-dom/client'

/** Shows the button that the bench waits for, as a game's start panel does. */
export function ready() {
  document.body.style.margin = '0'
  createRoot(document.getElementById('root')).render(
    createElement('button', { type: 'button', style: { position: 'fixed' } }, 'Começar'),
  )
}
