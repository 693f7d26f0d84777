// What anybody knows of everyday things, written apart from the skills' own tables.

const [MM, CM, M] = [1, 10, 1000]
const [MG, G, KG] = [1, 1e3, 1e6]
const [ML, L] = [1, 1000]

// biome-ignore format: a table
const RANGES = [
  [/formiga|grossura de uma moeda|grão de arroz/, 1 * MM, 9 * MM],
  [/unha/, 5 * MM, 2 * CM],
  [/borracha|clipe|chave/, 2 * CM, 8 * CM],
  [/lápis|altura de um copo|caderno|chinelo|escova|garrafa grande/, 8 * CM, 35 * CM],
  [/mesa|bebê|mochila|passo|5 anos|violão/, 35 * CM, 120 * CM],
  [/altura de uma geladeira|vassoura|bicicleta/, 120 * CM, 2 * M],
  [/porta|comprimento de um carro|girafa|cama|teto/, 1.8 * M, 6 * M],
  [/ônibus|poste|sala de aula|coqueiro|baleia|quadra|piscina/, 7 * M, 50 * M],
  [/campo de futebol/, 90 * M, 120 * M],
  [/feijão|milho/, 150 * MG, 1 * G],
  [/1 real|brigadeiro/, 5 * G, 30 * G],
  [/pão|ovo|maçã|banana|sabonete/, 40 * G, 250 * G],
  [/bola|pombo|queijo|mamão|peixe/, 150 * G, 1 * KG],
  [/galinha|gato|melancia|abóbora|batatas/, 1.5 * KG, 12 * KG],
  [/9 anos|capivara|onça/, 20 * KG, 130 * KG],
  [/vaca|cavalo/, 300 * KG, 800 * KG],
  [/colher|cafezinho|esmalte/, 6 * ML, 70 * ML],
  [/copo|coco|lata|garrafinha/, 150 * ML, 600 * ML],
  [/leite|jarra|panela/, 1 * L, 7 * L],
  [/balde|regador|galão|tanque/, 8 * L, 60 * L],
  [/banheira/, 100 * L, 400 * L],
  // In degrees.
  [/gelo |geladeira|geada/, 0, 8],
  [/praia/, 25, 42],
  [/febre/, 37.5, 42],
  [/agradável/, 18, 28],
  [/fervendo/, 95, 100],
  [/forno/, 150, 250],
]

export function isPlausible(said, size) {
  const [, least, most] = RANGES.find(([words]) => words.test(said))
  return least <= size && size <= most
}

// biome-ignore format: a table
const UNITS = [
  [/moeda|formiga|grão|barbante/, 'milímetro'], [/lápis|caderno|um pé|um copo/, 'centímetro'],
  [/distância|rio |rodovia/, 'quilômetro'], [/altura|largura|comprimento/, 'metro'],
  [/xarope|colher|xícara|esmalte/, 'mililitro'], [/balde|água|gasolina/, 'litro'],
  [/bocejo|escorregador|gole|até dez/, 'segundo'], [/recreio|banho|ovo|almoço/, 'minuto'],
  [/sono|manhã|sol|Japão/, 'hora'], [/ idade|vida/, 'ano'],
]

// biome-ignore format: a table
const INSTRUMENTS = [
  [/massa/, 'balança'], [/febre|temperatura|frio/, 'termômetro'], [/contorno/, 'fita métrica'],
  [/quadra|muro|sala/, 'trena'], [/comprimento|largura|traço/, 'régua'],
  [/corrida|mergulho|pião/, 'cronômetro'], [/férias|Natal|milho/, 'calendário'], [/tempo|duração/, 'relógio'],
  [/vacina|xarope|tampinha/, 'seringa'], [/leite|água|suco/, 'copo medidor'],
]

/** The unit or the instrument that a question asks for. */
export const bestFor = (said) =>
  (said.includes('unidade') ? UNITS : INSTRUMENTS).find(([words]) => words.test(said))[1]

/** Nothing in a shop weighs 100 kg or holds 100 L. */
export function unitOnLabel(name, number) {
  const [small, large] = /Água|Amaciante|Guaraná|Xampu|Vinagre|Suco/.test(name)
    ? ['mL', 'L']
    : ['g', 'kg']
  return number >= 100 ? small : large
}
