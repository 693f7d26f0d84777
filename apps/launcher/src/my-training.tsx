import { updateDevice, useDevice } from '@fliperama/cabinet'
import { games } from '@fliperama/catalog'
import { playHref, trainingIn } from '@fliperama/hosts'
import { focusWithin, Icon, shieldAfter } from '@fliperama/ui'
import { type MouseEvent, type ReactNode, useEffect, useRef, useState } from 'react'
import css from './my-training.module.css'
import { text } from './text.ts'

const YEARS = [1, 2, 3, 4, 5, 6] as const

/** A child says her year once. From then on one button plays what suits her, in each game in turn. */
export function MyTraining(): ReactNode {
  const saved = useDevice((device) => device.year)
  // Read once, or the link would lead to the next game by the time that its click is followed.
  const [trainings] = useState(() => useDevice.getState().trainings ?? 0)
  // Where nothing can be stored, the year still lasts until the page closes.
  const [year, setYear] = useState(saved)
  const section = useRef<HTMLElement>(null)
  const hasChosen = useRef(false)
  // biome-ignore lint/correctness/useExhaustiveDependencies: the button that was pressed has gone, so the focus moves on
  useEffect(() => {
    if (hasChosen.current) focusWithin(section.current)
  }, [year])
  const offered = trainingIn(games)
  const { game, mode } = offered[trainings % offered.length] ?? {}
  if (!game || !mode) return null

  function choose(click: MouseEvent, chosen?: typeof saved): void {
    // A key's click has no place, and no second half.
    if (click.detail > 0) shieldAfter(click)
    if (chosen) updateDevice(() => ({ year: chosen }))
    hasChosen.current = true
    setYear(chosen)
  }

  if (!year) {
    return (
      <section ref={section} className={css.myTraining} aria-label={text.training}>
        <h2>{text.whichYear}</h2>
        <div className={css.years}>
          {YEARS.map((one) => (
            <button
              key={one}
              type="button"
              className="button"
              aria-label={text.year(one)}
              data-focus={one === saved || undefined}
              onClick={(click) => choose(click, one)}
            >
              {one}º
            </button>
          ))}
        </div>
      </section>
    )
  }
  return (
    <section ref={section} className={css.myTraining} aria-label={text.training}>
      <a
        className={`button ${css.go}`}
        data-focus
        href={playHref(game.id, `mode=${mode.id}&year=${year}`)}
        onClick={() => updateDevice(() => ({ trainings: trainings + 1 }))}
      >
        <img src={game.cover} alt="" width={96} height={60} />
        <span>
          {text.myTraining}
          <small>{game.title}</small>
        </span>
        <Icon name="play" />
      </a>
      <button type="button" className={css.year} onClick={choose}>
        {text.year(year)} <u>{text.changeYear}</u>
      </button>
    </section>
  )
}
