import { SHIPS, type ShipName, type Side } from '../rules/fleets.js';
import { shipOf } from './names.js';
import { isRank, type ShipToken, type Token } from './tokens.js';

function ownShipOf(token: Token | undefined, side: Side): ShipName | undefined {
  const name = token?.kind === 'ship' ? shipOf(token.ships, token.prefix ?? side) : undefined;
  return name && SHIPS[name].side === side ? name : undefined;
}

/** Two names with a comma between may be a commander and a ship, as in "George Washington, Hancock". */
function isList([first, second, ...more]: readonly ShipToken[], before: Token | undefined): boolean {
  if (!first || !second) return false;
  if (more.length > 0 || second.joint === 'and') return true;
  if (first.prefix || second.prefix) return first.prefix === second.prefix;
  return first.isExact && second.isExact && before?.kind !== 'word';
}

/** The ships that a name line lists, as in "Hancock, Atlantica and Washington". Empty if it lists none. */
export function companyIn(nameLine: readonly Token[], side: Side): ShipName[] {
  let [run, before]: [ShipToken[], Token | undefined] = [[], undefined];
  for (const [at, token] of nameLine.entries()) {
    const previous = nameLine[at - 1];
    if (token.kind !== 'ship' || !ownShipOf(token, side) || (isRank(previous) && !token.prefix)) continue;
    if (token.joint && previous === run.at(-1)) run.push(token);
    else if (!isList(run, before)) [run, before] = [[token], previous];
  }
  return isList(run, before) ? [...new Set(run.flatMap((token) => ownShipOf(token, side) ?? []))] : [];
}
