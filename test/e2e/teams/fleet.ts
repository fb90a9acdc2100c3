import { type SandboxUser, textOf } from '../../../src/sandbox/index.js';
import { crowd, type Lobby, muster } from '../../support/lobby.js';
import { startWorld } from '../../support/world.js';

/** Bob and Erin against Carol and Frank, with the computer in the other ships. */
export async function twoASide(options = {}) {
  const world = await startWorld({ frozen: true });
  const [bob, carol, erin, frank] = crowd(world, 4) as [SandboxUser, SandboxUser, SandboxUser, SandboxUser];
  const holdings = {
    'union.hancock': bob,
    'union.washington': erin,
    'confederate.patrickhenry': carol,
    'confederate.franklin': frank,
  };
  const match = await muster(world, 'navy', holdings, { options });
  return { world, match, bob, carol, erin, frank, dave: world.users.dave };
}

export function rolesOf({ info }: Lobby) {
  return Object.fromEntries(info.players.map(({ role, name }) => [role, name]));
}

export async function ready(match: Lobby, ...players: SandboxUser[]) {
  for (const player of players) await match.click(player, await match.command(player, 'board'), 'Ready');
}

export function dmsOf(user: SandboxUser) {
  return user.messages(user.dmChannelId).map(textOf);
}

export function playerOf({ info }: Lobby, { id }: SandboxUser) {
  return info.players.find(({ userId }) => userId === id);
}
