import { LRUCache } from 'lru-cache';
import type { Picture } from '../../../kit/render/picture.js';
import type { Order } from '../input/orders/order.js';
import type { Camera, MapContent } from '../picture/content.js';
import { mapPicture } from '../picture/index.js';
import { BattleDivider } from '../rules/battles/proposal.js';
import type { Field } from '../rules/field.js';
import type { Battle, KoreaView } from '../rules/position.js';
import type { Side } from '../rules/units.js';
import type { Draft } from './state.js';

// Each key holds all that its value depends on, so an entry never goes stale and may serve any match.

const ENTRIES = 16;

function createCache<Value extends object>(): (key: readonly unknown[], make: () => Value) => Value {
  const recent = new LRUCache<string, Value>({ max: ENTRIES });
  return (key, make) => {
    const text = JSON.stringify(key);
    const value = recent.get(text) ?? make();
    recent.set(text, value);
    return value;
  };
}

const drafts = createCache<Omit<Draft, 'isRoutine'>>();
const proposals = createCache<readonly Battle[]>();
const pictures = createCache<Picture>();

/** Planning is the costliest thing that a player can ask for, so the same orders in one position are planned once. */
export function cachedDraft(
  { scenario, turn, units, owners }: KoreaView,
  orders: readonly Order[],
  plan: () => Omit<Draft, 'isRoutine'>,
): Omit<Draft, 'isRoutine'> {
  return drafts([scenario, turn, units, owners, orders], plan);
}

/** Every panel needs the proposal, from the first preview until a battle is fought. */
export function cachedProposal(field: Field, attacker: Side): readonly Battle[] {
  const touching = field.units.filter(({ side, at }) => field.isBesideEnemy(side, at));
  if (touching.length === 0) return [];
  const key = [field.theatre.scenario.id, attacker, touching];
  return proposals(key, () => new BattleDivider(field, attacker).propose());
}

/** A refusal, a menu's next page and a repeated order all leave the picture as it was. */
export function cachedPicture(content: MapContent, camera: Camera): Picture {
  return pictures([camera, content], () => mapPicture(content, camera));
}
