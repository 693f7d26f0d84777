/** Index is the level. Trecos that clean the water cost points; those that pollute it earn them. */
export const POINTS_BY_LEVEL = [-4000, -2000, -1000, 1000, 2000] as const
export const FLOOR_LEVEL = POINTS_BY_LEVEL.length

export const POOL_SIDE_LEMBAS = 1
export const TRECOS_PER_LEVEL = 4
export const TRECO_SIDE_LEMBAS = 0.1
export const TRECO_MAX_LEMBAS_PER_SECOND = 0.25
export const BOMB_SIDE_LEMBAS = 0.04
export const BOMB_LEVELS_PER_SECOND = 1
export const DYING_TICKS = 60
export const STEP_TICKS = 6
