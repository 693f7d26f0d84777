import { games } from '@fliperama/catalog'
import { describeChoice } from '@fliperama/curriculum'
import { MENU_HREF, playHref, trainingIn } from '@fliperama/hosts'
import { Button, Icon, Notice } from '@fliperama/ui'
import type { ReactNode } from 'react'
import css from './game-choice.module.css'
import menu from './menu.module.css'
import { text } from './text.ts'

/** The teacher chose the skills, and the pupil chooses the game. */
export function GameChoice({ query }: { query: string }): ReactNode {
  const parameters = new URLSearchParams(query)
  const { words, problem } = describeChoice(Object.fromEntries(parameters))
  if (problem) return <Notice title={text.badLink} message={problem} menuHref={MENU_HREF} />
  parameters.delete('mode')
  const rest = parameters.toString().replaceAll('%2C', ',')
  return (
    <main className={`${menu.menu} ${css.gameChoice}`}>
      <h1>{text.whichGame}</h1>
      <p>{words}</p>
      <div className={menu.cards}>
        {trainingIn(games).map(({ game, mode }) => (
          <a
            key={game.id}
            href={playHref(game.id, [`mode=${mode.id}`, rest].filter(Boolean).join('&'))}
          >
            <img src={game.cover} alt="" width={320} height={200} />
            <span className="button big">
              <Icon name="play" />
              {game.title}
            </span>
          </a>
        ))}
      </div>
      <Button icon="back" label={text.menu} href={MENU_HREF} />
    </main>
  )
}
