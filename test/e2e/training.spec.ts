import { runForJson } from '../support/command-line.ts'
import { smoothCsv } from '../support/scratch.ts'
import { expect, test } from './fixtures.ts'

const button = (page, name) => page.getByRole('button', { name, exact: true })
const field = (page, name) => page.getByRole('textbox', { name, exact: true })
const visit = (page, name) => page.locator('nav').getByRole('link', { name, exact: true }).click()
const errorsOf = (page, method) =>
  page
    .getByRole('region', { name: 'Errors' })
    .getByRole('row')
    .filter({ has: page.getByText(method, { exact: true }) })
    .getByRole('cell')
const picture = (page, title) =>
  page.getByRole('img', { name: title }).evaluate((canvas) => canvas.toDataURL())

async function chooseClassicMethods(page) {
  for (const choice of await page.locator('label.choice').all()) {
    const name = (await choice.locator('.method').innerText()).trim()
    await choice.getByRole('checkbox').setChecked(['Linear', 'ELM', 'GWO-ELM'].includes(name))
  }
}

test('a newcomer runs the demo and then their own file, and finds both after a restart', async ({
  launch,
  folder,
}) => {
  const first = await launch()
  let { page } = first
  await button(page, 'Run the demo').click()
  await expect(button(page, 'Train final model')).toBeVisible()
  await expect(page.getByText('Single split', { exact: true })).toBeVisible()
  const [plain, tuned] = await Promise.all(
    ['ELM', 'GWO-ELM'].map((method) => errorsOf(page, method).nth(1).innerText()),
  )
  expect(Number(tuned)).toBeLessThan(Number(plain) / 1000)
  await expect(page.getByRole('figure')).toHaveCount(2)

  await first.drop(folder.file('mine.csv', smoothCsv()))
  for (const step of ['Import', 'Train']) await button(page.getByRole('dialog'), step).click()
  await expect(page.getByText('A guess: the last numeric column')).toBeVisible()
  await expect(field(page, 'Repeats')).toHaveValue(/^([2-9]|10)$/)
  await field(page, 'Repeats').fill('2')
  await button(page, 'Start').click()
  await expect(page.getByRole('region', { name: 'Verdict' })).toBeVisible()
  await first.app.close()

  const second = await launch()
  page = second.page
  await visit(page, 'Runs')
  await expect(page.locator('tbody tr')).toHaveText([/mine/, /x1² \+ x2²/])
  await page.getByRole('link', { name: 'x1² + x2²' }).click()
  await expect(errorsOf(page, 'GWO-ELM').nth(1)).toHaveText(tuned)
  await page.getByRole('link', { name: 'GWO-ELM' }).click()
  await expect(page.getByText("times lower than the plain ELM's")).toBeVisible()
  await expect(page.getByRole('figure')).toHaveCount(5)

  await test.step('the command line gives the same models, and its runs appear', async () => {
    await visit(page, 'Runs')
    const { runs } = await runForJson(second.workspace, 'demo', '--threads', 1)
    await expect(page.locator('tbody tr')).toHaveCount(3)
    for (const [place, { id }] of runs.entries())
      expect((await second.call('runs.artifacts', id)).model).toEqual(
        (await second.call('runs.artifacts', place + 1)).model,
      )
  })
})

test('bad settings are refused, and training survives Cancel and the death of its process', async ({
  launch,
}) => {
  const { page, app, call } = await launch()
  await call('datasets.addSample', 'reference')
  await page.getByText('Advanced settings').click()
  await chooseClassicMethods(page)
  const refusals = [
    ['Hidden neurons', '0', '20'],
    ['Wolves', '2', '200'],
    ['Test size', '100', '20'],
    ['Iterations', 'many', '100000'],
  ]
  for (const [name, bad, good] of refusals) {
    await field(page, name).fill(bad)
    await expect(page.getByRole('alert')).toContainText(name)
    await expect(button(page, 'Start')).toBeDisabled()
    await field(page, name).fill(good)
  }
  expect(await call('experiments.list')).toEqual([])

  await test.step('the curve grows, the side bar follows, and Cancel keeps the finished runs', async () => {
    await button(page, 'Start').click()
    await expect(page.getByRole('main').getByText(/about .* left/)).toBeVisible()
    const early = await picture(page, 'Convergence')
    await expect.poll(() => picture(page, 'Convergence')).not.toBe(early)
    await visit(page, 'Train')
    await button(page, 'Add to the queue').click()
    await expect(page.getByRole('main').getByText('Waiting for its turn')).toBeVisible()
    await page
      .locator('aside')
      .getByRole('button', { name: /^Cancel/ })
      .first()
      .click()
    await expect(page.getByText('2 of 3 runs done')).toBeVisible()
    expect((await call('runs.list', { experiment: 1 })).map(({ status }) => status)).toEqual([
      'done',
      'done',
      'cancelled',
    ])
  })

  await test.step('a killed job fails its run, and the next one trains', async () => {
    await app.evaluate(({ app }) => {
      for (const { name, pid } of app.getAppMetrics())
        if (name === 'GWO-ELM job') process.kill(pid, 'SIGKILL')
    })
    await expect(page.getByRole('alert')).toContainText('stopped unexpectedly')
    await expect(button(page, 'Run again')).toBeVisible()
    expect((await call('runs.list', { experiment: 2 })).map(({ status }) => status)).toEqual([
      'done',
      'done',
      'failed',
    ])
    await visit(page, 'Train')
    await button(page, 'Run the demo').click()
    await expect(errorsOf(page, 'GWO-ELM').nth(1)).toHaveText(/e-/)
  })
})

test('an experiment is named, rerun, edited, found, deleted and brought back', async ({ launch }) => {
  const { page, open, call } = await launch()
  const choose = async (action) => {
    await button(page, 'More actions').click()
    await page.getByText(action, { exact: true }).click()
  }
  await button(page, 'Run the demo').click()
  await expect(button(page, 'Train final model')).toBeVisible()
  await choose('Rerun and check the results')
  await expect(page.getByText('The results match experiment 1')).toBeVisible()
  await choose('Name and note')
  await field(page, 'Name').fill('<b>x</b>')
  await field(page, 'Note').fill('for the thesis')
  await button(page, 'Save').click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('<b>x</b>')

  await choose('Edit and run again')
  await expect(field(page, 'Test size')).toHaveValue('100')
  await page.getByText('k-fold', { exact: true }).click()
  await page.getByRole('checkbox', { name: 'x2' }).uncheck()
  await expect(page.getByRole('status')).toContainText('15 runs')
  await button(page, 'Start').click()
  await expect(page.getByRole('region', { name: 'Verdict' })).toBeVisible()
  expect((await call('experiments.get', 3)).settings).toMatchObject({
    inputs: ['x1'],
    folds: 5,
    testSize: null,
  })

  await open('/runs')
  const lines = page.locator('tbody tr')
  await field(page, 'Search').fill('thesis')
  await expect(lines).toHaveText([/<b>x<\/b>/])
  await page.getByRole('checkbox', { name: 'Tick number 2' }).check()
  await button(page, 'Delete').click()
  await expect(page.getByText('Nothing matches')).toBeVisible()
  await button(page, 'Undo').click()
  await expect(lines).toHaveCount(1)

  await field(page, 'Search').fill('')
  await expect(lines).toHaveCount(3)
  await page.getByRole('checkbox', { name: 'Tick all' }).check()
  await button(page, 'Compare').click()
  await expect(page).toHaveURL(/compare\?experiments=3,2,1/)
})
