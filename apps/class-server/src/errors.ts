import { MOST_SEATS } from '@fliperama/classroom'
import { Refusal } from '@fliperama/game-loop'
import type { ContentfulStatusCode } from 'hono/utils/http-status'
import { PASSWORD_LENGTH } from './limits.ts'

type Detail = string | number | null

const BUSY = 'O servidor está ocupado. Tente de novo daqui a pouco.'
const BAD_PASS = 'Esta partida não foi dada por este servidor.'
const NO_LESSON = 'Esta turma não está com uma aula aberta.'
const { least, most } = PASSWORD_LENGTH

/** By code: the status, and the words for the screen. docs/server-api.md lists the codes. */
export const ERRORS = {
  'not-found': [404, 'Este endereço não existe.'],
  'cross-site': [403, 'Este pedido veio de outro site, e foi recusado.'],
  'not-json': [415, 'O pedido precisa vir em JSON.'],
  malformed: [400, (field) => `O pedido veio malformado${field ? ` em “${field}”` : ''}.`],
  'too-big': [413, (kilobytes) => `O envio é grande demais: o limite é de ${kilobytes} kB.`],
  'too-fast': [429, (wait) => `Muitas tentativas seguidas. Espere ${wait} s e tente de novo.`],
  'too-many': [429, BUSY],
  busy: [503, BUSY],
  'cannot-save': [503, 'O servidor não está conseguindo gravar. Confira o espaço no disco dele.'],
  'no-database': [
    503,
    'O servidor está sem o banco de dados, e a janela dele diz por quê. Por enquanto, use sem conta.',
  ],
  failed: [500, 'O servidor encontrou um erro.'],

  'signed-out': [401, 'Entre com o seu usuário e a sua senha.'],
  'other-teacher': [401, 'Outra pessoa entrou neste navegador. Entre de novo com a sua conta.'],
  'wrong-password': [403, 'Usuário ou senha errados.'],
  'wrong-current-password': [403, 'A senha atual está errada.'],
  'bad-invitation': [
    403,
    (accounts) =>
      accounts
        ? 'Este convite já foi usado ou venceu. Peça outro a um colega que tenha conta.'
        : 'Este convite venceu. Inicie o servidor de novo: a janela dele mostra outro.',
  ],
  'bad-login': [
    422,
    'O usuário precisa ter de 2 a 60 letras ou números, sem espaços. Pode ter . _ - e @.',
  ],
  'login-taken': [409, 'Já existe uma conta com este usuário. Escolha outro.'],
  'bad-password': [422, `A senha precisa ter de ${least} a ${most} caracteres.`],

  'class-gone': [404, 'Esta turma não existe, ou foi apagada.'],
  'no-pupils': [409, 'Esta turma ainda não tem alunos.'],
  'no-recording': [404, 'A gravação desta partida não está guardada.'],
  'no-set': [404, 'Estas perguntas não estão guardadas neste servidor.'],
  'in-lesson': [409, 'Há uma aula ao vivo aberta. Encerre-a antes de apagar perguntas de vez.'],
  'no-lesson': [404, NO_LESSON],
  'lesson-closed': [409, NO_LESSON],
  'bad-activity': [422, 'Esta atividade não existe neste servidor. Recarregue a página.'],
  'bad-setting': [422, (accepted) => `Um ajuste da atividade não é válido. ${accepted}`],

  'unknown-code': [404, 'Não há aula aberta com este código. Confira as letras.'],
  'no-device': [401, 'Este aparelho não se identificou. Recarregue a página.'],
  'pupil-gone': [410, 'Este aluno não está mais na turma.'],
  'seat-taken': [
    409,
    'Este nome já está em outro aparelho. Se é o seu, peça ao professor para liberar.',
  ],
  'device-full': [409, `Cabem até ${MOST_SEATS} alunos em um aparelho.`],
  'not-seated': [403, 'Este aluno não está neste aparelho.'],
  'bad-pass': [401, BAD_PASS],
  'wrong-pass': [403, BAD_PASS],
  'other-match': [422, 'A gravação não é da partida que o servidor deu.'],
  unplayable: [422, 'Não deu para refazer esta partida.'],
} satisfies Record<string, [ContentfulStatusCode, string | ((detail?: Detail) => string)]>

/** A refusal with its HTTP status. The detail of a 429 is how many seconds to wait. */
export class HttpError extends Refusal {
  readonly status: ContentfulStatusCode
  readonly detail?: Detail

  constructor(code: keyof typeof ERRORS, detail?: Detail) {
    const [status, words] = ERRORS[code]
    super(typeof words === 'string' ? words : words(detail), code)
    this.status = status
    this.detail = detail
  }
}

export function fail(code: keyof typeof ERRORS, detail?: Detail): never {
  throw new HttpError(code, detail)
}
