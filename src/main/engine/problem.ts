/** The scaled training rows, and nothing else: what a fit may see. Both matrices are column-major. */
export interface Problem {
  rows: number
  features: number
  targets: number
  /** rows × features. */
  x: Float64Array
  /** rows × targets. */
  y: Float64Array
}

/** One fold of the fitness by k-fold error. Both lists hold rows of the problem. */
export interface InnerFold {
  train: Int32Array
  heldOut: Int32Array
}
