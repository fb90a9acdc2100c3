import type { Form } from '../../panel.js';
import { allow, refuse } from '../../rules.js';
import { MOVES_ARE_DONE } from '../rules/play.js';
import { nameOfId, numberOf, opposite } from '../rules/units.js';
import { formatGroup, parseGroup, readGroup } from '../typed/groups.js';
import { CONFIRM, DONE, parseOrders } from '../typed/orders.js';
import { respelt } from '../typed/respell.js';
import { Scanner, tidy } from '../typed/scanner.js';
import { accept, change, divide, fight, lose, retreat, VERSUS } from './battles-input.js';
import { dutyOf, type Reply, type Sitting } from './desk.js';
import { confirm } from './draft.js';
import { rosterOf } from './menus.js';
import { cancel, discard, order, ownPicked, pick, previewStanding, send } from './moves-input.js';
import { look } from './navigation.js';

const BATTLE = new RegExp(`${VERSUS.source}.*\\w`);
const UNITS_IN_HINT = 6;
const HINTS = {
  battles: '1,2,3 v 7,8\nor: fight 2\nor: fight all',
  retreat: '12 to 94,63\n14 s sw',
  exchange: 'lose 12, 14',
};

/** Examples that this player could give as they stand. */
function orderHint(sitting: Sitting): string {
  const { field, side } = sitting;
  const { cities } = field.theatre;
  const city = cities.find(({ index }) => field.owners[index] === side) ?? cities[0];
  const [first = 1, ...others] = field.unitsOf(side).map(({ id }) => numberOf(id));
  const few = formatGroup([first, ...others].slice(0, UNITS_IN_HINT));
  const [enemy] = field.unitsOf(opposite(side));
  const [march, attack] = [`to ${city?.name}`, `attack ${enemy ? nameOfId(enemy.id) : ''}`];
  return ownPicked(sitting).length > 0
    ? `advance\n${march}\n${attack}`
    : `all advance\n${few} ${march}\n${first} ${attack}`;
}

function hintFor(sitting: Sitting): string {
  const duty = dutyOf(sitting) ?? 'moves';
  return duty === 'moves' ? orderHint(sitting) : HINTS[duty];
}

function examplesFor(sitting: Sitting): string {
  const examples = hintFor(sitting).split(/\n(?:or: )?/);
  return `You can type, for example: ${examples.map((each) => `\`${each}\``).join(' · ')}`;
}

export function askForText(sitting: Sitting): Reply {
  const duty = dutyOf(sitting) ?? 'moves';
  const label = duty === 'moves' ? 'Orders, one a line' : 'Your choice';
  const form: Form = {
    input: 'order',
    anyStep: true,
    title: 'War in Korea',
    label,
    hint: hintFor(sitting),
    text: '',
  };
  return allow({ desk: sitting.desk, form });
}

function typedInBattles(sitting: Sitting, scanner: Scanner): Reply | null {
  const duty = dutyOf(sitting);
  if (duty === 'battles' && scanner.sees(DONE)) return fight(sitting, 'all');
  if (duty === 'battles' && scanner.sees(BATTLE)) return divide(sitting, scanner.rest);
  if (duty === 'battles')
    return refuse(`${MOVES_ARE_DONE.message} ${examplesFor(sitting)}`, MOVES_ARE_DONE.rule);
  if (duty !== 'retreat' && duty !== 'exchange') return null;
  if (scanner.sees(CONFIRM) || scanner.sees(DONE) || scanner.sees(/^retreat[; ]*$/)) return accept(sitting);
  return duty === 'retreat' ? retreat(sitting, scanner.rest) : lose(sitting, scanner.rest);
}

/** Units alone are picked, a task alone goes to those that are, and a place alone is looked at. */
function typedInMoves(sitting: Sitting, scanner: Scanner): Reply {
  const [roster, picked, text] = [rosterOf(sitting), ownPicked(sitting), scanner.rest];
  if (scanner.take(/^(?:pick|select)\b/)) return pick(sitting, scanner.rest);
  if (!scanner.sees(/\d \d+, ?\d+[; ]*$/) && parseGroup(text, roster).ok) return pick(sitting, text);
  const namesUnits = readGroup(new Scanner(text), roster).ok;
  if (picked.length > 0 && !namesUnits) {
    const sent = send(sitting, text);
    const isTask = parseOrders(`${formatGroup(picked)} ${text}`, roster).ok;
    if (sent.ok || isTask || !parseOrders(text, roster).ok) return sent;
  }
  const ordered = order(sitting, text);
  const looked = ordered.ok || namesUnits || scanner.sees(/^to\b/) ? ordered : look(sitting, text);
  return looked.ok ? looked : ordered;
}

function obey(sitting: Sitting, typed: string): Reply {
  const scanner = new Scanner(typed);
  scanner.take(/^(?:\/korea )?(?:orders? )+(?=\S)/);
  if (scanner.sees(/^[; ]*$/)) return askForText(sitting);
  if (scanner.sees(/^(?:help|\?)[;? ]*$/)) return allow({ desk: sitting.desk, note: examplesFor(sitting) });
  if (scanner.take(/^(?:look|show|jump|find|view)\b/) ?? scanner.sees(/^(?:zoom|battle ?\d+[; ]*$)/))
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
  return typedInMoves(sitting, scanner);
}

/** Everything that the panel's controls do can be typed too. Spelling is guessed at only where it has to be. */
export function typedOrder(sitting: Sitting, typed: string): Reply {
  const reply = obey(sitting, typed);
  const guess = reply.ok ? null : respelt(typed, sitting.field.theatre.map.cities);
  return guess === null || guess === tidy(typed) ? reply : obey(sitting, guess);
}
