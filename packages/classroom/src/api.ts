import type { QuestionSet } from '@fliperama/curriculum'
import type { MatchRecord, Recording } from '@fliperama/game-loop'
import type { Change } from './change-schema.ts'
import type { Board } from './live/board.ts'
import type { Batch, DeviceView, LessonChange, LessonStart } from './live/protocol.ts'
import type { StoredRecord } from './records.ts'
import type { SavedSet, SetChange, SetSummary } from './saved-set.ts'
import type { FiledRecord, SchoolClass, TeacherSettings } from './schemas.ts'

// The class server's routes under `/api`, in the shape of Hono's schemas. The screens' client takes its
// types from here, and the server's routes are checked against it. See docs/server-api.md.

type Nothing = Record<never, never>
type Route<Reply = Nothing, Input = Nothing> = {
  input: Input
  output: Reply
  outputFormat: 'json'
  status: 200
}
type Json<Body = Nothing> = { json: Body }
type Param<Name extends string> = { param: Record<Name, string> }
/** With `seen`, the answer waits until the view is no longer the one with that tag. */
type Poll<View, Input, Query = Nothing> = Route<
  { tag: string; view: View },
  Input & { query: Query & { seen: string } }
>

type Login = { login: string; password: string }
type Classes = { desk: TeacherSettings; classes: SchoolClass[] }
type OfClass = Param<'classId'>
type OfSeat = Param<'code' | 'pupilId'>

export type ApiSchema = {
  '/session': {
    $get: Route<{ login: string; addresses: string[] } | { hasAccounts: boolean }>
    $post: Route<{ login: string }, Json<Login>>
    $delete: Route
  }
  '/teachers': { $post: Route<{ login: string }, Json<Login & { invitation: string }>> }
  '/invitations': { $post: Route<{ invitation: string }, Json> }
  '/invitations/check': { $post: Route<Nothing, Json<{ invitation: string }>> }
  '/password': { $put: Route<{ login: string }, Json<{ current: string; password: string }>> }

  '/gradebook': { $get: Route<Classes> }
  '/gradebook/changes': { $post: Route<Nothing, Json<Change[]>> }
  '/gradebook/find': { $post: Route<StoredRecord[], Json<string[]>> }
  '/gradebook/backup': { $get: Route<FiledRecord[], { query: { after: string } }> }
  '/gradebook/restore': {
    $post: Route<{ added: number }, Json<Classes & { results: FiledRecord[]; sets?: SavedSet[] }>>
  }
  '/classes/:classId/results': { $get: Route<StoredRecord[], OfClass> }
  '/recordings/:resultId': { $get: Route<{ packed: string }, Param<'resultId'>> }

  '/sets': { $get: Route<SetSummary[]> }
  '/sets/:setId': { $get: Route<SavedSet, Param<'setId'>>; $delete: Route<Nothing, Param<'setId'>> }
  '/sets/changes': { $post: Route<SetSummary, Json<SetChange>> }

  '/lessons': { $get: Route<string[]> }
  '/classes/:classId/lesson': {
    $get: Poll<Board | null, OfClass>
    $put: Route<{ code?: string }, OfClass & Json<LessonStart>>
    $patch: Route<Nothing, OfClass & Json<LessonChange>>
    $delete: Route<Nothing, OfClass>
  }
  '/classes/:classId/lesson/seats/:pupilId': {
    $delete: Route<Nothing, Param<'classId' | 'pupilId'>>
  }

  '/lessons/:code': { $get: Poll<DeviceView, Param<'code'>, { names?: string; playing?: string }> }
  '/lessons/:code/sets/:setId': { $get: Route<QuestionSet, Param<'code' | 'setId'>> }
  '/lessons/:code/seats/:pupilId': { $put: Route<Nothing, OfSeat>; $delete: Route<Nothing, OfSeat> }
  '/lessons/:code/seats/:pupilId/batches': { $post: Route<Batch, OfSeat & Json> }
  '/matches/:matchId': {
    $put: Route<{ id: string; score: number | null }, Param<'matchId'> & Json<Recording>>
  }
  '/matches/:matchId/answers': {
    $put: Route<Nothing, Param<'matchId'> & Json<Pick<MatchRecord, 'answers' | 'grade'>>>
  }
}
