// Threads with no run of their own help one that has. The run's owner posts each batch in its kernel's memory,
// and whoever is there takes records from it until none is left. A record's result depends on the record alone,
// so helpers can come and go without changing anything but the time.
import { bytesInUse, kernel, LINE, type Address, type Kernel } from './kernel.ts'

const SHARED_ROUTINES = ['screen', 'sumPart', 'evaluate', 'moveWolf', 'fitRidges', 'descend'] as const

/** Work for `routine(record, common, workspace)`, on `count` records of one cache line each. */
export interface Batch {
  routine: (typeof SHARED_ROUTINES)[number]
  records: Address
  count: number
  common: Address
  /** How many threads may take part. Each has a workspace, `workspaceBytes` after the one before. */
  seats: number
  workspaces: Address
  workspaceBytes: number
}

const SIGNALS: Address = 32_768
/** Changes whenever a helper has something new to look at. */
const BELL = 0
/** Which run the helpers are here for, or 0. */
const RUN = 1
/** The seats and the records not yet taken, in one word so that one exchange checks both. */
const TICKETS = 2
const UNFINISHED = 3
const BATCH = 4
const SEAT_UNIT = 2 ** 20
/** Waking a thread takes longer than the gap between two batches, so it looks this many times before it sleeps. */
const SPINS = 30_000

function signalsOf(memory: WebAssembly.Memory): Int32Array {
  return new Int32Array(memory.buffer, SIGNALS, LINE / 4)
}

function ring(signals: Int32Array): void {
  Atomics.add(signals, BELL, 1)
  Atomics.notify(signals, BELL)
}

function waitForChange(signals: Int32Array, index: number, value: number): void {
  for (let spin = 0; spin < SPINS; spin++) if (Atomics.load(signals, index) !== value) return
  Atomics.wait(signals, index, value)
}

function takeRecords({ memory, routines }: Kernel, signals: Int32Array, seat: number): void {
  for (;;) {
    const tickets = Atomics.load(signals, TICKETS)
    const left = tickets % SEAT_UNIT
    if (left === 0 || seat >= Math.floor(tickets / SEAT_UNIT)) return
    if (Atomics.compareExchange(signals, TICKETS, tickets, tickets - 1) !== tickets) continue
    const field = (index: number): number => signals[BATCH + index] >>> 0
    // A thread learns late that another has grown the memory, unless it asks.
    if (seat > 0 && field(6) * LINE > memory.buffer.byteLength) memory.grow(0)
    routines[SHARED_ROUTINES[field(0)]](
      field(1) + (field(2) - left) * LINE,
      field(3),
      field(4) + seat * field(5),
    )
    if (Atomics.sub(signals, UNFINISHED, 1) === 1 && seat > 0) Atomics.notify(signals, UNFINISHED)
  }
}

/** Returns when every record is done, by this thread alone if nobody helps. */
export function shareOut({
  routine,
  records,
  count,
  common,
  seats,
  workspaces,
  workspaceBytes,
}: Batch): void {
  const own = kernel()
  const signals = signalsOf(own.memory)
  const fields = [SHARED_ROUTINES.indexOf(routine), records, count, common, workspaces, workspaceBytes]
  signals.set([...fields, bytesInUse() / LINE], BATCH)
  Atomics.store(signals, UNFINISHED, count)
  Atomics.store(signals, TICKETS, Math.min(seats, count) * SEAT_UNIT + count)
  if (seats > 1) ring(signals)
  takeRecords(own, signals, 0)
  for (let left; (left = Atomics.load(signals, UNFINISHED)) > 0;) waitForChange(signals, UNFINISHED, left)
}

/** Says which run the owner of a memory is on. Helpers of any other run leave. */
export function announceRun(memory: WebAssembly.Memory, run: number): void {
  const signals = signalsOf(memory)
  Atomics.store(signals, RUN, run)
  ring(signals)
}

/** Works in another thread's kernel until its run ends. Seat 0 is the owner's. */
export function help(host: Kernel, run: number, seat: number): void {
  const signals = signalsOf(host.memory)
  for (;;) {
    const bell = Atomics.load(signals, BELL)
    if (Atomics.load(signals, RUN) !== run) return
    takeRecords(host, signals, seat)
    waitForChange(signals, BELL, bell)
  }
}
