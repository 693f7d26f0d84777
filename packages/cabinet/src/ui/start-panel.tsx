import { Button, Choices, Dialog, Icon } from '@fliperama/ui'
import { type ReactNode, useState } from 'react'
import { useSession } from '../hooks.ts'
import { openModes, variantOf, withMode, withSettings } from '../link.ts'
import { text } from '../text.ts'
import endPanel from './end-panel.module.css'
import { SettingsForm, SkillChooser } from './lazy.ts'
import type { PanelProps } from './panel.tsx'
import css from './start-panel.module.css'

/** Every choice here goes into the link, and comes back from it as a new match. */
export function StartPanel(props: PanelProps): ReactNode {
  const { game, mode, rules, view, session, query, onQuery, onChangePlayer } = props
  const { form, assigned, covered, choosePlayer, unsent, onSend } = props
  const player = useSession(session, (snapshot) => snapshot.player)
  const name = player?.name
  const settings = useSession(session, (snapshot) => snapshot.settings as Record<string, unknown>)
  const [opened, setOpened] = useState<'skills' | 'form' | 'progress'>()
  const close = (): void => setOpened(undefined)
  const { progress } = view
  const isResumed = session.recording().ticks > 0
  const apply = (chosen: unknown): void => onQuery(withSettings(query, rules, chosen))

  const modes = openModes(game).map((other, index) => ({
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
    <>
      <Dialog
        label={game.title}
        className={css.startPanel}
        covered={covered || opened !== undefined}
        toolbarInReach
      >
        <header>
          <h2>{game.title}</h2>
          {!assigned && modes.length > 1 && (
            <Choices label={text.modes} className={css.modes} choices={modes} />
          )}
        </header>
        {view.intro}
        {player && (
          <div className={endPanel.player}>
            {name && choosePlayer && (
              <button type="button" className="button quiet" onClick={onChangePlayer}>
                <Icon name="person" />
                {text.whoPlays} <strong>{name}</strong>
              </button>
            )}
            {progress && (
              <Button icon="grid" label={progress.label} onClick={() => setOpened('progress')} />
            )}
          </div>
        )}
        {form && !assigned && !mode.takesSkills && (
          <Choices label={text.presets} choices={presets}>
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
          {form?.summary && <p className={css.summary}>{form.summary(settings)}</p>}
          {mode.takesSkills && !assigned && (
            <Button icon="sliders" label={text.options} onClick={() => setOpened('skills')} />
          )}
          {unsent && <Button icon="send" label={text.send} onClick={onSend} />}
          <Button
            look="big"
            focus
            label={isResumed ? text.goOn : view.startLabel}
            onClick={session.play}
          />
        </footer>
      </Dialog>
      {opened === 'skills' && (
        <SkillChooser
          {...props}
          settings={settings}
          onApply={apply}
          onAdvanced={() => setOpened('form')}
          onClose={close}
        />
      )}
      {form && opened === 'form' && (
        <SettingsForm {...props} form={form} settings={settings} onApply={apply} onClose={close} />
      )}
      {progress && opened === 'progress' && (
        <Dialog label={progress.label} wide covered={covered} onEscape={close}>
          <h2>{name ? `${progress.label} · ${name}` : progress.label}</h2>
          <progress.Panel session={session} />
          <div className="actions">
            <Button look="main" focus label={text.back} onClick={close} />
          </div>
        </Dialog>
      )}
    </>
  )
}
