import { checkSkills } from '../../checks/suite.bot.ts'
import { skills } from './list.ts'
import { solvers } from './solvers.bot.ts'

checkSkills(skills, solvers)
