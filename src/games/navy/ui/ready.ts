import type { PlayerContext } from '../../../kit/game.js';
import { entriesOf, type ShipName } from '../rules/fleets.js';
import type { Orders } from '../rules/orders.js';
import type { NavyView } from '../rules/view.js';
import type { Outcome } from './changes.js';

export function isReady({ commands, ready }: NavyView): boolean {
  return commands.every((name) => ready.includes(name));
}

/** The commander's ships that are ordered to fire. */
export function shipsFiring({ commands, orders }: NavyView, changed: Orders = {}): ShipName[] {
  return entriesOf({ ...orders, ...changed }).flatMap(([name, { task }]) =>
    commands.includes(name) && task?.kind === 'fire' ? [name] : [],
  );
}

/** Adds Ready to what was `taken`, or else asks a commander who wants to confirm attacks. */
export function getReady(view: NavyView, taken: Outcome, player: PlayerContext): Outcome {
  if (isReady(view)) return taken;
  return shipsFiring(view, taken.action?.orders).length > 0 && player.confirmsAttacks()
    ? { ...taken, uiState: { ...taken.uiState, isConfirming: true } }
    : { ...taken, action: { ...taken.action, ready: true } };
}
