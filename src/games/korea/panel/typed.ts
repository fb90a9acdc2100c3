import type { Form } from '../../panel.js';
import { allow } from '../../rules.js';
import { nameOfId, numberOf, opposite } from '../rules/units.js';
import { formatGroup, parseGroup } from '../typed/groups.js';
import { CONFIRM, DONE } from '../typed/orders.js';
import { Scanner } from '../typed/scanner.js';
import { accept, change, divide, fight, lose, retreat, VERSUS } from './battles-input.js';
import { dutyOf, type Reply, type Sitting } from './desk.js';
import { confirm } from './draft.js';
import { rosterOf } from './menus.js';
import { cancel, discard, order, pick, previewStanding } from './moves-input.js';
import { look } from './navigation.js';

const UNITS_IN_HINT = 6;
const HINTS = {
  battles: '1,2,3 v 7,8\nor: fight 2\nor: fight all',
  retreat: '12 to 94,63\n14 s sw',
  exchange: 'lose 12, 14',
};

/** Examples that this player could give as they stand. */
function orderHint({ field, side }: Sitting): string {
  const { cities } = field.theatre;
  const city = cities.find(({ index }) => field.owners[index] === side) ?? cities[0];
  const [first = 1, ...others] = field.unitsOf(side).map(({ id }) => numberOf(id));
  const few = formatGroup([first, ...others].slice(0, UNITS_IN_HINT));
  const [enemy] = field.unitsOf(opposite(side));
  return `all advance\n${few} to ${city?.name}\n${first} attack ${enemy ? nameOfId(enemy.id) : ''}`;
}

export function askForText(sitting: Sitting): Reply {
  const duty = dutyOf(sitting) ?? 'moves';
  const label = duty === 'moves' ? 'Orders, one a line' : 'Your choice';
  const form: Form = {
    input: 'order',
    anyStep: true,
    title: 'War in Korea',
    label,
    hint: duty === 'moves' ? orderHint(sitting) : HINTS[duty],
    text: '',
  };
  return allow({ desk: sitting.desk, form });
}

function typedInBattles(sitting: Sitting, scanner: Scanner): Reply | null {
  const duty = dutyOf(sitting);
  if (duty === 'battles' && scanner.sees(DONE)) return fight(sitting, 'all');
  if (duty === 'battles' && scanner.sees(VERSUS)) return divide(sitting, scanner.rest);
  if (duty !== 'retreat' && duty !== 'exchange') return null;
  if (scanner.sees(CONFIRM) || scanner.sees(/^retreat[; ]*$/)) return accept(sitting);
  return duty === 'retreat' ? retreat(sitting, scanner.rest) : lose(sitting, scanner.rest);
}

/** Everything that the panel's controls do can be typed too. */
export function typedOrder(sitting: Sitting, typed: string): Reply {
  const scanner = new Scanner(typed);
  scanner.take(/^(?:\/korea )?(?:orders? )+(?=\S)/);
  if (scanner.sees(/^[; ]*$/)) return askForText(sitting);
  if (scanner.take(/^(?:look|show|jump|find|view)\b/) ?? scanner.sees(/^zoom/))
    return look(sitting, scanner.rest);
  const undone = scanner.take(/^(?:cancel|undo)(?: (all|[1-9]\d{0,2}))?(?: moves?)?[; ]*$/);
  if (undone) return sitting.desk.draft && !undone[1] ? discard(sitting) : cancel(sitting, undone[1] ?? '');
  const fought = scanner.take(/^(?:fight|roll)(?: battle)?(?: ?(\w+))?[; ]*$/);
  if (fought) return fight(sitting, fought[1] ?? '');
  const redivided = scanner.take(/^(reset|rivers)[; ]*$/);
  if (redivided) return change(sitting, redivided[1] ?? '');
  if (scanner.take(/^(?:discard|later)[; ]*$/)) return discard(sitting);
  if (scanner.take(/^(?:standing(?: orders)?|orders|preview)[; ]*$/)) return previewStanding(sitting);
  if (scanner.take(/^accept[; ]*$/)) return accept(sitting);
  if (scanner.take(/^lose\b/)) return lose(sitting, scanner.rest);
  const inBattles = typedInBattles(sitting, scanner);
  if (inBattles) return inBattles;
  if (scanner.sees(CONFIRM) || scanner.sees(DONE)) return confirm(sitting, scanner.sees(DONE));
  const isPick =
    scanner.take(/^(?:pick|select)\b/) ??
    (!scanner.sees(/\d \d+, ?\d+[; ]*$/) && parseGroup(scanner.rest, rosterOf(sitting)).ok);
  return isPick ? pick(sitting, scanner.rest) : order(sitting, scanner.rest);
}
