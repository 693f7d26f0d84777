import type { Game, Mode } from '@fliperama/game-loop'

export const MENU_HREF = '#/'
export const RECORDING_HREF = '#/gravacao'
export const TEACHER_HREF = '#/professor'
export const joinHref = (code = ''): string => `#/entrar${code && `/${code}`}`
export const playHref = (gameId: string, query = ''): string =>
  `#/jogar/${gameId}${query && `?${query}`}`

/** A Treino whose game the pupil chooses. The query is a game's, without its `mode`. */
export const gameChoiceHref = (query: string): string => `#/treino${query && `?${query}`}`

/** The games in which a pupil can play any skills, each with that mode. */
export const trainingIn = <View>(games: Game<View>[]): { game: Game<View>; mode: Mode<View> }[] =>
  games.flatMap((game) => {
    const mode = game.modes.find(({ takesSkills, lesson }) => takesSkills && !lesson)
    return mode ? { game, mode } : []
  })

/** The single file, which takes the same addresses. */
export const FILE_NAME = 'fliperama.html'
