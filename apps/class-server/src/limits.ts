const KB = 1024
const [MINUTE_MS, HOUR_MS] = [60_000, 3_600_000]

// docs/server.md lists these. A recording's own limits are in game-loop.

export const BODY_BYTES = {
  small: 8 * KB,
  answers: 32 * KB,
  recording: 2048 * KB,
  gradebook: 65_536 * KB,
}

/** Up to `burst` at once, and then one in each `everyMs`. */
export const RATES = {
  /** A class shares one address, so only what a stranger can guess at is counted by it. */
  wrongCodesByAddress: { burst: 300, everyMs: 2000 },
  passwordsByAddress: { burst: 100, everyMs: 1000 },
  /** This rate is by address too, so that guesses from a pupil's computer do not lock the teacher out. */
  guessesByLoginAndAddress: { burst: 5, everyMs: MINUTE_MS },
  guessesByLogin: { burst: 50, everyMs: MINUTE_MS },
  requestsByDevice: { burst: 200, everyMs: 200 },
  batchesByPupil: { burst: 30, everyMs: 5000 },
  /** For each set, since a device needs all of its lesson's before it can play. */
  setsByDevice: { burst: 30, everyMs: 5000 },
  answersByPupil: { burst: 100, everyMs: 200 },
  uploadsByPupil: { burst: 60, everyMs: 1000 },
}

export const LASTS_MS = {
  session: 12 * HOUR_MS,
  firstInvitation: 24 * HOUR_MS,
  invitation: 7 * 24 * HOUR_MS,
  /** A lesson that was forgotten must not go on showing names. */
  lesson: 12 * HOUR_MS,
  /** A poll ends before any proxy would cut it. This is also how soon a silent device is missed. */
  poll: 10_000,
  betweenPolls: 4000,
  replay: 30_000,
}

export const PASSWORD_LENGTH = { least: 8, most: 200 }
export const MATCHES_IN_A_BATCH = 100
export const UNREPLAYED_BY_PUPIL = 20
export const BODIES_BY_PUPIL = 4
export const POLLS_BY_DEVICE = 10
export const DEVICES_IN_A_LESSON = 600
export const SETS_IN_MEMORY = { count: 200, bytes: 65_536 * KB }
export const IDS_TO_FIND = 1000

/** Past either, a recording waits for the slow worker. */
export const QUICK = { bytes: 64 * KB, ticks: 10 * 3600 }
export const MOST_WAITING = { quick: 2000, slow: 50, passwords: 50 }
