import { today } from '@fliperama/cabinet'
import { games } from '@fliperama/catalog'
import { EXAMPLE_CLASS, EXAMPLE_ID, type FiledRecord, playExample } from '@fliperama/classroom'
import { Button } from '@fliperama/ui'
import { type ReactNode, useState } from 'react'
import { hrefs } from '../hrefs.ts'
import { Banner, Card, useTask } from '../parts/index.ts'
import { reloadGradebook } from '../queries.ts'
import { useTeacherData } from '../teacher-data.ts'
import { text } from './text.ts'

export function MakeExample(): ReactNode {
  const { gradebook } = useTeacherData()
  const { run, busy, outcome } = useTask()
  const [done, setDone] = useState(0)
  const { pupils } = EXAMPLE_CLASS

  async function make(): Promise<void> {
    const startedAt = location.hash
    const results: FiledRecord[] = []
    for (const index of pupils.keys()) {
      setDone(index)
      // Lets the page draw the count.
      await new Promise((resolve) => setTimeout(resolve))
      results.push(...(await playExample(index, games, today())))
    }
    await gradebook.restore({ desk: {}, classes: [EXAMPLE_CLASS], results })
    await reloadGradebook()
    // Unless the teacher has gone on to something else.
    if (location.hash === startedAt) location.hash = hrefs.report(EXAMPLE_ID)
  }

  return (
    <Card title={text.example}>
      <p>{text.exampleHow}</p>
      <Button
        icon="play"
        label={busy ? text.playing(done, pupils.length) : text.makeExample}
        onClick={() => run(make)}
      />
      {outcome}
    </Card>
  )
}

export function ExampleNotice(): ReactNode {
  const { change } = useTeacherData()
  const { run, outcome } = useTask()
  function remove(): Promise<void> {
    location.hash = hrefs.classes
    return change({ type: 'eraseClass', classId: EXAMPLE_ID })
  }
  return (
    <Banner tone="caution">
      <p>{text.isExample}</p>
      <Button label={text.removeExample} onClick={() => run(remove)} />
      {outcome}
    </Banner>
  )
}
