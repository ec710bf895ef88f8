import { expect, test } from './fixtures.ts'

test('the language and the theme switch at once, and are remembered', async ({ launch }) => {
  const first = await launch()
  await expect(first.page.getByRole('link', { name: 'Datasets', exact: true })).toBeVisible()
  await first.setAppearance({ language: 'zh', theme: 'dark' })
  await expect(first.page.locator('body')).toHaveCSS('background-color', 'rgb(20, 23, 28)')
  await first.app.close()

  const { page } = await launch()
  await page.getByRole('link', { name: '数据集', exact: true }).click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('数据集')
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(20, 23, 28)')
})
