import { PreferencesButton, useDevice } from '@fliperama/cabinet'
import { games } from '@fliperama/catalog'
import { hasServer, joinHref, TEACHER_HREF, usePage } from '@fliperama/hosts'
import { Button, Icon, logo } from '@fliperama/ui'
import type { ReactNode } from 'react'
import { GameCard } from './game-card.tsx'
import css from './menu.module.css'
import { MyTraining } from './my-training.tsx'
import { Download } from './offline/download.tsx'
import { useOfflineCopy } from './offline/updates.ts'
import { OpenRecording } from './open-recording.tsx'
import { text } from './text.ts'

export function Menu(): ReactNode {
  const saving = useDevice((device) => device.saving)
  const activityHref = usePage((page) => page.activityHref)
  const offline = useOfflineCopy()
  return (
    <main className={css.menu}>
      <div className={css.top}>
        <header>
          <img src={logo} alt="" width={64} height={64} />
          <h1>
            <span>{text.nameStart}</span> {text.nameEnd}
          </h1>
          <p>{text.invitation}</p>
        </header>
        <MyTraining />
      </div>
      {hasServer && (
        <a className={`button big ${css.teacher}`} href={joinHref()}>
          {text.join}
        </a>
      )}
      {activityHref && <Button look="big" label={text.backToActivity} href={activityHref} />}
      <div className={css.cards}>
        {games.map((game) => (
          <GameCard key={game.id} game={game} />
        ))}
      </div>
      <footer>
        <a className={`button ${css.teacher}`} href={TEACHER_HREF}>
          <Icon name="school" />
          {text.teacher}
        </a>
        <PreferencesButton />
        <OpenRecording />
        <Download />
        <p className="small">
          <span>{saving ? text.bestsStayHere : text.notSaving}</span>{' '}
          {offline && <span className={css.offline}>{text.offline}</span>}
        </p>
      </footer>
    </main>
  )
}
