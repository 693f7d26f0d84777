import { games } from '@fliperama/catalog'
import type { Games } from '@fliperama/classroom'
import { isSetId, loadSkills, questionsOf, skillById } from '@fliperama/curriculum'
import { useQuery } from '@tanstack/react-query'
import { type ReactNode, useMemo } from 'react'
import { hasTreino } from '../games.ts'
import { Problem } from '../parts/index.ts'
import { useSets } from '../sets/use-sets.ts'
import { useTeacherData } from '../teacher-data.ts'
import { text } from './text.ts'

/** What a report needs to know of each game. */
export function useGames(): Games {
  const { teachings } = useTeacherData()
  return useMemo(() => {
    const infoOf = (game: (typeof games)[number]) => ({
      title: game.title,
      subject: teachings.get(game.id)?.subject,
      trains: hasTreino(game),
    })
    return new Map(games.map((game) => [game.id, infoOf(game)]))
  }, [teachings])
}

interface Download {
  /** The ids of those that are not here, either yet or after a failure. */
  missing: string[]
  loading: boolean
  /** Names the skills that did not come. */
  problem: ReactNode
}

/** Downloads these skills' questions and advice. One that fails does not hold up the others, and a set that she lacks is no failure. */
export function useSkills(ids: string[]): Download {
  useSets(ids)
  const wanted = [...new Set(ids)]
    .sort()
    .flatMap((id) => (isSetId(id) ? [] : (skillById(id) ?? [])))
  const { isPending } = useQuery({
    queryKey: ['skills', ...wanted.map(({ id }) => id)],
    queryFn: () => Promise.allSettled(wanted.map(({ id }) => loadSkills([id]))),
    notifyOnChangeProps: 'all',
  })
  const missing = wanted.filter(({ id }) => !questionsOf(id))
  const titles = isPending ? [] : missing.map(({ title }) => title)
  return {
    missing: missing.map(({ id }) => id),
    loading: isPending && missing.length > 0,
    problem: titles.length > 0 && <Problem message={text.notLoaded(titles)} />,
  }
}
