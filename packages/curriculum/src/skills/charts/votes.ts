import { vote } from './survey.ts'

/** Each name has a picture. */
export const PICTURED_VOTES = [
  vote('Brinquedo preferido', 'na bola, no carrinho, na pipa, no balão'),
  vote('Adesivo preferido', 'na estrela, na flor, no peixe, na borboleta'),
  vote('Símbolo da turma', 'no passarinho, no peixe, na estrela, na pipa'),
  vote('Prêmio da gincana', 'no brigadeiro, no carrinho, no lápis, na bola'),
]

export const VOTES = [
  vote('Fruta preferida', 'na manga, no caju, no açaí, na goiaba'),
  vote('Brincadeira preferida', 'na pipa, na corda, no pião, na peteca'),
  vote('Esporte preferido', 'no vôlei, no judô, no skate, no futebol'),
  vote('Merenda preferida', 'no cuscuz, na sopa, no bolo, na tapioca'),
  vote('Dança da festa', 'no frevo, no forró, no samba, na ciranda'),
  vote('Lenda preferida', 'no Saci, na Iara, no Boto, no Boitatá'),
]
