/** Looks every frame, where Playwright's own waiting backs off and would be timed with the app. */
export function waitFor(page, selector: string, { text = '', click = false } = {}): Promise<unknown> {
  return page.waitForFunction(
    ({ selector, text, click }) => {
      const found = [...document.querySelectorAll(selector)].find((each) => each.textContent.includes(text))
      if (click) found?.click()
      return Boolean(found)
    },
    { selector, text, click },
    { timeout: 60_000 },
  )
}
