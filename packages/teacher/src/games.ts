import type { View } from '@fliperama/cabinet'
import { games } from '@fliperama/catalog'
import type { Game } from '@fliperama/game-loop'

export const FIRST_GAME = games[0] as Game<View>

/** An id from an address or a file may name no game. */
export const gameOf = (id?: string): Game<View> | undefined => games.find((game) => game.id === id)

export const hasTreino = ({ modes }: Game<View>): boolean => modes.some((mode) => mode.takesSkills)
