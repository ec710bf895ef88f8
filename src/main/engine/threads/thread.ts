// The entry of a training thread. It performs whole runs, or helps another thread with the wolves of one.
import { parentPort, workerData } from 'node:worker_threads'
import { toReply } from '#shared/errors.ts'
import type { Curve, RunResult } from '#shared/records.ts'
import type { RunPlan } from '#shared/settings.ts'
import { adoptKernel, kernelOn } from '../kernel/kernel.ts'
import { help } from '../kernel/team.ts'
import { performRun } from '../run.ts'
import type { Assignment, FromThread, ThreadStart, ToThread } from './protocol.ts'

const PROGRESS_INTERVAL_MS = 50

const { module, memory } = workerData as ThreadStart
adoptKernel(module, memory)
let assignment: Assignment | undefined

function send(message: FromThread): void {
  parentPort?.postMessage(message)
}

function run(plan: RunPlan): RunResult {
  if (!assignment) throw new Error('A run came before its experiment')
  let reported = -Infinity
  const onProgress = (fraction: number, { evaluations, fitness }: Curve): void => {
    if (performance.now() - reported < PROGRESS_INTERVAL_MS) return
    reported = performance.now()
    send({
      kind: 'progress',
      fraction,
      curve: { evaluations: evaluations.slice(), fitness: fitness.slice() },
    })
  }
  return performRun(assignment.data, assignment.settings, plan, { threads: assignment.threads, onProgress })
}

parentPort?.on('message', async (message: ToThread) => {
  if (message.kind === 'run') {
    assignment = message.assignment ?? assignment
    send({ kind: 'ran', reply: await toReply(() => run(message.plan)) })
  } else if (message.kind === 'help') {
    help(kernelOn(message.memory), message.run, message.seat)
    send({ kind: 'helped' })
  } else {
    assignment = undefined
  }
})
