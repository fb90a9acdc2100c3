import { z } from 'zod';
import { allow, type Checked, refuse } from '../../../lib/checked.js';
import { quote } from '../../../lib/text.js';
import { parseMove, parseSetup } from '../input/notation.js';
import { HEXES, hexesOf, opposite, SIDES, type Side } from '../rules/board.js';
import type { AssaultAction } from '../rules/match.js';
import { ARMY, countLeft, PIECE_TYPES } from '../rules/pieces.js';
import type { EngineView } from './observation.js';

const side = z.enum(SIDES);
const hex = z.enum(HEXES, 'expected a hex from A1 to J10');
const code = z.enum(PIECE_TYPES);
const army = z.partialRecord(hex, code.nullable());
const fight = z.object({
  attacker: code,
  defender: code,
  survivor: z.enum(['attacker', 'defender']).nullable(),
});

const requestSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('setup'), side }),
  z.object({
    type: z.literal('view'),
    view: z.object({
      viewer: side,
      ply: z.int().min(0),
      toMove: side.nullable(),
      pieces: z.object({ south: army, north: army }),
      lost: z.object({ south: z.array(code), north: z.array(code) }),
      last: z
        .object({ by: side, from: hex.nullable(), to: hex.nullable(), fight: fight.nullable().default(null) })
        .nullable()
        .default(null),
    }),
  }),
]);

/** A line that an engine reads. */
export type EngineRequest =
  | { readonly type: 'setup'; readonly side: Side }
  | { readonly type: 'view'; readonly view: EngineView & { readonly viewer: Side } };

function parseJson(line: string): Checked<unknown> {
  try {
    return allow(JSON.parse(line));
  } catch {
    return refuse(`${quote(line)} is not JSON.`);
  }
}

/** Says why no match could reach a well-formed view, or gives null if one could. */
function findImpossibility({
  viewer,
  toMove,
  pieces,
  lost,
}: EngineView & { readonly viewer: Side }): string | null {
  const own = hexesOf(pieces[viewer]);
  const untyped = own.find((each) => pieces[viewer][each] === null);
  if (untyped) return `the viewer's own piece on ${untyped} has no type`;
  const shared = own.find((each) => pieces[opposite(viewer)][each] !== undefined);
  if (shared) return `both sides stand on ${shared}`;
  for (const each of SIDES) {
    const listed = [...Object.values(pieces[each]), ...lost[each]];
    if (listed.length > ARMY.length)
      return `${each} has more than ${ARMY.length} pieces, counting those lost`;
    const surplus = PIECE_TYPES.find((type) => countLeft(type, listed) < 0);
    if (surplus) return `${each} has too many of ${surplus}, counting those lost`;
  }
  return toMove === viewer && own.length === 0 ? `${viewer} is to move but has no piece` : null;
}

export function parseRequest(line: string): Checked<EngineRequest> {
  const json = parseJson(line);
  if (!json.ok) return json;
  const parsed = requestSchema.safeParse(json.value);
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    const place = issue?.path.length ? quote(issue.path.join('.'), 60) : 'The line';
    return refuse(`${place} is wrong: ${quote(issue?.message ?? '', 200)}`);
  }
  const fault = parsed.data.type === 'view' && findImpossibility(parsed.data.view);
  return fault ? refuse(`The view is impossible: ${fault}.`) : allow(parsed.data);
}

/** Reads an engine's answer to a `setup` line, or else to a view in which it is to move. */
export function parseAnswer(line: string, placing: boolean): Checked<AssaultAction> {
  const json = parseJson(line);
  if (!json.ok) return json;
  const key = placing ? 'setup' : 'move';
  const written = z.object({ [key]: z.string() }).safeParse(json.value).data?.[key];
  if (written === undefined) return refuse(`${quote(line)} has no "${key}".`);
  if (placing) {
    const setup = parseSetup(written);
    return setup.ok ? allow({ type: 'place', setup: setup.value }) : setup;
  }
  const move = parseMove(written);
  return move.ok ? allow({ type: 'move', ...move.value }) : move;
}
