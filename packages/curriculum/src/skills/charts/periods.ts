import { topic } from './survey.ts'

const MONTHS = 'em março, em abril, em maio, em junho, em julho'
const DAYS = 'na terça, na quarta, na quinta, na sexta, no sábado'

/** What is followed through time. */
// biome-ignore format: one topic a line reads as a table
export const PERIODS = [
  topic('Vacinação nos postos', 'Quantas vacinas', 'foram aplicadas', DAYS),
  topic('Multas de trânsito', 'Quantas multas', 'foram aplicadas', MONTHS),
  topic('Combate à dengue', 'Quantos focos', 'foram eliminados', MONTHS),
  topic('Movimento nas ciclovias', 'Quantos ciclistas', 'passaram', DAYS),
  topic('Leitura nas bibliotecas', 'Quantos livros', 'foram emprestados', MONTHS),
]
