import { newId, today, type View } from '@fliperama/cabinet'
import { games } from '@fliperama/catalog'
import { type Lesson, minutesForTurns, rollCall } from '@fliperama/classroom'
import { asksOnlyFacts } from '@fliperama/curriculum'
import { type Game, type Mode, Refusal } from '@fliperama/game-loop'
import { Button, replaceAddress, useAddressQuery } from '@fliperama/ui'
import { type ReactNode, useState } from 'react'
import { type Chosen, withMode } from '../activities/choices.ts'
import { queryOf, usePlan } from '../activities/plan.ts'
import { joined, partOf, SUBJECT } from '../activities/query.ts'
import { SettingsChooser } from '../activities/settings-chooser.tsx'
import { TeachingSheet } from '../activities/teaching-sheet.tsx'
import { choiceOf } from '../activities/training.ts'
import type { ClassProps } from '../classes/class-frame.tsx'
import { FirstClass } from '../classes/new-class.tsx'
import { Frame } from '../frame.tsx'
import { hrefs, useParameters } from '../hrefs.ts'
import {
  Card,
  ClassSelect,
  Halves,
  Hint,
  Row,
  Segments,
  Stack,
  Tick,
  TickColumns,
  useTask,
  Waiting,
} from '../parts/index.ts'
import { useRealClasses, useTeacherData } from '../teacher-data.ts'
import { text } from './text.ts'

/** A turn has time for about two questions that take thought, and some of them are missed. */
const SLOW_GOAL_PER_TURN = 1.5

interface Offer {
  game: Game<View>
  mode: Mode
  kind: Lesson['kind']
}

const OFFERS = games.flatMap((game) =>
  game.modes.flatMap((mode): Offer[] => (mode.lesson ? [{ game, mode, kind: mode.lesson }] : [])),
)

interface AttendanceProps extends ClassProps {
  absent: string[]
  onChange(pupilId: string, present: boolean): void
}

function Attendance({ schoolClass: { id, pupils }, absent, onChange }: AttendanceProps): ReactNode {
  const present = pupils.filter((pupil) => !absent.includes(pupil.id)).length
  return (
    <Card title={text.attendance}>
      <Hint>
        {pupils.length > 0 ? text.present(present, minutesForTurns(present)) : text.needsPupils}
      </Hint>
      {pupils.length === 0 && <Button label={text.addPupils} href={hrefs.pupils(id)} />}
      <TickColumns>
        {rollCall(pupils).map((pupil) => (
          <Tick
            key={pupil.id}
            label={pupil.label}
            checked={!absent.includes(pupil.id)}
            onChange={(here) => onChange(pupil.id, here)}
          />
        ))}
      </TickColumns>
    </Card>
  )
}

function UnderWay({ schoolClass, lesson }: ClassProps & { lesson: Lesson }): ReactNode {
  const { change } = useTeacherData()
  const { run, outcome } = useTask()
  const classId = schoolClass.id
  const title =
    OFFERS.find(({ game, kind }) => game.id === lesson.game && kind === lesson.kind)?.mode.title ??
    lesson.game
  const attend = (pupilId: string, present: boolean): void =>
    run(() => change({ type: 'attend', classId, pupilId, present }))
  return (
    <Halves>
      <Card title={text.underWay}>
        <p>{text.since(title, lesson.day)}</p>
        <Row>
          <Button look="main" icon="play" label={text.resume} href={hrefs.lesson(classId)} />
          <Button
            label={text.end}
            onClick={() => run(() => change({ type: 'setLesson', classId }))}
          />
          <Button label={text.seeReport} href={hrefs.report(classId, { game: lesson.game })} />
        </Row>
        {outcome}
      </Card>
      {lesson.kind === 'turns' && (
        <Attendance schoolClass={schoolClass} absent={lesson.absent} onChange={attend} />
      )}
    </Halves>
  )
}

interface NewLessonProps extends ClassProps {
  first: Offer
  /** What to ask, from an activity's page. */
  subject: string
}

function NewLesson({ schoolClass, first, subject }: NewLessonProps): ReactNode {
  const { change } = useTeacherData()
  const { run, outcome } = useTask()
  const [{ offer, query }, setChoice] = useState({
    offer: first,
    query: joined(`mode=${first.mode.id}`, subject),
  })
  const [absent, setAbsent] = useState<string[]>([])
  const [chosen] = useState<Chosen>(() => new Map())
  const { game, kind } = offer
  const { plan, error } = usePlan(game, query)
  const attend = (id: string, present: boolean): void =>
    setAbsent(present ? absent.filter((other) => other !== id) : [...absent, id])

  async function start(): Promise<void> {
    const { id: classId, pupils } = schoolClass
    if (kind === 'turns' && pupils.every(({ id }) => absent.includes(id)))
      throw new Refusal(pupils.length > 0 ? text.nobodyPresent : text.needsPupils)
    const choice = plan && choiceOf(plan)
    const isSlow = kind === 'turns' && choice && !asksOnlyFacts(choice)
    await change({
      type: 'setLesson',
      classId,
      lesson: {
        id: newId(),
        kind,
        game: game.id,
        query,
        day: today(),
        absent,
        rounds: 1,
        goalPerTurn: isSlow ? SLOW_GOAL_PER_TURN : undefined,
      },
    })
    location.assign(hrefs.lesson(classId))
  }

  function choose(next: Offer): void {
    const kept = plan && next.game === game && queryOf(withMode(plan, next.mode, chosen))
    setChoice({ offer: next, query: kept || `mode=${next.mode.id}` })
  }

  const offers = OFFERS.map((other) => ({
    label: other.mode.title,
    chosen: other === offer,
    choose: () => choose(other),
  }))
  return (
    <Halves>
      <Stack>
        <Card title={text.choose}>
          <Segments label={text.kind} choices={offers} />
          <p>{text.kinds[kind]}</p>
          <Hint>{text.oneGame(game.title)}</Hint>
          {plan ? (
            <SettingsChooser
              plan={plan}
              onChange={(next) => setChoice({ offer, query: queryOf(next) })}
            />
          ) : (
            <Waiting error={error} />
          )}
          {plan && <Button look="main" icon="play" label={text.start} onClick={() => run(start)} />}
          {outcome}
        </Card>
        {kind === 'turns' && (
          <Attendance schoolClass={schoolClass} absent={absent} onChange={attend} />
        )}
      </Stack>
      {plan && <TeachingSheet plan={plan} />}
    </Halves>
  )
}

export function LessonSetup(): ReactNode {
  const classes = useRealClasses()
  const { class: named } = useParameters()
  const schoolClass = classes.find(({ id }) => id === named) ?? classes[0]
  const subject = partOf(useAddressQuery(), SUBJECT)
  const [first] = OFFERS
  return (
    <Frame title={text.title} lead={text.lead} section="projector">
      {schoolClass ? (
        <>
          <Row>
            <ClassSelect
              value={schoolClass.id}
              onChange={(id) => replaceAddress(hrefs.projector(id, subject))}
            />
          </Row>
          {schoolClass.lesson ? (
            <UnderWay schoolClass={schoolClass} lesson={schoolClass.lesson} />
          ) : (
            first && (
              <NewLesson
                key={schoolClass.id}
                schoolClass={schoolClass}
                first={first}
                subject={subject}
              />
            )
          )}
        </>
      ) : (
        <FirstClass why={text.needsClass} />
      )}
    </Frame>
  )
}
