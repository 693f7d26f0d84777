import { TEACHER_HREF } from '@fliperama/hosts'
import { useAddressQuery } from '@fliperama/ui'
import { useMemo } from 'react'

type Query = string | Record<string, string | undefined>

function at(path: string, query: Query = ''): string {
  const filled = Object.entries(query).flatMap(([name, value]) => (value ? [[name, value]] : []))
  const search = typeof query === 'string' ? query : String(new URLSearchParams(filled))
  return `${TEACHER_HREF}/${path}${search && `?${search}`}`
}

/** The parameters of the page's address. */
export function useParameters(): Record<string, string | undefined> {
  const query = useAddressQuery()
  return useMemo(() => Object.fromEntries(new URLSearchParams(query)), [query])
}

/** Whether an address is of one class, set, match or invitation, and so means nothing to another account. */
export const namesOwnData = (href: string): boolean =>
  /^#\/professor\/(turma|aula|telao|partida|convite|perguntas\/set)\b/.test(href)

export const hrefs = {
  activities: TEACHER_HREF,
  shelf: (skills: string) => `${TEACHER_HREF}${skills && `?skills=${skills}`}`,
  /** `offered` is a colleague's set, as `setForLink` packs it. */
  sets: (offered?: string) => at('perguntas', { set: offered }),
  set: (setId: string) => at(`perguntas/${setId}`),
  setSheet: (setId: string) => at(`perguntas/${setId}/folha`),
  activity: (gameId: string, query?: string) => at(`atividade/${gameId}`, query),
  trial: (gameId: string, query?: string) => at(`testar/${gameId}`, query),
  /** `subject` is the part of a Treino's query that says what is asked. */
  projector: (classId?: string, subject?: string) =>
    at(
      'projetor',
      [classId && `class=${encodeURIComponent(classId)}`, subject].filter(Boolean).join('&'),
    ),
  lesson: (classId: string) => at(`aula/${classId}`),
  live: (query?: Query) => at('ao-vivo', query),
  /** `address` is an index into the server's addresses. */
  bigScreen: (classId: string, address: number) =>
    at(`telao/${classId}`, { address: address > 0 ? String(address) : undefined }),
  invitation: (token: string) => at('convite', { c: token }),
  classes: at('turmas'),
  report: (classId: string, query?: Query) => at(`turma/${classId}`, query),
  nextLesson: (classId: string, query?: Query) => at(`turma/${classId}/grupos`, query),
  worksheets: (classId: string, query?: Query) => at(`turma/${classId}/folhas`, query),
  pupils: (classId: string, query?: Query) => at(`turma/${classId}/alunos`, query),
  match: (resultId: string, query?: Query) => at(`partida/${resultId}`, query),
  receive: at('receber'),
  data: at('dados'),
}
