export const solvers = {}
