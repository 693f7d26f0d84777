import { bestScoresOf, openModes, scoreKey, useDevice } from '@fliperama/cabinet'
import type { Game } from '@fliperama/game-loop'
import { playHref } from '@fliperama/hosts'
import { Button, Icon } from '@fliperama/ui'
import type { ReactNode } from 'react'
import css from './game-card.module.css'
import { text } from './text.ts'

/** A Treino is of the pupil's year, once she has said it. */
const otherWaysIn = (game: Game, year?: number): { title: string; query: string }[] => [
  ...openModes(game)
    .slice(1)
    .map(({ id, title, takesSkills }) => ({
      title,
      query: `mode=${id}${takesSkills && year ? `&year=${year}` : ''}`,
    })),
  ...(game.views ?? []).slice(1).map(({ id, title }) => ({ title, query: `view=${id}` })),
]

export function GameCard({ game }: { game: Game }): ReactNode {
  const { bestScores, year } = useDevice()
  const bests = openModes(game).flatMap((mode, index) => {
    const inWords = (score: number): string =>
      index === 0
        ? game.describeScore(score)
        : text.inMode(game.describeScore(score, mode.id), mode.title)
    const [plain, highest] = bestScoresOf(bestScores, scoreKey(game, mode))
    return [
      plain > 0 ? inWords(plain) : [],
      highest > plain ? text.withOptions(inWords(highest)) : [],
    ].flat()
  })
  const minutes = openModes(game).map((mode) => mode.minutes ?? game.minutesPerMatch)
  return (
    <article className={css.gameCard} aria-label={game.title}>
      <img src={game.cover} alt="" width={320} height={200} />
      <div className={css.body}>
        <h2>{game.title}</h2>
        <p className={css.tagline}>{game.tagline}</p>
        <p className={css.practises}>
          {text.practises} <span>{game.practises}</span>
        </p>
        <ul className={css.facts}>
          <li>
            <Icon name="school" />
            {text.schoolYears(game.schoolYears.from, game.schoolYears.to)}
          </li>
          <li>
            <Icon name="clock" />
            {text.minutes(Math.min(...minutes), Math.max(...minutes))}
          </li>
        </ul>
        <p className={css.best} data-set={bests.length > 0}>
          <Icon name="star" />
          <span>{bests.length > 0 ? text.best(bests.join(' · ')) : text.noBest}</span>
        </p>
        <div className={css.modes}>
          <a
            className={`button ${css.play}`}
            href={playHref(game.id)}
            aria-label={`${text.play} ${game.title}`}
          >
            <Icon name="play" />
            {text.play}
          </a>
          {otherWaysIn(game, year).map(({ query, title }) => (
            <Button key={query} look="main" label={title} href={playHref(game.id, query)} />
          ))}
        </div>
      </div>
    </article>
  )
}
