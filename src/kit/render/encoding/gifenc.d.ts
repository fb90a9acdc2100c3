/** The part of gifenc that is used here. It ships no types. */
declare module 'gifenc' {
  interface FrameOptions {
    readonly first?: boolean;
    readonly palette?: number[][];
    /** Milliseconds. */
    readonly delay?: number;
    readonly dispose?: number;
    readonly transparent?: boolean;
    readonly transparentIndex?: number;
  }

  interface Encoder {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    bytes(): Uint8Array;
  }

  const gifenc: { GIFEncoder(options: { auto: boolean }): Encoder };
  export default gifenc;
}
