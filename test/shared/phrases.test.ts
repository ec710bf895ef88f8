import { expect, test } from 'vitest'
import { columnMessages } from '#shared/locales/columns.ts'
import { withoutCommandLine } from '#shared/locales/phrases.ts'
import { findingText } from '#shared/locales/results.ts'
import { settingsMessages } from '#shared/locales/settings.ts'
import { workspaceMessages } from '#shared/locales/workspace.ts'

test('the window keeps the cause and the remedy, and drops what only a command line can use', () => {
  expect(withoutCommandLine(workspaceMessages.noSuchRun({ id: 3 }))).toEqual({
    en: 'This workspace has no run 3.',
    zh: '当前工作区没有编号为 3 的运行。',
  })
  const short = withoutCommandLine(
    settingsMessages.seriesTooShort({ rows: 5, needed: 20, lags: 7, horizon: 2 }),
  )
  expect(short.en).toMatch(/Lower Lags or Horizon, or use a longer series.$/)
  expect(withoutCommandLine(columnMessages.noInputs({ target: 'y' })).zh).toMatch(/设置滞后阶数，如 14。$/)
})

test('Chinese sets off Latin names alone', () => {
  const methods = [
    { en: 'ELM', zh: 'ELM' },
    { en: 'Linear', zh: '线性回归' },
  ]
  expect(findingText.worseThanMean(methods).zh).toMatch(/^ELM 和线性回归对测试集/)
})
