import type { View } from '@fliperama/cabinet'
import { type StoredRecord, skillTitle, tallyOfTries, triesIn } from '@fliperama/classroom'
import type { Game } from '@fliperama/game-loop'
import { Button, useAddressQuery } from '@fliperama/ui'
import { type ReactNode, useState } from 'react'
import * as v from 'valibot'
import { usePlan } from '../activities/plan.ts'
import { gameOf } from '../games.ts'
import { hrefs } from '../hrefs.ts'
import { Card, Hint, TextLink } from '../parts/index.ts'
import { dateText } from '../text.ts'
import { EditResult } from './edit-result.tsx'
import css from './matches.module.css'
import type { Scope } from './scope.tsx'
import { Grid } from './table-card.tsx'
import { text } from './text.ts'

const FIRST_SHOWN = 10

/** A record may come from any file, so its settings are checked before a game's form reads them. */
function SettingsSummary({ game, result }: { game: Game<View>; result: StoredRecord }): ReactNode {
  const { plan } = usePlan(game, `mode=${result.mode}`)
  const checked = plan && v.safeParse(plan.rules.settings, result.settings)
  return checked?.success && plan?.form?.summary?.(checked.output as Record<string, unknown>)
}

/** The latest first. */
export function Matches({ scope: { report, games } }: { scope: Scope }): ReactNode {
  const { results } = report
  const query = useAddressQuery()
  const [shown, setShown] = useState(FIRST_SHOWN)
  const [editing, setEditing] = useState<StoredRecord>()
  const labels = new Map(report.lines.map(({ pupil, label }) => [pupil?.id ?? null, label]))
  const rows = results
    .slice(-shown)
    .reverse()
    .map((result) => {
      const { id, day, pupilId, activity, settings, score, grade, watchable } = result
      const game = gameOf(result.game)
      const mode = game?.modes.find((other) => other.id === result.mode)
      const [who = '', tries] = [labels.get(pupilId), triesIn(result)]
      const skills = new Set(
        tries.map(({ skill }) => skillTitle({ skill, game: result.game }, games)),
      )
      return [
        dateText(day),
        who,
        <div key={id} className={css.game}>
          {game?.title ?? result.game} <small>{mode?.title ?? result.mode}</small>
        </div>,
        tries.length > 0 && text.share(tallyOfTries(tries)),
        grade !== undefined && Math.round(grade),
        score ?? text.unfinished,
        <div key={id} className={css.activity}>
          {text.skillsOf([...skills])}{' '}
          <small>
            <b>{activity?.title}</b>{' '}
            {settings && game && mode?.loadForm && <SettingsSummary game={game} result={result} />}
          </small>
        </div>,
        watchable ? (
          <TextLink
            key={id}
            href={hrefs.match(id, query)}
            aria-label={text.watchOf(who, dateText(day))}
          >
            {text.watch}
          </TextLink>
        ) : (
          text.noRecording
        ),
        <div key={id} className={css.correct}>
          <Button
            label={text.correct}
            name={text.correctOf(who, dateText(day))}
            onClick={() => setEditing(result)}
          />
        </div>,
      ]
    })
  return (
    <Card title={text.matches} data-only="screen">
      <Grid
        label={text.matches}
        columns={text.matchColumns}
        numeric={[false, false, false, true, true, true, false, false, false]}
        rows={rows}
      />
      {shown < results.length && (
        <Button label={text.showMore} onClick={() => setShown(shown * 3)} />
      )}
      <Hint>{text.gradeNote}</Hint>
      {editing && <EditResult result={editing} onClose={() => setEditing(undefined)} />}
    </Card>
  )
}
