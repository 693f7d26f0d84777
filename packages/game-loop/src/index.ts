export { type AnswerRow, answerRow, fromRow, toRow } from './answer-row.ts'
export {
  type Ask,
  type Asking,
  type AskingAction,
  type AskingRules,
  answerTo,
  askingActions,
  type Room,
  THEN,
} from './asking.ts'
export { type Form, type FormRow, rowsOf } from './form.ts'
export { defineFormat, type Format, parseJson, type Reading } from './format.ts'
export { type Game, type Mode, rulesByVersion } from './game.ts'
export {
  createLoop,
  type Frame,
  interpolate,
  type Loop,
  MAX_CATCH_UP_MS,
  type PauseReason,
} from './loop.ts'
export { createMatch, type Match, type Setup } from './match.ts'
export { createRandom, MAX_SEED, type Random } from './random.ts'
export { idSchema, type MatchRecord, matchRecordSchema, recordOf } from './record.ts'
export {
  checkRecordingSize,
  isRecording,
  parseRecording,
  type Recording,
  recordingSchema,
  serializeRecording,
} from './recording.ts'
export { Refusal } from './refusal.ts'
export { createPlayback, openRecording, replay, resume } from './replay.ts'
export type {
  Answer,
  AnswerEvent,
  GameEvent,
  Learning,
  Memory,
  Outcome,
  Practice,
  Rules,
  Start,
  Turn,
} from './rules.ts'
export { rightAtFirstTry, TICKS_PER_SECOND } from './rules.ts'
export { type Field, type SettingsOf, settingsSchema } from './settings.ts'
export type {
  Asked,
  Bot,
  Explanation,
  Player,
  ReadyActivity,
  Subject,
  Teaching,
  TeachingSheet,
  Topic,
  Worksheet,
} from './teaching.ts'
