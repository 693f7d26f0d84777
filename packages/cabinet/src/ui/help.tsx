import { Button, Dialog, isTouchScreen } from '@fliperama/ui'
import type { ReactNode } from 'react'
import { text } from '../text.ts'
import type { Help } from '../view.ts'
import css from './help.module.css'
import type { PanelProps } from './panel.tsx'

function controlsOf({ controls }: Help): Help['controls'] {
  if (!isTouchScreen()) return [...controls, { label: text.pause, keys: ['P'] }]
  return controls.flatMap(({ label, pointer, touch = pointer }) =>
    touch ? { label, pointer: touch, keys: [] } : [],
  )
}

export function HelpPanel(props: PanelProps & { onClose(): void }): ReactNode {
  const { game, onClose } = props
  const { help } = props.view
  const controls = controlsOf(help)
  return (
    <Dialog label={text.help} className={css.panel} onEscape={onClose}>
      <section className={css.goal}>
        <h2>{text.goal}</h2>
        <div className={css.picture}>{help.picture ?? <img src={game.cover} alt="" />}</div>
        <p>{help.goal}</p>
      </section>
      <section className={css.points} hidden={help.points.length === 0}>
        <h2>{text.points}</h2>
        <ul>
          {help.points.map(({ icon, label, value }) => (
            <li key={label}>
              {icon}
              <span>{label}</span>
              <strong data-loss={value < 0}>{value > 0 ? `+${value}` : value}</strong>
            </li>
          ))}
        </ul>
      </section>
      <section className={css.controls} hidden={controls.length === 0}>
        <h2>{text.controls}</h2>
        <ul>
          {controls.map(({ label, keys, pointer }) => (
            <li key={label}>
              <span>
                {label} {pointer && <small>{pointer}</small>}
              </span>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </li>
          ))}
        </ul>
      </section>
      <Button look="big" focus label={text.gotIt} onClick={onClose} />
    </Dialog>
  )
}
