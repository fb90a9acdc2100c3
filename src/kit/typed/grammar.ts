/**
 * How a piece of typed text begins.
 * - `names`: it names the player's units, and says no more.
 * - `order`: it names them, and goes on with an order.
 * - `whole`: it is an order that needs no name before it, such as `scan F4` or `attack 7 with 1`.
 * - `task`: it is an order that does not say whom it is for.
 * - `ending`: it ends the turn.
 */
export type Shape = 'names' | 'order' | 'whole' | 'task' | 'ending' | 'unknown';

/** What a game tells the shared reader about its orders. */
export interface Grammar {
  readonly shapeOf: (text: string) => Shape;
  /** A name also holds for the tasks on the lines after it. */
  readonly hasNameLines?: boolean;
  /**
   * For a game whose units are known by number: whether this text says nobody's name. Leading numbers name
   * units only if that holds for the text after every one of them, as in `2. seize F6`.
   */
  readonly lacksUnit?: (text: string) => boolean;
}

export function isAddressed(shape: Shape): boolean {
  return shape === 'names' || shape === 'order';
}

export function isOrder(shape: Shape): boolean {
  return shape === 'order' || shape === 'whole';
}
