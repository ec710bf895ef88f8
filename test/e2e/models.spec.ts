import { readFileSync } from 'node:fs'
import { noisyCsv } from '../support/noisy.ts'
import { expect, test } from './fixtures.ts'

const MARKUP = '<img src=x onerror=alert(1)>'

test('from an experiment to predictions, an export and an imported model', async ({ launch, folder }) => {
  const { page, call, open, drop, answerFileDialogs } = await launch()
  const named = (csv) => csv.replace('idle', MARKUP)
  const click = (name) => page.getByRole('button', { name, exact: true }).click()
  async function save(button, format, name) {
    await answerFileDialogs(folder.file(name))
    await click(button)
    await page.locator('.n-dropdown-option', { hasText: format }).click()
    await expect(page.getByText(`Saved ${name}`)).toBeVisible()
    return readFileSync(folder.file(name), 'utf8')
  }

  await test.step('the final model is trained from its experiment', async () => {
    const source = { pasted: named(noisyCsv(200)), name: 'plant' }
    const dataset = await call('datasets.import', { source, options: {} })
    const { id } = await call('experiments.start', {
      dataset: dataset.id,
      request: { methods: ['linear', 'elm'], folds: 3 },
    })
    await call('experiments.wait', id)
    await open(`/runs/experiment/${id}`)
    await click('Train final model')
    await page.getByRole('dialog').getByText('Linear').click()
    await click('Train on all rows')
    await expect(page.getByText('Final model · Linear · Run 7')).toBeVisible()
    await expect(page.getByText('200 rows that they held out')).toBeVisible()
  })

  await test.step('a dropped file is predicted, flagged, scored and saved', async () => {
    await drop(folder.file('wrong.csv', 'a,grade\n1,A\n'))
    await expect(page.getByRole('alert')).toContainText(`needs the columns "b", "${MARKUP}"`)
    await drop(folder.file('new.csv', `${named(noisyCsv(30, 2))}0,0,99,A,10\n`))
    await page.getByRole('checkbox', { name: 'Only flagged rows' }).click()
    await expect(page.getByRole('row').last()).toContainText(`outside the training range: ${MARKUP}`)
    await expect(page.getByRole('figure')).toHaveCount(4)
    await page.getByLabel('Interval level').fill('80')
    await page.keyboard.press('Enter')
    await expect(page.getByRole('columnheader', { name: '80% interval' })).toBeVisible()
    const lines = (await save('Save predictions', 'CSV', 'out.csv')).trim().split('\r\n')
    expect(lines).toHaveLength(32)
    expect(lines[0]).toContain('grade,y,y_predicted,y_lower_80,y_upper_80,flags')
  })

  await test.step('the form answers as it is typed in', async () => {
    await page.getByRole('tab', { name: 'Predict one row' }).click()
    await page.getByLabel('a', { exact: true }).fill('１０')
    await expect(page.locator('output')).toHaveText(/^4[01]\./)
    await expect(page.getByText('This prediction can be far off.')).toBeVisible()
    await page.getByLabel('a', { exact: true }).fill('1,5')
    await expect(page.getByText('Correct the marked fields')).toBeVisible()
  })

  await test.step('importance says where it comes from, and each input has a curve', async () => {
    await page.getByRole('tab', { name: 'What it learned' }).click()
    await expect(page.getByText('this comes from 3 runs of its experiment')).toBeVisible()
    await expect(page.getByRole('figure', { name: MARKUP })).toBeVisible()
    await expect(page.locator('main img')).toHaveCount(0)
  })

  await test.step('its JSON is imported, predicts pasted cells, and is deleted', async () => {
    await save('Export', 'JSON', 'plant.json')
    await open('/models')
    await click('Import model')
    await expect(page.getByText('Imported · Linear')).toBeVisible()
    await expect(page.getByText('Drop a file here')).toBeVisible()
    await page.evaluate(() => {
      const clipboardData = new DataTransfer()
      clipboardData.setData('text/plain', '1\t0\t0\tA\n')
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }))
    })
    await expect(page.getByRole('row').last()).toContainText(/12\.\d+ to 13\.\d+/)
    await click('Delete')
    await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click()
    await expect(page.getByRole('table', { name: 'Ready to use' }).getByRole('link')).toHaveText(['plant'])
  })
})
