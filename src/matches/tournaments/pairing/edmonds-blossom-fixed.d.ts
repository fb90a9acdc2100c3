/** It ships no types. */
declare module 'edmonds-blossom-fixed' {
  /** Takes weighted edges, and gives each vertex's partner, or -1. */
  export default function blossom(
    edges: [from: number, to: number, weight: number][],
    maxCardinality: boolean,
  ): number[];
}
