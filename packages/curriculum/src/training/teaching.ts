import { isFixed } from '../coach/scope.ts'
import { isSetId } from '../sets/known.ts'
import { asksOnlyFacts, type Choice, skillsOf } from './settings.ts'

// What a teacher is told of a Treino, whichever game plays it.

/** Each BNCC code once, with the titles of the chosen skills that practise it. */
export function codesOf(choice: Choice): { code: string; skill: string }[] {
  const skills = skillsOf(choice)
  const codes = [...new Set(skills.flatMap(({ bncc }) => bncc))].sort()
  return codes.map((code) => {
    const titles = skills.filter(({ bncc }) => bncc.includes(code)).map(({ title }) => title)
    return { code, skill: titles.join(' · ') }
  })
}

/** What `gradeOf` measures. */
export function gradeInWords(choice: Choice): string {
  if (isFixed(choice) || choice.placement || skillsOf(choice).every(({ id }) => isSetId(id)))
    return 'a porcentagem das perguntas que ele acertou'
  const known = asksOnlyFacts(choice)
    ? 'a porcentagem das contas escolhidas que ele já sabe'
    : 'o quanto ele já sabe das habilidades escolhidas'
  return `${known}. A nota começa baixa e cresce a cada treino`
}
