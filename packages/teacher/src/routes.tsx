import { classNow } from '@fliperama/classroom'
import { isSetId } from '@fliperama/curriculum'
import { Button } from '@fliperama/ui'
import type { ComponentType, ReactNode } from 'react'
import { Route, Switch } from 'wouter'
import { AccountLock } from './account/account-lock.tsx'
import { text as accountText } from './account/text.ts'
import { Activity } from './activities/activity.tsx'
import { ActivityList } from './activities/activity-list.tsx'
import { type GamePageProps, Trial } from './activities/trial.tsx'
import type { ClassProps } from './classes/class-frame.tsx'
import { Classes } from './classes/classes.tsx'
import { Pupils } from './classes/pupils.tsx'
import { Data } from './data/data.tsx'
import { PinLock } from './data/pin-lock.tsx'
import { Frame } from './frame.tsx'
import { gameOf } from './games.ts'
import { hrefs } from './hrefs.ts'
import { BigScreen } from './live/big-screen.tsx'
import { Live } from './live/live.tsx'
import { Lesson } from './projector/lesson.tsx'
import { LessonSetup } from './projector/setup.tsx'
import { Receive } from './receive/receive.tsx'
import { NextLesson } from './report/next-lesson.tsx'
import { ReportPage } from './report/report-page.tsx'
import { SetSheet } from './report/set-sheet.tsx'
import { Watch } from './report/watch.tsx'
import { Worksheets } from './report/worksheets.tsx'
import { SetPage } from './sets/set-page.tsx'
import { SetsPage } from './sets/sets-page.tsx'
import { useTeacherData } from './teacher-data.ts'
import { text } from './text.ts'

type PageOfId = (params: { id: string }) => ReactNode

const NotFound = (): ReactNode => (
  <Frame title={text.notFound}>
    <p>{text.notFoundWhy}</p>
    <Button look="main" label={text.nav.classes} href={hrefs.classes} />
  </Frame>
)

const NeedsAccount = (): ReactNode => (
  <Frame title={text.nav.live}>
    <p>{accountText.liveNeedsAccount}</p>
  </Frame>
)

function LockedRoutes(): ReactNode {
  const { classes, account } = useTeacherData()
  const ofGame =
    (Page: ComponentType<GamePageProps>): PageOfId =>
    ({ id }) => {
      const game = gameOf(id)
      return game ? <Page key={id} game={game} /> : <NotFound />
    }
  const ofClass =
    (Page: ComponentType<ClassProps>): PageOfId =>
    ({ id }) => {
      const schoolClass = classNow(classes, id)
      return schoolClass ? <Page key={schoolClass.id} schoolClass={schoolClass} /> : <NotFound />
    }
  return (
    <Switch>
      <Route path="/professor" component={ActivityList} />
      <Route path="/professor/atividade/:id">{ofGame(Activity)}</Route>
      <Route path="/professor/testar/:id">{ofGame(Trial)}</Route>
      <Route path="/professor/perguntas" component={SetsPage} />
      <Route path="/professor/perguntas/:id">
        {({ id }) => (isSetId(id) ? <SetPage key={id} setId={id} /> : <NotFound />)}
      </Route>
      <Route path="/professor/perguntas/:id/folha">
        {({ id }) => (isSetId(id) ? <SetSheet key={id} setId={id} /> : <NotFound />)}
      </Route>
      <Route path="/professor/projetor" component={LessonSetup} />
      <Route path="/professor/ao-vivo" component={account ? Live : NeedsAccount} />
      {account && <Route path="/professor/telao/:id">{ofClass(BigScreen)}</Route>}
      <Route path="/professor/turmas" component={Classes} />
      <Route path="/professor/turma/:id">{ofClass(ReportPage)}</Route>
      <Route path="/professor/turma/:id/grupos">{ofClass(NextLesson)}</Route>
      <Route path="/professor/turma/:id/folhas">{ofClass(Worksheets)}</Route>
      <Route path="/professor/turma/:id/alunos">{ofClass(Pupils)}</Route>
      <Route path="/professor/partida/:id">{({ id }) => <Watch key={id} resultId={id} />}</Route>
      <Route path="/professor/receber" component={Receive} />
      <Route path="/professor/dados" component={Data} />
      <Route component={NotFound} />
    </Switch>
  )
}

/** Pupils are at the keyboard in a lesson, so it is outside the locks, and entering it locks the rest. */
export const Routes = (): ReactNode => (
  <Switch>
    <Route path="/professor/aula/:id">{({ id }) => <Lesson key={id} classId={id} />}</Route>
    <Route>
      <AccountLock>
        <PinLock>
          <LockedRoutes />
        </PinLock>
      </AccountLock>
    </Route>
  </Switch>
)
