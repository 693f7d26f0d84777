/** The panels that only a teacher's questions use. The network may be gone by the time that one is shown. */
export const fetchPanels = (): Promise<void> =>
  import('@fliperama/cabinet/questions').then((part) => part.fetchOwnWays()).catch(() => {})
