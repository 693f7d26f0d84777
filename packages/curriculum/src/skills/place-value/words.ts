// biome-ignore format: a list of words
const SMALL = ['zero', 'um', 'dois', 'três', 'quatro', 'cinco', 'seis', 'sete', 'oito', 'nove', 'dez', 'onze', 'doze', 'treze', 'catorze', 'quinze', 'dezesseis', 'dezessete', 'dezoito', 'dezenove']
// biome-ignore format: a list of words
const TENS = ['', '', 'vinte', 'trinta', 'quarenta', 'cinquenta', 'sessenta', 'setenta', 'oitenta', 'noventa']
// biome-ignore format: a list of words
const HUNDREDS = ['', 'cento', 'duzentos', 'trezentos', 'quatrocentos', 'quinhentos', 'seiscentos', 'setecentos', 'oitocentos', 'novecentos']

export const CLASSES = [
  { size: 1e9, one: 'bilhão', many: 'bilhões' },
  { size: 1e6, one: 'milhão', many: 'milhões' },
  { size: 1e3, one: 'mil', many: 'mil' },
] as const

/** "dois mil e quarenta", in the masculine, up to the billions. */
export function inWords(value: number): string {
  const largest = CLASSES.find(({ size }) => value >= size)
  if (largest) {
    const [count, rest] = [Math.floor(value / largest.size), value % largest.size]
    const name = count === 1 ? largest.one : largest.many
    const head = count === 1 && name === 'mil' ? name : `${inWords(count)} ${name}`
    if (rest === 0) return head
    // "E" comes before the last class only where that is under 100 or is whole hundreds.
    const last = Number(String(rest).replace(/(000)+$/, ''))
    const link = last < 100 || (last < 1000 && last % 100 === 0) ? ' e' : name === 'mil' ? '' : ','
    return `${head}${link} ${inWords(rest)}`
  }
  if (value < 20) return SMALL[value] as string
  if (value === 100) return 'cem'
  const [names, size] = value < 100 ? [TENS, 10] : [HUNDREDS, 100]
  const head = names[Math.floor(value / size)] as string
  return value % size === 0 ? head : `${head} e ${inWords(value % size)}`
}
