import { reachOf } from '@fliperama/classroom'
import { playHref, saveAs } from '@fliperama/hosts'
import { Button } from '@fliperama/ui'
import { type ReactNode, useState } from 'react'
import { Card, Caution, CopyRow, Field, Hint, Row, useTask } from '../parts/index.ts'
import { useLinkAddress, useTeacherData } from '../teacher-data.ts'
import { GameChooser } from './game-chooser.tsx'
import { frameSnippet } from './markup.ts'
import { type Plan, queryOf } from './plan.ts'
import css from './portal.module.css'
import { LONGEST_TITLE, scormPackage } from './scorm-package.ts'
import { text } from './text.ts'

interface Props {
  title: string
  plan: Plan
  onGame(gameId: string, query: string): void
}

/** The activity as a SCORM package, and as a frame for any page. */
export function ForPortal({ plan, onGame, ...props }: Props): ReactNode {
  const { game, sheet } = plan
  const { singleFile } = useTeacherData()
  const address = useLinkAddress()
  const [typed, setTyped] = useState<string>()
  const { run, busy, outcome } = useTask()
  const title = typed?.trim() || props.title
  // A portal is on https, where browsers show no frame that is not.
  const isPublic = address.startsWith('https:') && reachOf(address) !== 'here'
  const queryAt = (place?: Plan['place']): string => queryOf({ ...plan, place, anyGame: false })
  // A portal has its own way to tell who is playing, so there are no turns.
  const framed = [queryAt(plan.place === 'home' ? 'home' : undefined), 'embed=true']
  const link = address + playHref(game.id, framed.filter(Boolean).join('&'))

  async function savePackage(): Promise<string> {
    const activity = { title, gameId: game.id, href: playHref(game.id, queryAt()) }
    const zip = scormPackage(activity, await (await singleFile()).text())
    return text.packageSaved(saveAs(text.packageTitle(title), 'zip', zip))
  }

  return (
    <Card title={text.portal} data-only="screen" className={css.card}>
      {plan.anyGame && (
        <>
          <Hint>{text.portalNeedsGame}</Hint>
          <GameChooser plan={plan} label={text.portalGame} onChange={onGame} />
        </>
      )}
      <Field
        label={text.portalTitle}
        value={typed ?? props.title}
        placeholder={props.title}
        maxLength={LONGEST_TITLE}
        onChange={setTyped}
      />
      <Row>
        <Button
          look="main"
          icon="save"
          label={busy ? text.packing : text.forMoodle}
          onClick={() => run(savePackage)}
        />
      </Row>
      {outcome}
      <Hint>{text.grade(sheet?.grade?.(plan.settings))}</Hint>
      <Caution>
        <ul className={css.tips}>
          {text.moodleTips.map((tip) => (
            <li key={tip}>{tip}</li>
          ))}
        </ul>
      </Caution>
      <h3>{text.embed}</h3>
      <CopyRow label={text.snippet} link={frameSnippet(link, title)} action={text.copySnippet} />
      <Hint>{text.embedHint}</Hint>
      {!isPublic && <Caution>{text.embedNeedsSite}</Caution>}
    </Card>
  )
}
