import { factOf } from '../../facts/facts.ts'
import { levelOfFact } from '../../facts/levels.ts'
import type { Skill } from '../../skill.ts'

const FACT_SKILLS: Omit<Skill, 'levels'>[] = [
  {
    id: 'addition',
    title: 'Adição até 20',
    years: [1, 3],
    bncc: ['EF01MA06', 'EF02MA05', 'EF03MA03'],
    needs: ['counting'],
    load: () => import('./addition.ts'),
  },
  {
    id: 'subtraction',
    title: 'Subtração até 20',
    years: [1, 3],
    bncc: ['EF02MA05'],
    needs: ['addition'],
    load: () => import('./subtraction.ts'),
  },
  {
    id: 'multiplication',
    title: 'Tabuada de multiplicação',
    years: [3, 5],
    bncc: ['EF03MA03'],
    needs: ['equal-groups', 'addition'],
    load: () => import('./multiplication.ts'),
  },
  {
    id: 'missing-factor',
    title: 'Tabuada com o fator que falta',
    years: [4, 5],
    bncc: ['EF04MA15', 'EF04MA04'],
    needs: ['multiplication'],
    load: () => import('./missing-factor.ts'),
  },
  {
    id: 'division',
    title: 'Tabuada de divisão',
    years: [4, 5],
    bncc: ['EF04MA04'],
    needs: ['multiplication', 'sharing'],
    load: () => import('./division.ts'),
  },
]

export const skills: Skill[] = FACT_SKILLS.map((skill) => ({
  ...skill,
  levels: 3,
  levelOf(item) {
    const fact = factOf({ skill: skill.id, item })
    return fact ? levelOfFact(fact) : 1
  },
}))
