export const median = (values: number[]): number =>
  [...values].sort((one, other) => one - other)[values.length >> 1] ?? Number.NaN
