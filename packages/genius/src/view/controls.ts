import { type Help, Icon } from '@fliperama/cabinet'
import { COLOURS } from '../rules/tuning.ts'
import { helpText, text } from '../text.ts'

export const help: Help = {
  goal: helpText.goal,
  points: [{ icon: <Icon name="star" />, label: helpText.round, value: 1 }],
  controls: COLOURS.map((colour, index) => ({
    label: text.colours[colour],
    pointer: helpText.pointer[colour],
    keys: [String(index + 1)],
  })),
}
