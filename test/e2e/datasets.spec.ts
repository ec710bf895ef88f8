import { readFileSync } from 'node:fs'
import { smoothCsv } from '../support/scratch.ts'
import { expect, test } from './fixtures.ts'

const button = (page, name) => page.getByRole('button', { name, exact: true })

test('a dropped file is questioned, previewed, imported and offered for training', async ({
  launch,
  folder,
}) => {
  const { page, drop, call } = await launch()
  const lines = Array.from(
    { length: 60 },
    (_, i) => `${i % 9 === 4 ? -9999 : (i * 7) % 23};1,${286 + i};${i % 3}`,
  )
  await drop(folder.file('测量.csv', ['depth;load;site', ...lines].join('\n')))

  await expect(page.getByRole('alert')).toContainText('is 1,286 the number 1286 or 1.286?')
  await expect(page.getByRole('alert')).not.toContainText('--')
  await page
    .getByRole('alert')
    .getByRole('button', { name: /1\.286/ })
    .click()
  await expect(page.getByRole('cell', { name: '1.286' })).toBeVisible()

  await expect(button(page, 'Import')).toBeDisabled()
  await button(page, 'No, it is a real value').click()
  await expect(button(page, 'Import')).toBeEnabled()
  await button(page, 'Undo').click()
  await button(page, 'Yes, it is missing').click()
  await expect(page.getByRole('cell', { name: '-9999' })).toHaveCount(0)
  await page.getByLabel('Kind of site').selectOption('category')
  await page.getByRole('group', { name: 'Also means missing' }).click()
  await page.keyboard.type('22')
  await page.keyboard.press('Tab')
  await expect(page.getByRole('cell', { name: '22', exact: true })).toHaveCount(0)
  await button(page, 'Import').click()
  await page.getByRole('dialog').getByRole('button', { name: 'Train' }).click()

  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Train')
  await expect(page.locator('main')).toContainText('测量.csv')
  expect(await call('datasets.get', 1)).toMatchObject({
    name: '测量.csv',
    columns: [{ min: 0, max: 21 }, { min: 1.286 }, { kind: 'category' }],
  })
})

test('pasted cells are explored, renamed, exported, found again and deleted', async ({ launch, folder }) => {
  const { app, page, open, answerFileDialogs } = await launch()
  await open('/datasets')
  await expect(page.getByText('No datasets yet')).toBeVisible()
  await app.evaluate(({ clipboard }, text) => clipboard.writeText(text), smoothCsv().replaceAll(',', '\t'))
  // On X11, a paste that overtakes the news of the clipboard's new owner comes out empty.
  await expect(async () => {
    await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].webContents.paste())
    await expect(page.getByRole('dialog')).toBeVisible({ timeout: 2000 })
  }).toPass()
  await button(page, 'Import').click()
  await button(page, 'View the data').click()

  await page.getByRole('tab', { name: 'Columns' }).click()
  await expect(page.getByRole('img', { name: /^-3 to / })).toBeVisible()
  await page.getByRole('tab', { name: 'Correlation' }).click()
  await expect(page.getByRole('cell', { name: '1.00' })).toHaveCount(3)
  await page.getByRole('tab', { name: 'Inputs against' }).click()
  await expect(page.getByRole('figure')).toHaveCount(2)

  const choose = async (entry) => {
    await page.getByRole('button', { name: 'More actions' }).click()
    await page.getByText(entry, { exact: true }).click()
  }
  await choose('Name and note')
  await page.getByRole('textbox', { name: 'Name' }).fill('<b>May</b>')
  await page.getByRole('textbox', { name: 'Note' }).fill('second rig')
  await button(page, 'Save').click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('<b>May</b>')

  await answerFileDialogs(folder.file('out.csv'))
  await choose('Export as CSV')
  await expect(page.getByText('Saved out.csv')).toBeVisible()
  expect(readFileSync(folder.file('out.csv'), 'utf8')).toContain('a,b,y')
  await open('/datasets')
  await button(page, 'Import a file').click()
  await button(page, 'Import').click()
  await expect(page.getByText('You already have this data')).toBeVisible()
  await page.keyboard.press('Escape')

  await page.getByRole('textbox', { name: 'Search' }).fill('third')
  await expect(page.getByText('Nothing matches')).toBeVisible()
  await page.getByRole('textbox', { name: 'Search' }).fill('RIG')
  await choose('Delete')
  await expect(page.getByText('No experiment uses it.')).toBeVisible()
  await button(page, 'Delete').click()
  await expect(page.getByText('No datasets yet')).toBeVisible()
})

test('the table reaches every one of 2,000,000 rows and 5,000 columns', async ({ launch, folder }) => {
  const { page, open, call, answerFileDialogs } = await launch()
  const show = async (text) => {
    await answerFileDialogs(folder.file('table.csv', text))
    const { id } = await call('datasets.import', { source: await call('dialogs.open', 'table'), options: {} })
    await open(`/datasets/${id}`)
  }
  const cell = (name) => page.getByRole('cell', { name: String(name), exact: true })
  const firstRow = page.getByRole('rowheader').first()

  await show(`y\n${Array.from({ length: 2_000_000 }, (_, i) => i + 1).join('\n')}`)
  await page.getByRole('table').press('End')
  await expect(cell(2_000_000)).toBeInViewport()
  await page.getByPlaceholder('Go to row').fill('1234567')
  await page.keyboard.press('Enter')
  await expect(cell(1_234_567)).toBeInViewport()
  await page.getByRole('table').press('ArrowDown')
  await expect(firstRow).toHaveText('1,234,568')
  await page.getByRole('table').hover()
  await page.mouse.wheel(0, 56)
  await expect(firstRow).toHaveText('1,234,570')

  const line = (word) => Array.from({ length: 5000 }, (_, i) => word(i + 1))
  await show([line((i) => `x${i}`), line((i) => i), line((i) => -i)].join('\n'))
  await expect(cell(-1)).toBeInViewport()
  await page.getByPlaceholder('Find a column').fill('x5000')
  await expect(cell(-5000)).toBeInViewport({ ratio: 0.9 })
})
