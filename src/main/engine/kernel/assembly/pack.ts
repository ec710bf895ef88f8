// The move of the Grey Wolf Optimizer. With many inputs its six random numbers a dimension cost more than the
// fitness does, so it has a generator of its own: two lanes of xorshift128+ (Vigna 2017), seeded by the caller.
import { all, multiplySubtract } from './vector'

/** Followed by five vectors of f64, each `stride` bytes: lower and upper bounds, alpha, beta and delta. */
@unmanaged
export class Hunt {
  a: f64
  dimensions: usize
  stride: usize
}

const HUNT_BYTES: usize = 64

/** The next word of the generator, from its last two. */
function advance(older: v128, newer: v128): v128 {
  const mixed = v128.xor(older, i64x2.shl(older, 23))
  return v128.xor(v128.xor(mixed, i64x2.shr_u(mixed, 18)), v128.xor(newer, i64x2.shr_u(newer, 5)))
}

/** (2·r1 - 1) · |2·r2·leader - wolf|, with r1 and r2 from the two halves of 64 random bits. */
function stray(leader: v128, wolf: v128, bits: v128, two: v128, three: v128): v128 {
  // Under the exponent of 2, random bits make a number in [2, 4).
  const high = v128.or(i64x2.shr_u(bits, 12), two)
  const low = v128.or(i64x2.shr_u(i64x2.shl(bits, 32), 12), two)
  const distance = multiplySubtract<f64>(f64x2.sub(low, two), leader, wolf)
  return f64x2.mul(f64x2.sub(high, three), f64x2.abs(distance))
}

/**
 * Moves a wolf to the mean of leader - a·stray over the three leaders, inside the bounds. `record` holds 32 random
 * bytes and then the address of the wolf's position, which has room for an even number of dimensions.
 */
export function moveWolf(record: usize, hunt: Hunt): void {
  const stride = hunt.stride
  const a = f64x2.splat(hunt.a)
  const two = all<f64>(2)
  const three = all<f64>(3)
  const third = all<f64>(1.0 / 3)
  let older = v128.load(record)
  let newer = v128.load(record, 16)
  let at = changetype<usize>(hunt) + HUNT_BYTES
  for (
    let position = load<usize>(record, 32), end = position + hunt.dimensions * 8;
    position < end;
    position += 16, at += 16
  ) {
    const first = advance(older, newer)
    const second = advance(newer, first)
    const last = advance(first, second)
    const wolf = v128.load(position)
    const alpha = v128.load(at + 2 * stride)
    const beta = v128.load(at + 3 * stride)
    const delta = v128.load(at + 4 * stride)
    let strays = stray(alpha, wolf, i64x2.add(newer, first), two, three)
    strays = f64x2.add(strays, stray(beta, wolf, i64x2.add(first, second), two, three))
    strays = f64x2.add(strays, stray(delta, wolf, i64x2.add(second, last), two, three))
    const mean = f64x2.mul(multiplySubtract<f64>(a, strays, f64x2.add(f64x2.add(alpha, beta), delta)), third)
    v128.store(position, f64x2.pmin(f64x2.pmax(mean, v128.load(at)), v128.load(at + stride)))
    older = second
    newer = last
  }
}
