import type { SetSummary } from '@fliperama/classroom'
import { lengthFor } from '@fliperama/curriculum/sets'
import { ANY_GAME } from '../activities/plan.ts'
import { joined } from '../activities/query.ts'
import { FIRST_TRAINING } from '../activities/training.ts'
import { hrefs } from '../hrefs.ts'

export function activityHref({ id, questions }: Pick<SetSummary, 'id' | 'questions'>): string {
  const { game, mode } = FIRST_TRAINING
  const subject = `skills=${id}&questions=${lengthFor(questions)}`
  return hrefs.activity(game.id, joined(`mode=${mode.id}`, subject, ANY_GAME))
}
