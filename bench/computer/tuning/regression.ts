/** Least squares over a stream of rows, whose covariance changes slowly and is estimated from a few of them. */
export class Regression {
  private readonly covariance: Float64Array;
  private readonly moments: Float64Array;
  private covarianceRows = 0;
  private momentRows = 0;

  constructor(private readonly size: number) {
    this.covariance = new Float64Array(size * size);
    this.moments = new Float64Array(size);
  }

  add(row: Float64Array, target: number, forCovariance: boolean): void {
    const { size, moments, covariance } = this;
    this.momentRows++;
    for (let i = 0; i < size; i++) moments[i] = (moments[i] ?? 0) + (row[i] ?? 0) * target;
    if (!forCovariance) return;
    this.covarianceRows++;
    for (let i = 0; i < size; i++) {
      const factor = row[i] ?? 0;
      if (Math.abs(factor) < 1e-4) continue;
      for (let j = 0, at = i * size; j <= i; j++, at++)
        covariance[at] = (covariance[at] ?? 0) + factor * (row[j] ?? 0);
    }
  }

  /** Fits the targets added since the last call. `memory` is how much of the covariance carries over. */
  solve(damping: number, memory: number): Float64Array {
    const { size } = this;
    const lower = this.factorise(damping);
    const fit = this.moments.map((moment) => moment / Math.max(1, this.momentRows));
    for (let i = 0; i < size; i++) {
      let rest = fit[i] ?? 0;
      for (let k = 0; k < i; k++) rest -= (lower[i * size + k] ?? 0) * (fit[k] ?? 0);
      fit[i] = rest / (lower[i * size + i] ?? 1);
    }
    for (let i = size - 1; i >= 0; i--) {
      let rest = fit[i] ?? 0;
      for (let k = i + 1; k < size; k++) rest -= (lower[k * size + i] ?? 0) * (fit[k] ?? 0);
      fit[i] = rest / (lower[i * size + i] ?? 1);
    }
    this.moments.fill(0);
    this.momentRows = 0;
    this.covariance.set(this.covariance.map((sum) => sum * memory));
    this.covarianceRows *= memory;
    return fit;
  }

  /** Factorises the covariance by Cholesky's method. */
  private factorise(damping: number): Float64Array {
    const { size } = this;
    const lower = this.covariance.map((sum) => sum / Math.max(1, this.covarianceRows));
    for (let i = 0; i < size; i++) {
      for (let j = 0; j <= i; j++) {
        let rest = lower[i * size + j] ?? 0;
        for (let k = 0; k < j; k++) rest -= (lower[i * size + k] ?? 0) * (lower[j * size + k] ?? 0);
        lower[i * size + j] =
          i === j ? Math.sqrt(Math.max(0, rest) + damping) : rest / (lower[j * size + j] ?? 1);
      }
    }
    return lower;
  }
}
