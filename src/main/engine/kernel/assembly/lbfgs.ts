// L-BFGS with a backtracking line search (Nocedal and Wright, Numerical Optimization, algorithms 7.4 and 3.1).
import { lossAndGradient } from './gradient'
import { Workspace } from './problem'
import { Fitting, layerSize } from './ridge'
import { addScaled, dot } from './vector'

/** How many of the latest steps stand in for the curvature. */
const MEMORY: usize = 16
/** A step must gain this share of what the slope promises. */
const SUFFICIENT_GAIN = 1e-4
const SHORTEST_STEP = 1e-4
/** The length of a step that has no curvature to go by. */
const FIRST_STEP = 0.5

// The vectors of a Descent, in order.
/** Each weight w adds decay · w² / variance to the loss. The caller sets these. */
const VARIANCES: usize = 0
const GRADIENT: usize = 1
const DIRECTION: usize = 2
const START: usize = 3
const START_GRADIENT: usize = 4
/** MEMORY pairs of a step and the change of the gradient over it. */
const PAIRS: usize = 5

/** What lasts from one call to the next: a cache line of fields, and then vectors as long as the layer. */
@unmanaged
class Descent {
  decay: f64
  loss: f64
  /** How many to spend on this call. Afterwards, how many were left because no step gained any more. */
  evaluations: i32
  pairs: usize
  size: usize

  vector(index: usize): usize {
    return changetype<usize>(this) + 64 + index * this.size * 8
  }

  step(pair: usize): usize {
    return this.vector(PAIRS + 2 * (pair % MEMORY))
  }

  change(pair: usize): usize {
    return this.step(pair) + this.size * 8
  }

  /** Two f64: step · change, and the pair's share in the direction. */
  notes(pair: usize): usize {
    return this.vector(PAIRS + 2 * MEMORY) + (pair % MEMORY) * 16
  }
}

export function descentBytes(size: usize): usize {
  return 64 + (PAIRS + 2 * MEMORY) * size * 8 + MEMORY * 16
}

function evaluate(fitting: Fitting, descent: Descent, workspace: Workspace): f64 {
  const gradient = descent.vector(GRADIENT)
  const variances = descent.vector(VARIANCES)
  let loss =
    fitting.precision === 8
      ? lossAndGradient<f64>(fitting, workspace, gradient)
      : lossAndGradient<f32>(fitting, workspace, gradient)
  for (let at: usize = 0; at < descent.size * 8; at += 8) {
    const weight = load<f64>(fitting.weights + at)
    const pull = (descent.decay * weight) / load<f64>(variances + at)
    loss += pull * weight
    store<f64>(gradient + at, load<f64>(gradient + at) + 2 * pull)
  }
  descent.evaluations--
  return loss
}

/** The two-loop recursion, from an inverse curvature in proportion to the variances. It points uphill. */
function findDirection(descent: Descent): void {
  const size = descent.size
  const direction = descent.vector(DIRECTION)
  const variances = descent.vector(VARIANCES)
  const oldest = descent.pairs - min(descent.pairs, MEMORY)
  memory.copy(direction, descent.vector(GRADIENT), size * 8)
  for (let pair = descent.pairs; pair-- > oldest;) {
    const share = dot(descent.step(pair), direction, size) / load<f64>(descent.notes(pair))
    store<f64>(descent.notes(pair), share, 8)
    addScaled(direction, descent.change(pair), -share, size)
  }

  const latest = descent.pairs > 0 ? descent.change(descent.pairs - 1) : direction
  let squares = 0.0
  for (let at: usize = 0; at < size * 8; at += 8)
    squares += load<f64>(latest + at) * load<f64>(latest + at) * load<f64>(variances + at)
  const scale =
    descent.pairs > 0 ? load<f64>(descent.notes(descent.pairs - 1)) / squares : FIRST_STEP / sqrt(squares)
  for (let at: usize = 0; at < size * 8; at += 8)
    store<f64>(direction + at, load<f64>(direction + at) * load<f64>(variances + at) * scale)

  for (let pair = oldest; pair < descent.pairs; pair++) {
    const share = dot(descent.change(pair), direction, size) / load<f64>(descent.notes(pair))
    addScaled(direction, descent.step(pair), load<f64>(descent.notes(pair), 8) - share, size)
  }
}

/** Keeps the step just taken, unless the loss curves the wrong way along it. */
function remember(descent: Descent, length: f64): void {
  const size = descent.size
  const direction = descent.vector(DIRECTION)
  const fall = descent.vector(START_GRADIENT)
  addScaled(fall, descent.vector(GRADIENT), -1, size)
  const curvature = length * dot(direction, fall, size)
  if (!(curvature > 0)) return
  // A pair serves as well with both its signs turned.
  const pair = descent.pairs++
  memory.fill(descent.step(pair), 0, size * 8)
  addScaled(descent.step(pair), direction, length, size)
  memory.copy(descent.change(pair), fall, size * 8)
  store<f64>(descent.notes(pair), curvature)
}

/** Moves the weights to a lower loss, or leaves them where they were and returns false. */
function takeStep(fitting: Fitting, descent: Descent, workspace: Workspace): bool {
  const bytes = descent.size * 8
  findDirection(descent)
  const slope = dot(descent.vector(DIRECTION), descent.vector(GRADIENT), descent.size)
  if (!(slope > 0)) return false
  memory.copy(descent.vector(START), fitting.weights, bytes)
  memory.copy(descent.vector(START_GRADIENT), descent.vector(GRADIENT), bytes)
  for (let length = 1.0; length > SHORTEST_STEP; length *= 0.3) {
    addScaled(fitting.weights, descent.vector(DIRECTION), -length, descent.size)
    const loss = evaluate(fitting, descent, workspace)
    if (loss < descent.loss - SUFFICIENT_GAIN * length * slope) {
      descent.loss = loss
      remember(descent, length)
      return true
    }
    memory.copy(fitting.weights, descent.vector(START), bytes)
  }
  evaluate(fitting, descent, workspace)
  return false
}

/** Refines a hidden layer in place and leaves its output weights. The loss may differ from the last call's. */
export function descend(fitting: Fitting, _common: usize, workspace: Workspace): void {
  const descent = changetype<Descent>(fitting.descent)
  descent.size = layerSize(fitting)
  descent.loss = evaluate(fitting, descent, workspace)
  while (descent.evaluations > 0 && isFinite(descent.loss)) {
    if (takeStep(fitting, descent, workspace)) continue
    if (descent.pairs === 0) return
    descent.pairs = 0
  }
}
