import { expect, test } from './fixtures.ts'

test('forecasts the sample series, and continues it and a dropped file', async ({ launch, folder }) => {
  const { page, call, open, drop } = await launch()
  const { id } = await call('datasets.addSample', 'demand')
  await open(`/train?dataset=${id}`)

  await expect(page.getByText('it looks like a time series')).toBeVisible()
  await page.getByLabel('Predict the target from its own past').check()
  await expect(page.getByRole('textbox', { name: 'Lags' })).toHaveValue('14')
  await page.getByRole('textbox', { name: 'Horizon' }).fill('7')
  await page.getByRole('textbox', { name: 'Repeats' }).fill('1')
  await page.getByRole('button', { name: /^Start/ }).click()

  await expect(page.getByText(/GWO-ELM.*beat persistence/)).toBeVisible({ timeout: 20_000 })
  await expect(page.getByRole('figure', { name: 'Error by step ahead' })).toBeVisible()

  const runs = await call('runs.list', { experiment: 1 })
  await open(`/models/${runs.find(({ method }) => method === 'gwo').id}`)
  const steps = page.getByRole('region', { name: 'Step by step' })
  await expect(steps).toContainText('2027-01-07')
  await expect(page.getByText('intervals are approximate')).toBeVisible()
  await page.getByLabel('Steps ahead').fill('8')
  await expect(page.getByText('build on its own predictions')).toBeVisible()

  await drop(folder.file('short.csv', 'date,demand_MWh\n2030-01-01,500\n2030-01-02,510\n'))
  await expect(page.getByRole('alert')).toContainText('needs the last 14 values')
})
