import type { Unit } from '@fliperama/curriculum'

// What teachers call things, where the skills' titles say it another way. Model-labelled.

/** A word that begins like one of these also means the others in its row. */
export const ALIKE = [
  ['adic', 'soma', 'juntar'],
  ['subtra', 'tirar'],
  ['multiplic', 'vezes'],
  ['divisao', 'dividir', 'repartir', 'partilha'],
  ['dinheiro', 'monetario', 'centavo', 'troco', 'moeda', 'cedula'],
  ['porcent', 'percent'],
  ['problema', 'historia', 'situacao'],
  ['sequencia', 'padrao', 'regularidade'],
  ['contagem', 'contar'],
  ['igualdade', 'equacao'],
  ['desconhecido', 'incognita'],
  ['compor', 'composicao', 'decompo'],
  ['compara', 'ordena'],
  ['armada', 'algoritmo'],
  ['estima', 'aproxima'],
  ['arredond'],
  ['combina', 'possibilidade'],
  ['potencia'],
  ['proporc'],
]

/** Subjects, each with the BNCC codes that are about it. */
export const TOPICS = {
  'números naturais, leitura e escrita por extenso':
    'EF01MA04 EF02MA01 EF03MA01 EF04MA01 EF05MA01 EF06MA01',
  'valor posicional, sistema de numeração': 'EF01MA07 EF02MA04 EF03MA02 EF04MA02 EF05MA01 EF06MA02',
  'compor e decompor, material dourado': 'EF01MA07 EF02MA04 EF03MA02',
  'antecessor e sucessor': 'EF01MA05 EF04MA01',
  'ordem crescente e decrescente': 'EF01MA05 EF02MA01 EF02MA09 EF04MA01 EF05MA01',
  'sistema monetário': 'EF04MA10',
  'números ordinais': 'EF01MA01',
  'números romanos': 'EF06MA02',
  milhar: 'EF03MA01 EF03MA02 EF04MA01 EF05MA01',
  'reta numérica': 'EF01MA05 EF04MA09 EF05MA02 EF05MA05 EF06MA08',
  'cálculo mental': 'EF01MA06 EF02MA05 EF03MA03 EF03MA05 EF04MA05',
  'reagrupamento, reserva, troca, empréstimo': 'EF03MA05',
  'divisão com resto': 'EF03MA08 EF04MA07 EF04MA12',
  'expressões numéricas': 'EF06MA03',
  'mmc, mdc': 'EF06MA06',
  'números racionais, fracionários': 'EF04MA09 EF05MA03 EF05MA04 EF05MA05 EF06MA07 EF06MA10',
  'números racionais, decimais': 'EF04MA10 EF05MA02 EF05MA07 EF05MA08 EF06MA08 EF06MA11',
  simplificar: 'EF05MA04',
  'regra de três, escala': 'EF05MA12',
}

/** What else leads to a unit, so that the shelf can say when it has no skills of it. */
export const UNIT_TOPICS: Partial<Record<Unit, string>> = {
  Geometria: 'formas geométricas planas, sólidos, polígonos, triângulos, ângulos, simetria',
  'Grandezas e medidas':
    'comprimento, massa, capacidade, volume, área, perímetro, horas, relógio, tempo, calendário, temperatura',
  'Probabilidade e estatística': 'gráficos, tabelas, pesquisa, chance',
}
