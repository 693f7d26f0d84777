import type { Skill } from '../../skill.ts'

export const skills: Skill[] = []
