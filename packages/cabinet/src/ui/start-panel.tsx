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
export function StartPanel({
  game,
  mode,
  rules,
  view,
  session,
  query,
  onQuery,
}: PanelProps): ReactNode {
  const settings = useSession(session, (snapshot) => snapshot.settings as Record<string, unknown>)
  const [editing, setEditing] = useState(false)
  const { form } = view
  const apply = (chosen: unknown): void => onQuery(withSettings(query, rules, chosen))

  if (form && editing) {
    return (
      <SettingsForm
        form={form}
        rules={rules}
        settings={settings}
        onApply={apply}
        onClose={() => setEditing(false)}
      />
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
      {form && (
        <Choices label={text.presets} className="presets" choices={presets}>
          <button
            type="button"
            data-custom={!presets.some(({ chosen }) => chosen)}
            onClick={() => setEditing(true)}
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
