import { Client, type Guild, type GuildMember, PermissionFlagsBits } from 'discord.js';
import fc from 'fast-check';
import { expect, it, onTestFinished } from 'vitest';
import { canMemberSee, isSeenByAllIn } from '../../../src/discord/outbox/server/audience.js';
import { overwrite } from './lists.js';

const [SERVER, MEMBER, HUB, OTHER, STRANGER] = ['1', '2', '3', '4', '7'];
const ROLES = ['5', '6'];
const ROLE_SETS = [[], ['5'], ['6'], ROLES];
const rulings = fc.array(fc.constantFrom('allow' as const, 'deny' as const, null), {
  minLength: 4,
  maxLength: 4,
});

it('judges who can see a channel as discord.js does, and shows the hub just what all of its readers see', () => {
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
        const isSeenByEach = [MEMBER, STRANGER].flatMap((id) =>
          ROLE_SETS.map((roles) => {
            const member = add<GuildMember>(guild.members, { user: { id }, roles });
            const sees = (channelId: string) => member.permissionsIn(channelId).has('ViewChannel');
            expect(canMemberSee(guild, OTHER, id, roles)).toBe(sees(OTHER));
            return sees(OTHER) || !sees(HUB);
          }),
        );
        expect(isSeenByAllIn(guild, HUB, OTHER)).toBe(isSeenByEach.every(Boolean));
      },
    ),
    { numRuns: 500 },
  );
});
