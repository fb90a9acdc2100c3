import { playerIn } from '../../../matches/summary.js';
import { describeChange, parseSettingsForm, settingsForm } from '../../settings/form.js';
import type { Action } from '../custom-ids.js';
import { showModal } from '../private-reply.js';
import type { Request } from '../request.js';
import { showProfile } from './lists/profile.js';

/** The button opens a form, which comes back here. It is on a match's screen, or with no match on the profile. */
export function settings(request: Request, { matchId, args }: Action): Promise<void> {
  const { host, user, interaction } = request;
  const match = host.views.summary(matchId);
  // A match's form can outlast its sender's data, and must not store their id again.
  if (matchId !== 0 && !(match && playerIn(match, user.id))) return request.showBoard(matchId);
  const game = match?.game ?? host.games[0];
  if (!interaction.isModalSubmit())
    return showModal(interaction, settingsForm(matchId, game?.id ?? '', host.profiles.get(user.id)));
  const change = parseSettingsForm(interaction.fields, args);
  const changed = host.profiles.changeSettings(user.id, change);
  if (!changed.ok) return request.refuse(changed);
  const note = describeChange(change);
  return match ? request.showBoard(matchId, note) : showProfile(request, interaction.guildId, note);
}
