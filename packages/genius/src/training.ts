import { withSkills } from '@fliperama/curriculum'
import { asking } from './rules/training/training.ts'

export const rules = withSkills(asking)
