import { lazyScreen } from '@fliperama/ui'

// Most matches are played without opening these.

export const SettingsForm = lazyScreen(
  async () => (await import('./settings-form.tsx')).SettingsForm,
)

export const SkillChooser = lazyScreen(
  async () => (await import('../questions/skill-chooser.tsx')).SkillChooser,
)

// These two open in mid-match, which a reload would lose.

export const HelpPanel = lazyScreen(async () => (await import('./help.tsx')).HelpPanel, {
  mayReload: false,
})

export const PreferencesPanel = lazyScreen(
  async () => (await import('./preferences.tsx')).PreferencesPanel,
  { mayReload: false },
)
