const everyOne = ({ piles, counts }) =>
  (counts ?? piles.map((pile) => Number(pile.covered ?? pile.count))).flatMap((count) =>
    Array(count).fill(1),
  )

export const solvers = {
  counting: ({ figure }, option) => everyOne(figure.shows).length === Number(option),
}
