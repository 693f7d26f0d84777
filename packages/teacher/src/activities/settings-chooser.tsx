import { SettingsForm, variantOf } from '@fliperama/cabinet'
import { asksOnlyFacts } from '@fliperama/curriculum'
import { Icon } from '@fliperama/ui'
import { type ReactNode, useState } from 'react'
import { Chips, Summary } from '../parts/index.ts'
import { withPreset } from './choices.ts'
import { formOf, type Plan } from './plan.ts'
import { SkillsChooser } from './skills-chooser.tsx'
import { text } from './text.ts'
import { choiceOf, isFromShelf } from './training.ts'

interface Props {
  plan: Plan
  onChange(plan: Plan): void
}

/** The game's own presets and form. */
function Presets({ plan, onChange }: Props): ReactNode {
  const { rules, settings } = plan
  const [adjusting, setAdjusting] = useState(false)
  const close = (): void => setAdjusting(false)
  const [form, choice] = [formOf(plan), choiceOf(plan)]
  if (!form) return null
  const apply = (chosen: unknown): void =>
    onChange({ ...plan, settings: chosen as Plan['settings'] })
  const hasSkills = choice && isFromShelf(choice)
  // A preset would replace the skills that she chose.
  const offered = hasSkills ? [] : form.presets
  const presets = offered.map(({ label, values }) => ({
    label,
    chosen: variantOf(rules, withPreset(plan, values)) === variantOf(rules, settings),
    choose: () => apply(withPreset(plan, values)),
  }))
  // With no game, the form has only the tables to add to what the page shows.
  const hasMore = !(plan.anyGame && choice && !asksOnlyFacts(choice))
  return (
    <>
      {form.summary && (
        <Summary data-only={hasSkills ? 'paper' : undefined}>{form.summary(settings)}</Summary>
      )}
      <div data-only="screen" hidden={!hasMore}>
        <Chips label={text.presets} choices={presets}>
          <button type="button" onClick={() => setAdjusting(true)}>
            <Icon name="sliders" />
            {text.adjust}
          </button>
        </Chips>
      </div>
      {adjusting && <SettingsForm {...plan} form={form} overPage onApply={apply} onClose={close} />}
    </>
  )
}

/** All of a mode's settings: on an activity's page, at the projector and in a live lesson. */
export function SettingsChooser(props: Props): ReactNode {
  const choice = choiceOf(props.plan)
  return (
    <>
      {choice && <SkillsChooser {...props} choice={choice} />}
      <Presets {...props} />
    </>
  )
}
