import { playerIn } from '../../../matches/summary.js';
import { describeChange, parseSettingsForm, settingsForm } from '../../settings/form.js';
import type { Action } from '../custom-ids.js';
import { showModal } from '../private-reply.js';
import type { Request } from '../request.js';

/** The button opens a form, which comes back here. */
export function settings(request: Request, { matchId, args }: Action): Promise<void> {
  const { host, user, interaction } = request;
  const match = host.views.summary(matchId);
  // A form can outlast its sender's data, and must not store their id again.
  if (!match || !playerIn(match, user.id)) return request.showBoard(matchId);
  if (!interaction.isModalSubmit())
    return showModal(interaction, settingsForm(match, host.profiles.get(user.id)));
  const change = parseSettingsForm(interaction.fields, args);
  const changed = host.profiles.changeSettings(user.id, change);
  return changed.ok ? request.showBoard(matchId, describeChange(change)) : request.refuse(changed);
}
