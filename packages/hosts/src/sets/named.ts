/** Whether settings name a teacher's set. It is told here, so that other matches download nothing of sets. */
export const namesSets = (settings: unknown): settings is { skills: string } =>
  /\bset-\w{6}/i.test(String((settings as { skills?: unknown } | undefined)?.skills))
