import { reachOf } from '@fliperama/classroom'
import { playHref, saveAs } from '@fliperama/hosts'
import { Button } from '@fliperama/ui'
import { type ReactNode, useState } from 'react'
import { Card, Caution, CopyRow, Field, Hint, Row, useTask } from '../parts/index.ts'
import { useLinkedSets, withSets } from '../sets/sharing.tsx'
import { text as setsText } from '../sets/text.ts'
import { useLinkAddress, useTeacherData } from '../teacher-data.ts'
import { GameChooser } from './game-chooser.tsx'
import { frameSnippet } from './markup.ts'
import { type Plan, queryIn, queryOf } from './plan.ts'
import css from './portal.module.css'
import { joined } from './query.ts'
import { LONGEST_TITLE, scormPackage } from './scorm-package.ts'
import { text } from './text.ts'

/** The activity as a SCORM package, and as a frame for any page. */
export function ForPortal({ plan, ...props }: { title: string; plan: Plan }): ReactNode {
  const [training, setTraining] = useState<Pick<Plan, 'game' | 'mode'>>(plan)
  const { game, mode } = plan.anyGame ? training : plan
  const { singleFile } = useTeacherData()
  const address = useLinkAddress()
  const linked = useLinkedSets(plan.sets)
  const [typed, setTyped] = useState<string>()
  const { run, busy, outcome } = useTask()
  const title = typed?.trim() || props.title
  // A portal is on https, where browsers show no frame that is not.
  const isPublic = address.startsWith('https:') && reachOf(address) !== 'here'
  function queryAt(place?: Plan['place']): string {
    const placed = { ...plan, place, anyGame: false }
    return plan.anyGame ? queryIn(mode, placed) : queryOf(placed)
  }
  // A portal has its own way to tell who is playing, so there are no turns.
  const framed = queryAt(plan.place === 'home' ? 'home' : undefined)
  const link = address + playHref(game.id, joined(framed, 'embed=true', linked.query))

  async function savePackage(): Promise<string> {
    const activity = { title, gameId: game.id, href: playHref(game.id, queryAt()) }
    const zip = scormPackage(activity, await withSets(await singleFile(), plan.sets))
    return text.packageSaved(saveAs(text.packageTitle(title), 'zip', zip))
  }

  return (
    <Card title={text.portal} data-only="screen" className={css.card}>
      {plan.anyGame && (
        <>
          <Hint>{text.portalNeedsGame}</Hint>
          <GameChooser label={text.portalGame} gameId={game.id} onChoose={setTraining} />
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
      <Hint>{text.grade(plan.sheet?.grade?.(plan.settings))}</Hint>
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
      {linked.files.length > 0 && <Caution>{setsText.notEmbedded}</Caution>}
      {!isPublic && <Caution>{text.embedNeedsSite}</Caution>}
    </Card>
  )
}
