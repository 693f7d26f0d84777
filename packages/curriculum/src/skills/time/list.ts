import type { Skill } from '../../skill.ts'

// biome-ignore format: one skill a line reads as a table
export const skills: Skill[] = [
  { id: 'my-day', title: 'A ordem do meu dia', years: [1, 1], bncc: ['EF01MA16'], needs: [], levels: 3, load: () => import('./my-day.ts') },
  { id: 'weeks-and-months', title: 'Partes do dia, semana e meses', years: [1, 1], bncc: ['EF01MA17'], needs: ['my-day'], levels: 4, load: () => import('./weeks-and-months.ts') },
  { id: 'dates', title: 'Datas e calendário', years: [1, 1], bncc: ['EF01MA18', 'EF01MA17'], needs: ['weeks-and-months', 'counting-to-100'], levels: 4, load: () => import('./dates.ts') },
  { id: 'days-between', title: 'Quantos dias faltam', years: [2, 2], bncc: ['EF02MA18'], needs: ['dates'], levels: 4, load: () => import('./days-between.ts') },
  { id: 'digital-clock', title: 'O tempo no relógio digital', years: [2, 2], bncc: ['EF02MA19'], needs: ['my-day', 'subtraction'], levels: 4, load: () => import('./digital-clock.ts') },
  { id: 'reading-clocks', title: 'Ler as horas e acertar o relógio', years: [3, 3], bncc: ['EF03MA23'], needs: ['digital-clock', 'skip-counting'], levels: 5, load: () => import('./reading-clocks.ts') },
  { id: 'hours-and-minutes', title: 'Horas, minutos e segundos', years: [3, 3], bncc: ['EF03MA23'], needs: ['digital-clock', 'mental-sums'], levels: 4, load: () => import('./hours-and-minutes.ts') },
  { id: 'durations', title: 'Começo, fim e duração', years: [3, 3], bncc: ['EF03MA22'], needs: ['reading-clocks'], levels: 4, load: () => import('./durations.ts') },
  { id: 'timetables', title: 'Problemas com horários', years: [4, 4], bncc: ['EF04MA22'], needs: ['durations', 'hours-and-minutes'], levels: 4, load: () => import('./timetables.ts') },
]
