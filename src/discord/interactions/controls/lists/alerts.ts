import { groupBy } from 'es-toolkit/array/groupBy';
import { DOUBLE_TAP_MS } from '../../../../matches/limits.js';
import { homeRow } from '../../../messages/components.js';
import { alertServersMessage, alertSwitchesMessage } from '../../../messages/lists/alerts.js';
import type { Action } from '../../custom-ids.js';
import { checkInServer } from '../../permissions.js';
import type { Request } from '../../request.js';
import { nameServer } from './profile.js';

function showServers(request: Request, page: string | undefined, note: string | null): Promise<void> {
  const { host, services, user } = request;
  const byServer = groupBy(services.store.alerts.of(user.id), ({ guildId }) => guildId);
  const servers = Object.entries(byServer).map(([id, wanted]) => ({
    ...nameServer(request, id),
    games: host.games.filter((game) => wanted.some((each) => each.game === game.id)),
  }));
  return request.say(alertServersMessage(servers, page, note));
}

export function alerts(request: Request, { args: [what, detail = '', switchedAt] }: Action): Promise<void> {
  const { host, services, user, interaction } = request;
  const { store } = services;
  const { guildId } = interaction;
  if (what === 'stop') store.alerts.stopAllIn(detail, user.id);
  if (guildId === null)
    return what === 'stop'
      ? showServers(request, undefined, '🔕 You will get no more alerts from that server.')
      : showServers(request, detail, null);
  const inServer = checkInServer(interaction.client, guildId);
  if (what === 'on' && !inServer.ok) return request.refuse(inServer, [homeRow()]);
  const isSwitch = (what === 'on' || what === 'off') && host.games.some(({ id }) => id === detail);
  // The second half of a double tap lands on the button that would switch it back.
  const isDoubleTap = host.now() - Number(switchedAt) < DOUBLE_TAP_MS;
  if (isSwitch && !isDoubleTap)
    store.transaction(() => {
      if (what === 'on') host.guilds.add(guildId);
      store.alerts.set({ guildId, game: detail, userId: user.id }, what === 'on');
    });
  const wanted = store.alerts.of(user.id).flatMap((each) => (each.guildId === guildId ? each.game : []));
  return request.say(
    alertSwitchesMessage(
      host.games,
      wanted,
      isSwitch && !isDoubleTap ? { gameId: detail, at: host.now() } : null,
    ),
  );
}
