import { join } from 'node:path'
import { build } from 'vite'
import { serve } from '../scripts/serve.js'
import { ROOT } from '../scripts/shell.js'
import { expect, test } from './support/arcade.ts'
import { teacherAt } from './support/teacher.ts'

test('a fourth game gets its card, settings, link and report from its catalog entry alone', async ({
  page,
  arcade,
}, testInfo) => {
  const outDir = testInfo.outputPath('site')
  await build({
    configFile: join(ROOT, 'vite.config.ts'),
    root: join(ROOT, 'apps/launcher'),
    // Not "production", in which the menu looks for the service worker that this build lacks.
    mode: 'test',
    logLevel: 'silent',
    build: { outDir, minify: false },
    resolve: {
      alias: {
        '@fliperama/catalog': join(import.meta.dirname, 'fourth-game/catalog.tsx'),
        // That folder is no package, so it borrows the libraries of others.
        valibot: join(ROOT, 'packages/game-loop/node_modules/valibot'),
      },
      dedupe: ['react', '@fliperama/cabinet', '@fliperama/game-loop'],
    },
  })
  const site = await serve(0, '/', outDir)
  try {
    const teacher = teacherAt(page)
    await page.goto(site.url)
    await expect(page.getByRole('article', { name: 'Par ou ímpar' })).toContainText('2º ao 3º ano')
    await teacher.link('Sou professor').click()
    await teacher.createClass('2º A', ['Ana Souza'])
    await teacher.link('Atividades').click()
    await page.getByRole('region', { name: 'Par ou ímpar' }).getByRole('link').first().click()
    await expect(page.getByRole('region', { name: 'Ficha de ensino' })).toContainText(
      'Números pares e ímpares',
    )
    await teacher.button('Ajustar').click()
    await page.getByRole('textbox', { name: 'Até o número' }).fill('3')
    await teacher.button('Pronto').click()
    await expect(page.getByLabel('Link da atividade')).toHaveValue(
      `${site.url}#/jogar/par-ou-impar?last=3`,
    )

    await page.goto(await page.getByLabel('Link da atividade').inputValue())
    await arcade.start({ start: 'Começar' })
    for (const answer of ['1 é ímpar', '2 é ímpar', '3 é ímpar'])
      await teacher.button(answer).press('Enter')
    await teacher.button('Enviar ao professor').click()
    await page.getByLabel('Seu nome').fill('Ana')
    await page.goto(await page.getByLabel('Link do resultado').inputValue())
    await teacher.button('Guardar 1 partida').click()
    await teacher.link('Ver o relatório').click()
    expect((await teacher.table('Erros mais comuns'))[1]).toEqual([
      'Sem causa conhecida. Paridade',
      '1',
      'Ana Souza',
      'O número 2',
      'ímpar',
      '',
    ])
    expect((await teacher.table('Todos os jogos, por habilidade'))[1]).toEqual([
      'Par ou ímpar',
      'Paridade',
      '3',
      '2',
      'poucos dados',
      '',
    ])
    await teacher.link(/^Assistir/).click()
    await arcade.run(1)
    await page.getByRole('dialog', { name: 'Fim da gravação' }).waitFor()
  } finally {
    await site.close()
  }
})
