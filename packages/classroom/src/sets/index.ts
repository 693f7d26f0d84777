// An entry apart, so that only the screen that reads or exports a set downloads this.

export type { Embedded, QuestionReading, ReadQuestion } from './found.ts'
export { checkQuestionFileSize, readQuestions } from './read.ts'
export { spreadsheetOf } from './spreadsheet.ts'
