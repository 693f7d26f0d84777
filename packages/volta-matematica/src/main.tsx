import { startStandalone } from '@fliperama/cabinet'
import { game } from './index.ts'

startStandalone(game)
