// A module of its own, so that the writer is downloaded only for an export.
export { spreadsheetOf } from '@fliperama/classroom/sets'
