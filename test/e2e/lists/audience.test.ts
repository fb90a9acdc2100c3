import { Client, type Guild, PermissionFlagsBits } from 'discord.js';
import fc from 'fast-check';
import { expect, it, onTestFinished } from 'vitest';
import { canMemberSee, isSeenByAllIn } from '../../../src/discord/outbox/server/audience.js';
import { overwrite } from './lists.js';

const [SERVER, MEMBER, HUB, OTHER] = ['1', '2', '3', '4'];
const ROLES = ['5', '6'];
const ROLE_SETS = [[], ['5'], ['6'], ROLES];
const rulings = fc.array(fc.constantFrom('allow' as const, 'deny' as const, null), {
  minLength: 4,
  maxLength: 4,
});

it('judges who can see a channel as discord.js does, and never shows the hub more than its readers see', () => {
  const client = Object.assign(new Client({ intents: [] }), { user: { id: '9' } });
  onTestFinished(() => client.destroy());
  // The sandbox has no roles, so the server is put in the cache as the gateway would.
  const add = <T>(manager: object, data: object) => (manager as { _add(data: object): T })._add(data);
  fc.assert(
    fc.property(
      fc.array(fc.boolean(), { minLength: 3, maxLength: 3 }),
      rulings,
      rulings,
      (mayView, ...channels) => {
        const ids = [SERVER, ...ROLES, MEMBER];
        client.guilds.cache.clear();
        client.channels.cache.clear();
        const guild = add<Guild>(client.guilds, {
          id: SERVER,
          owner_id: '8',
          roles: mayView.map((may, n) => ({
            id: ids[n],
            permissions: String(may ? PermissionFlagsBits.ViewChannel : 0),
          })),
          channels: channels.map((each, place) => ({
            id: [HUB, OTHER][place],
            type: 0,
            permission_overwrites: each.flatMap((ruling, n) =>
              ruling ? overwrite(ids[n]!, ruling, Number(n === 3)) : [],
            ),
          })),
        });
        for (const roles of ROLE_SETS) {
          add(guild.members, { user: { id: MEMBER }, roles });
          const sees = (id: string) => guild.members.cache.get(MEMBER)!.permissionsIn(id).has('ViewChannel');
          expect(canMemberSee(guild, OTHER, MEMBER, roles)).toBe(sees(OTHER));
          if (isSeenByAllIn(guild, HUB, OTHER) && sees(HUB)) expect(sees(OTHER)).toBe(true);
        }
      },
    ),
    { numRuns: 500 },
  );
});
