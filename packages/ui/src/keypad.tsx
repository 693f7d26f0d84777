import type { ComponentProps, ReactNode } from 'react'
import css from './keypad.module.css'

const text = { erase: 'Apagar', minus: 'Sinal de menos', ok: 'OK' }

export const DIGITS = [...'1234567890']

// The keyboard has its own digits, and with the focus on a key Enter would type that one again.
const Key = (props: ComponentProps<'button'>): ReactNode => (
  <button
    type="button"
    className="button"
    tabIndex={-1}
    onMouseDown={(event) => event.preventDefault()}
    {...props}
  />
)

interface Props {
  /** The one key beside the digits, if the answer needs one. */
  sign?: { key: string; label: ReactNode; name: string }
  /** An order has only the last two keys. */
  digits?: boolean
  /** Adds a key for the minus sign. */
  signed?: boolean
  onKey?(key: string): void
  onErase(): void
  onSubmit(): void
}

export function Keypad({
  sign,
  signed,
  digits = true,
  onKey,
  onErase,
  onSubmit,
}: Props): ReactNode {
  return (
    <div className={css.keypad} data-sign={sign !== undefined} data-digits={digits}>
      {digits &&
        DIGITS.map((digit) => (
          <Key key={digit} onClick={() => onKey?.(digit)}>
            {digit}
          </Key>
        ))}
      {sign && (
        <Key data-key="sign" aria-label={sign.name} onClick={() => onKey?.(sign.key)}>
          {sign.label}
        </Key>
      )}
      <Key data-key="erase" aria-label={text.erase} onClick={onErase}>
        <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d="M9 5h12v14H9l-6.5-7zM12 9.5l5 5m0-5-5 5" />
        </svg>
      </Key>
      {signed && (
        <Key data-key="minus" aria-label={text.minus} onClick={() => onKey?.('-')}>
          −
        </Key>
      )}
      <Key data-key="ok" onClick={onSubmit}>
        {text.ok}
      </Key>
    </div>
  )
}
