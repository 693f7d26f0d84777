import { type Choice, memoryAfter, skillsOf, skillsOfYear } from '@fliperama/curriculum'
import { Button, Choices, Dialog } from '@fliperama/ui'
import { type ReactNode, useState } from 'react'
import { useDevice } from '../device.ts'
import { variantOf } from '../link.ts'
import { text } from '../text.ts'
import type { PanelProps } from '../ui/panel.tsx'
import css from '../ui/start-panel.module.css'
import { SkillList } from './skill-list.tsx'
import { chooserText } from './text.ts'

const YEARS = [1, 2, 3, 4, 5, 6]
const TABLES = 0

interface Props extends Pick<PanelProps, 'session' | 'rules' | 'form' | 'covered'> {
  settings: Record<string, unknown>
  onApply(settings: unknown): void
  onAdvanced(): void
  onClose(): void
}

/** Behind Treino's "Opções". One press chooses, and goes back to the start. */
export function SkillChooser(props: Props): ReactNode {
  const { session, rules, form, covered, settings, onApply, onAdvanced, onClose } = props
  const choice = settings as Choice
  const ownYear = useDevice((device) => device.year)
  const [tab, setTab] = useState(
    () => choice.year || (choice.skills ? (ownYear ?? skillsOf(choice)[0]?.years[0]) : TABLES),
  )
  const [{ estimates }] = useState(() => memoryAfter(session.memory(), []))

  function option(label: string, values: object) {
    return {
      label,
      chosen: variantOf(rules, values) === variantOf(rules, settings),
      choose() {
        onApply(values)
        onClose()
      },
    }
  }

  const tabs = [...YEARS, TABLES].map((year) => ({
    label: year ? chooserText.year(year) : chooserText.tables,
    chosen: year === tab,
    choose: () => setTab(year),
  }))
  const presets = tab
    ? [
        option(chooserText.wholeYear, { year: tab }),
        option(chooserText.placement, { year: tab, placement: true }),
      ]
    : (form?.presets ?? []).map(({ label, values }) => option(label, values))

  return (
    <Dialog label={chooserText.title} wide covered={covered} onEscape={onClose}>
      <h2>{chooserText.title}</h2>
      <Choices label={chooserText.years} className={css.modes} choices={tabs} />
      <Choices label={text.presets} choices={presets} />
      {tab ? (
        <SkillList
          skills={skillsOfYear(tab)}
          now={estimates}
          onChoose={({ id }) => option(id, { skills: id }).choose()}
        />
      ) : null}
      <div className="actions">
        <Button look="main" focus label={text.back} onClick={onClose} />
        {form && <Button icon="sliders" label={text.advanced} onClick={onAdvanced} />}
      </div>
    </Dialog>
  )
}
