import { readFileSync } from 'node:fs'
import { runForJson } from '../support/command-line.ts'
import { smoothCsv } from '../support/scratch.ts'
import { expect, test } from './fixtures.ts'

const TARGET = '阻力 a_b & 50%'
const CSV = smoothCsv(80).replace('a,b,y', `=SUM(A1),<b>x</b>,${TARGET}`)

const button = (within, name) => within.getByRole('button', { name, exact: true })
const verdictOn = (page) => page.getByRole('region', { name: 'Verdict' })

/** Presses a button, and an item of its menu if it has one, and returns the file that was saved. */
async function save({ page, answerFileDialogs }, path, pressed, item?) {
  await answerFileDialogs(path)
  await pressed.click()
  if (item) await page.locator('.n-dropdown-option', { hasText: item }).last().click()
  await expect(page.locator('.n-message', { hasText: path.split(/[\\/]/).at(-1) })).toBeVisible()
  return readFileSync(path)
}

test('GWO against its rivals: from a file to a verdict, a figure, a report and an older experiment', async ({
  launch,
  folder,
}) => {
  const file = folder.file('plant.csv', CSV)
  await runForJson(
    folder.file('workspace'),
    'train',
    file,
    '--methods',
    'gwo',
    '--hidden',
    3,
    '--repeats',
    20,
    '--name',
    'Last week',
  )
  const first = await launch()
  let { page } = first

  await test.step('all six rivals and plain ELM run 20 times, and the verdict is that of the command line', async () => {
    await first.drop(folder.file('again.csv', CSV))
    for (const step of ['Import', 'Train']) await button(page.getByRole('dialog'), step).click()
    await page.locator('label.rivals input').check()
    await page.getByRole('textbox', { name: 'Repeats', exact: true }).fill('20')
    await button(page, 'Start').click()
    await expect(button(page, 'PDF report')).toBeVisible({ timeout: 90_000 })
    const { targets } = await runForJson(first.workspace, 'compare', 2)
    const methods = targets[0].methods.filter(({ runs }) => runs.length === 20).map(({ method }) => method)
    expect(methods).toEqual(
      expect.arrayContaining(['elm', 'gwo', 'igwo', 'pso', 'woa', 'ssa', 'de', 'random']),
    )
    expect(targets[0].verdict).toMatch(/^GWO-ELM has a lower test error than Linear/)
    await expect(verdictOn(page)).toContainText(targets[0].verdict)
  })

  await test.step('a figure is saved on white from the dark theme, with its Chinese text', async () => {
    await first.setAppearance({ theme: 'dark' })
    await page.locator('nav').getByRole('link', { name: 'Compare' }).click()
    await page.getByRole('checkbox', { name: 'Tick number 2' }).check()
    await button(page, 'Compare').click()
    const menu = button(page.getByRole('figure', { name: 'Actual and predicted' }), 'Save chart')
    const svg = String(await save(first, folder.file('figure.svg'), menu, 'SVG'))
    const drawing = await page.evaluate((text) => {
      const root = new DOMParser().parseFromString(text, 'image/svg+xml')
      const all = (selector) => [...root.querySelectorAll(selector)]
      return {
        paper: all('rect')[0].getAttribute('fill'),
        texts: all('text').map(({ textContent }) => textContent),
        lines: all('path[d]').filter((path) => path.getAttribute('d').split('L').length > 15).length,
      }
    }, svg)
    expect(drawing).toMatchObject({ paper: '#ffffff', texts: expect.arrayContaining([TARGET, 'GWO-ELM']) })
    expect(svg).not.toMatch(/undefined|NaN/)
    expect(drawing.lines).toBeGreaterThanOrEqual(9)

    const png = await save(first, folder.file('figure.png'), menu, 'PNG')
    const dotsPerInch = 0.0254 * png.readUInt32BE(png.indexOf('pHYs') + 4)
    expect([png.readUInt32BE(16), Math.round(dotsPerInch)]).toEqual([2000, 300])
    const data = String(await save(first, folder.file('figure.csv'), menu, 'CSV'))
    expect(data.trim().split('\r\n')).toHaveLength(1 + 16)

    await button(page.getByRole('figure').first(), 'Copy image').click()
    await expect(page.getByText('Image copied')).toBeVisible()
  })

  await test.step('the wheel scrolls the page, and a drag zooms', async () => {
    const card = page.getByRole('figure', { name: 'Convergence' })
    const canvas = card.getByRole('img', { name: 'Convergence' })
    const scrolled = () => page.getByRole('main').evaluate(({ scrollTop }) => scrollTop)
    await canvas.hover()
    const before = await scrolled()
    await page.mouse.wheel(0, 40)
    await expect.poll(scrolled).toBe(before + 40)
    await expect(button(card, 'Reset zoom')).toBeHidden()
    await canvas.dragTo(canvas, { sourcePosition: { x: 120, y: 60 }, targetPosition: { x: 260, y: 160 } })
    await button(card, 'Reset zoom').click()
    await expect(button(card, 'Reset zoom')).toBeHidden()
  })

  await test.step("reports stand alone, in the window's language", async () => {
    const pdf = await save(first, folder.file('report.pdf'), button(page, 'PDF report'))
    expect(pdf.toString('latin1').match(/\/Type \/Page\b/g).length).toBeGreaterThan(2)
    await first.setAppearance({ language: 'zh' })
    const html = String(await save(first, folder.file('report.html'), button(page, 'HTML')))
    const report = await page.evaluate((text) => {
      const { body } = new DOMParser().parseFromString(text.replace(/<style>.*<\/style>/s, ''), 'text/html')
      const count = (selector) => body.querySelectorAll(selector).length
      return {
        text: body.textContent,
        figures: count('figure svg'),
        outside: count('script, link, [src], td b, td i'),
      }
    }, html)
    expect(report).toMatchObject({ figures: 5, outside: 0 })
    for (const words of ['=SUM(A1)', '<b>x</b>', TARGET, '实验重复 20 次', 'GWO-ELM 的测试误差显著低于'])
      expect(report.text).toContain(words)
    await first.setAppearance({ language: 'en' })
  })

  await test.step('after a restart, it is compared with an older experiment', async () => {
    await first.app.close()
    const second = await launch()
    page = second.page
    await page.locator('nav').getByRole('link', { name: 'Compare' }).click()
    for (const id of [2, 1]) await page.getByRole('checkbox', { name: `Tick number ${id}` }).check()
    await button(page, 'Compare').click()
    await expect(verdictOn(page).getByRole('row', { name: /^GWO-ELM #1/ })).toContainText('worse')
    await expect(page.getByRole('region', { name: 'Settings that differ' })).toContainText('Hidden neurons')
    const latex = await save(second, folder.file('table.tex'), button(verdictOn(page), 'Save table'), 'LaTeX')
    expect(String(latex)).toContain('GWO-ELM \\#1 & $20$')

    await runForJson(second.workspace, 'demo', '--methods', 'elm')
    await button(page, 'Choose').click()
    await page.getByRole('checkbox', { name: 'Tick number 3' }).check()
    await button(page, 'Compare').click()
    await expect(verdictOn(page)).toContainText('ELM #3 did not predict the same data as GWO-ELM #2')
  })
})
