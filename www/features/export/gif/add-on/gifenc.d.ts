// The package has no types of its own.
declare module 'gifenc' {
  export type Colour = [red: number, green: number, blue: number];

  interface FrameOptions {
    palette: Colour[];
    /** Whether the palette's first entry is transparent. */
    transparent: boolean;
    dispose: number;
    /** In milliseconds. */
    delay: number;
  }

  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };

  export function nearestColorIndexWithDistance(
    palette: Colour[],
    colour: Colour,
  ): [index: number, squaredDistance: number];
}
