import { ApplicationCommandOptionType } from 'discord.js';
import type { Subcommand } from '../../src/discord/command.js';
import { lines } from '../../src/discord/messages/text.js';
import type { NotifyMode } from '../../src/matches/index.js';
import { formatQuietHours, formatTimeZone, timeZonesLike } from '../../src/matches/quiet-hours.js';

const MODES: readonly { name: string; value: NotifyMode }[] = [
  { name: 'a ping in the thread', value: 'thread' },
  { name: 'my board by DM', value: 'dm' },
  { name: 'silence', value: 'silent' },
];

export const settings: Subcommand = {
  name: 'settings',
  description: 'See or change how you are told that it is your turn',
  options: [
    {
      type: ApplicationCommandOptionType.String,
      name: 'notify',
      description: 'What you get on your turn',
      choices: [...MODES],
    },
    {
      type: ApplicationCommandOptionType.String,
      name: 'quiet',
      description: 'Hours with no notices, such as 22:00-07:00, or off',
      max_length: 100,
    },
    {
      type: ApplicationCommandOptionType.String,
      name: 'timezone',
      description: 'Your time zone, or a large city near you',
      max_length: 100,
      autocomplete: true,
    },
  ],
  suggest: { timezone: (_, typed) => timeZonesLike(typed).map((zone) => ({ label: zone, value: zone })) },

  run(request) {
    const { options } = request.interaction;
    const changed = request.host.profiles.changeSettings(request.user.id, {
      notify: MODES.find(({ value }) => value === options.getString('notify'))?.value,
      quietHours: options.getString('quiet') ?? undefined,
      timeZone: options.getString('timezone') ?? undefined,
    });
    if (!changed.ok) return request.refuse(changed);
    const { notify, timeZone } = changed.value;
    return request.say({
      content: lines(
        '**Your settings**',
        `- On your turn: **${MODES.find(({ value }) => value === notify)?.name}**`,
        `- Quiet hours: **${formatQuietHours(changed.value) ?? 'none'}**`,
        `- Time zone: ${timeZone ? `\`${formatTimeZone(timeZone)}\`` : '**not set**'}`,
        '-# Change them with the options `notify`, `quiet` and `timezone`. Notices wait until quiet hours end, but your clock does not.',
      ),
    });
  },
};
