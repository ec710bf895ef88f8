// The entry of a job: a utility process under the window, a worker thread under the command line.
import { constants, getPriority, setPriority } from 'node:os'
import { parentPort } from 'node:worker_threads'
import { tasks } from '#main/tasks/index.ts'
import type { FromJob, ToJob } from '#main/tasks/protocol.ts'
import { toReply } from '#shared/errors.ts'

type Task = (input: unknown, host: unknown) => unknown

const BELOW_NORMAL = constants.priority.PRIORITY_BELOW_NORMAL

const port = parentPort ?? process.parentPort
const send = (message: FromJob): void => port.postMessage(message)
const awaitedAnswers: ((answer: unknown) => void)[] = []

const host = new Proxy(
  {},
  {
    get:
      (_, callback: string) =>
      (...args: unknown[]) => {
        send({ callback, args })
        return new Promise((resolve) => awaitedAnswers.push(resolve))
      },
  },
)

async function receive(message: ToJob): Promise<void> {
  if ('answer' in message) return awaitedAnswers.shift()?.(message.answer)
  const reply = await toReply(async () => {
    const task = (await tasks[message.task as keyof typeof tasks]()) as Task
    return task(message.input, host)
  })
  send({ reply, bytes: process.memoryUsage.rss() })
}

if (parentPort) {
  parentPort.on('message', receive)
} else {
  // Training takes every core, and the window must still get its turn at once.
  if (getPriority() < BELOW_NORMAL) setPriority(BELOW_NORMAL)
  process.parentPort.on('message', ({ data }) => receive(data))
}
