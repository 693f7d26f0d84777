export {
  type Api,
  api,
  ask,
  HttpError,
  retryDelayMs,
  teacherClient,
  Unreachable,
} from './client.ts'
export { DeviceCabinet } from './device/device-cabinet.tsx'
export * from './hrefs.ts'
export { clearLab, type LabData, labData, saveLabData } from './lab/clearing.ts'
export { Join, sendLeftovers } from './live/lazy.ts'
export { TEAMS } from './live/text.ts'
export { hasServer, scormHref, startHref, usePage } from './page.ts'
export { Play } from './play.tsx'
export { type LessonRun, openLesson, unfinishedOn } from './projector/projector-host.ts'
export { saveAs } from './save-as.ts'
export { WithSets } from './sets/with-sets.tsx'
export { openGradebook } from './storage/gradebook.ts'
export { collectLinked, forgetHere, resultsHere } from './this-computer.ts'
