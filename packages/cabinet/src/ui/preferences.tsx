import { Button, Choices, Dialog } from '@fliperama/ui'
import { type ReactNode, useSyncExternalStore } from 'react'
import { hasHighContrast, updateDevice, useDevice } from '../device.ts'
import { QUALITIES, type Quality } from '../graphics/quality.ts'
import { localVoice, onVoicesChanged } from '../sound/reader.ts'
import { text } from '../text.ts'
import css from './preferences.module.css'
import setting from './setting.module.css'
import { SettingRow } from './setting-row.tsx'

const FLAG = { kind: 'flag', initial: false } as const

const keepQuality = (quality: Quality): void => updateDevice(() => ({ quality }))

interface Props {
  /** A game's link may override the device's choice. */
  quality?: Quality
  onQuality?(quality: Quality): void
  onClose(): void
  overPage?: boolean
}

/** What this device keeps for every game. Each choice applies at once. */
export function PreferencesPanel(props: Props): ReactNode {
  const device = useDevice()
  const { quality = device.quality ?? 'auto', onQuality = keepQuality, onClose } = props
  const hasVoice = useSyncExternalStore(onVoicesChanged, () => localVoice() !== undefined)
  const voiceHint = device.muted ? text.readAloudMuted : text.readAloudHint
  return (
    <Dialog {...props} label={text.preferences} className={css.preferences} onEscape={onClose}>
      <h2>{text.preferences}</h2>
      <SettingRow
        row={{ field: FLAG, label: text.contrast, unit: text.contrastHint }}
        value={hasHighContrast(device)}
        onChange={(on) => updateDevice(() => ({ contrast: on === true }))}
      />
      <SettingRow
        row={{ field: FLAG, label: text.sound, unit: text.soundHint }}
        value={!device.muted}
        onChange={(on) => updateDevice(() => ({ muted: !on }))}
      />
      <SettingRow
        row={{ field: FLAG, label: text.readAloud, unit: hasVoice ? voiceHint : text.noVoice }}
        value={hasVoice && device.readAloud === true}
        disabled={!hasVoice}
        onChange={(on) => updateDevice(() => ({ readAloud: on === true }))}
      />
      <div className={setting.setting}>
        <p>
          {text.graphics} <small aria-live="polite">{text.qualities[quality].hint}</small>
        </p>
        <Choices
          label={text.graphics}
          className={setting.toggles}
          choices={QUALITIES.map((other) => ({
            label: text.qualities[other].label,
            chosen: other === quality,
            choose: () => onQuality(other),
          }))}
        />
      </div>
      <p className="small">{device.saving ? text.preferencesStay : text.preferencesNotSaved}</p>
      <Button look="main" label={text.done} onClick={onClose} />
    </Dialog>
  )
}
