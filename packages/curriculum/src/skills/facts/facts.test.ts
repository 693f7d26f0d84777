import { checkSkills } from '../../checks/suite.bot.ts'
import { skills } from './list.ts'

checkSkills(skills, {})
