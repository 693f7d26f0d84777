import { type ReactNode, useState } from 'react'
import { useSession } from '../hooks.ts'
import { variantOf, withMode, withSettings } from '../link.ts'
import { text } from '../text.ts'
import { Dialog } from './dialog.tsx'
import { Icon } from './icon.tsx'
import { MainButton, type PanelProps } from './panel.tsx'
import { SettingsForm } from './settings-form.tsx'

interface ChoicesProps {
  label: string
  className: string
  choices: { label: string; chosen: boolean; choose(): void }[]
  children?: ReactNode
}

function Choices({ label, className, choices, children }: ChoicesProps): ReactNode {
  return (
    <fieldset className={className} aria-label={label}>
      {choices.map((choice) => (
        <button
          key={choice.label}
          type="button"
          aria-pressed={choice.chosen}
          onClick={choice.choose}
        >
          {choice.label}
        </button>
      ))}
      {children}
    </fieldset>
  )
}

/** Every choice here goes into the link, and comes back from it as a new match. */
export function StartPanel(props: PanelProps): ReactNode {
  const { game, mode, rules, view, session, query, onQuery, onChangePlayer } = props
  const name = useSession(session, ({ player }) => player?.name)
  const settings = useSession(session, (snapshot) => snapshot.settings as Record<string, unknown>)
  const [opened, setOpened] = useState<'form' | 'progress'>()
  const close = (): void => setOpened(undefined)
  const { form, progress } = view
  const apply = (chosen: unknown): void => onQuery(withSettings(query, rules, chosen))

  if (form && opened === 'form') {
    return (
      <SettingsForm form={form} rules={rules} settings={settings} onApply={apply} onClose={close} />
    )
  }

  if (progress && opened === 'progress') {
    return (
      <Dialog key="progress" label={progress.label} className="wide" onEscape={close}>
        <h2>{name ? `${progress.label} · ${name}` : progress.label}</h2>
        <progress.Panel session={session} />
        <div className="actions">
          <button type="button" className="button" data-focus onClick={close}>
            {text.back}
          </button>
        </div>
      </Dialog>
    )
  }

  const modes = game.modes.map((other, index) => ({
    label: other.title,
    chosen: other === mode,
    choose() {
      if (other !== mode) onQuery(withMode(query, rules, index > 0 ? other.id : undefined))
    },
  }))
  const presets = (form?.presets ?? []).map(({ label, values }) => ({
    label,
    chosen: variantOf(rules, values) === variantOf(rules, settings),
    choose: () => apply(values),
  }))

  return (
    <Dialog label={game.title} className="start-panel">
      <header>
        <h2>{game.title}</h2>
        {modes.length > 1 && <Choices label={text.modes} className="modes" choices={modes} />}
      </header>
      {view.intro}
      {name && (
        <div className="player-row">
          <button type="button" className="button quiet" onClick={onChangePlayer}>
            <Icon name="person" />
            {text.whoPlays} <strong>{name}</strong>
          </button>
          {progress && (
            <button type="button" className="button quiet" onClick={() => setOpened('progress')}>
              <Icon name="grid" />
              {progress.label}
            </button>
          )}
        </div>
      )}
      {form && (
        <Choices label={text.presets} className="presets" choices={presets}>
          <button
            type="button"
            data-custom={!presets.some(({ chosen }) => chosen)}
            onClick={() => setOpened('form')}
          >
            <Icon name="sliders" />
            {text.advanced}
          </button>
        </Choices>
      )}
      <footer>
        {form?.summary && <p className="summary">{form.summary(settings)}</p>}
        <MainButton label={view.startLabel} onClick={session.play} />
      </footer>
    </Dialog>
  )
}
