export { bestScoreHost, keepBest, receiptFor } from './best-score-host.ts'
export * from './deprecated.ts'
export { bestScoresOf, scoreKey, updateDevice, useDevice } from './device.ts'
export type { Gpu } from './graphics/gpu.ts'
export { arcadeFont, createBrush, loadFont, prefersStillness } from './graphics/paint.ts'
export type { Detail, Scene } from './graphics/scene.ts'
export { useSession } from './hooks.ts'
export type { Host, Result } from './host.ts'
export { type Held, useHeld } from './input/held.ts'
export { HoldButton } from './input/hold-button.tsx'
export { useKeys } from './input/keys.ts'
export { DOUBLE_PRESS_MS, spotOf, usePress } from './input/press.ts'
export {
  activityIdOf,
  type Link,
  loadForm,
  openModes,
  readMode,
  readSeed,
  readSettings,
  readView,
  setupFor,
  variantOf,
} from './link.ts'
export { localStamp, today } from './local-time.ts'
export { newId } from './new-id.ts'
export { startPage, startStandalone } from './page.tsx'
export type { SessionControls } from './session/session.ts'
export { type Drone, type Note, tune } from './sound/voice.ts'
export { isSavedLocally, localKeys, readLocal, writeLocal } from './storage.ts'
export { Cabinet, type CabinetProps } from './ui/cabinet.tsx'
export { EndDialog } from './ui/end-panel.tsx'
export { SettingsForm } from './ui/lazy.ts'
export type { BetweenProps, PlayerProps, SendProps } from './ui/panel.tsx'
export { PreferencesButton } from './ui/preferences-button.tsx'
export { Sketch, Stage } from './ui/stage.tsx'
export { ToolButton } from './ui/toolbar.tsx'
export { type Help, isRunning, type ScreenProps, type Session, type View } from './view.ts'
