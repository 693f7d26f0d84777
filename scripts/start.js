import { install, pnpm, stop } from './shell.js'

const givenPort = process.env.PORT || '4173'
const port = Number(givenPort)
if (!/^\d+$/.test(givenPort) || port > 65535) {
  stop(`PORT deve ser um número de 0 a 65535, mas vale "${givenPort}".`)
}

console.log('Preparando o Fliperama da Turma. A primeira vez precisa de internet e demora mais.\n')
if (!install()) stop('Não deu para instalar. Confira a internet e se o Node é 20.19 ou mais novo.')
if (!pnpm('--silent build')) stop('Não deu para montar o Fliperama. O motivo está logo acima.')

const { serve } = await import('./serve.js')
try {
  const { url } = await serve(port)
  console.log(`O Fliperama da Turma está pronto! Abra no navegador:\n\n    ${url}\n`)
  console.log('Deixe esta janela aberta enquanto a turma joga. Para encerrar, aperte Ctrl+C.')
} catch (error) {
  const { message } = /** @type {Error} */ (error)
  stop(
    /in use/.test(message)
      ? `A porta ${port} já está em uso. Feche o outro Fliperama ou escolha outra na variável PORT.`
      : `Não deu para usar a porta ${port}: ${message}`,
  )
}
