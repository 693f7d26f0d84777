import { startPage } from '@fliperama/cabinet'
import { App } from './app.tsx'

startPage(<App />)
