const TICK_MS = 4

export interface Freezes {
  /** The longest time, in milliseconds, for which each could not run a timer. */
  main: number
  page: number
}

/** Runs in the process that is watched, so it can use nothing of this module. */
function startTicking(tick: number) {
  let last = performance.now()
  let longest = 0
  const note = () => {
    longest = Math.max(longest, performance.now() - last)
    last = performance.now()
  }
  // The timer ends itself: the inspector may call this in the middle of Node's own round of timers.
  let isStopped = false
  const timer = setInterval(() => (isStopped ? clearInterval(timer) : note()), tick)
  globalThis.stopTicking = () => {
    isStopped = true
    note()
    return longest
  }
}

/** Does `work` in a window from `launchWindow`, and says how long it took and how long it blocked the window. */
export async function measureFreezes(
  { app, page },
  work: () => Promise<unknown>,
): Promise<Freezes & { seconds: number }> {
  const start = `(${startTicking})(${TICK_MS})`
  await Promise.all([app.evaluate(start), page.evaluate(start)])
  const startedAt = performance.now()
  await work()
  const seconds = (performance.now() - startedAt) / 1000
  const [main, pageFreeze] = await Promise.all([
    app.evaluate('stopTicking()'),
    page.evaluate('stopTicking()'),
  ])
  return { seconds, main, page: pageFreeze }
}
