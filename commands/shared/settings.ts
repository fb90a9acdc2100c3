import { ApplicationCommandOptionType } from 'discord.js';
import type { Subcommand } from '../../src/discord/interactions/command.js';
import { lines } from '../../src/discord/messages/text.js';
import { formatQuietHours, parseQuietHours } from '../../src/discord/settings/quiet-hours.js';
import {
  formatTimeZone,
  parseTimeZone,
  suggestTimeZones,
  timeIn,
} from '../../src/discord/settings/time-zones.js';
import type { NotifyMode } from '../../src/matches/index.js';

const MODES: readonly { name: string; value: NotifyMode }[] = [
  { name: 'a ping in the thread', value: 'thread' },
  { name: 'my board by DM', value: 'dm' },
  { name: 'silence', value: 'silent' },
];

const SWITCHES = [
  {
    key: 'confirmAttacks',
    name: 'confirm-attacks',
    label: 'Confirm attacks',
    description: 'Ask before an attack, a move that may be one, or ending a turn with attacks ordered',
  },
  {
    key: 'textBoard',
    name: 'text-board',
    label: 'Text board',
    description: 'Spell out all that a picture shows, for a screen reader',
  },
  {
    key: 'highContrast',
    name: 'high-contrast',
    label: 'High contrast',
    description: 'Draw your pictures in strong colours that are safe for colour-blind players',
  },
] as const;

export const settings: Subcommand = {
  name: 'settings',
  description: 'See or change your notices, attack confirmation, text board and high contrast',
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
      description: 'Type your country or a large city and pick from the list, or off',
      max_length: 100,
      autocomplete: true,
    },
    ...SWITCHES.map(({ name, description }) => ({
      type: ApplicationCommandOptionType.Boolean as const,
      name,
      description,
    })),
  ],
  suggest: {
    timezone: (_, typed) => suggestTimeZones(typed),
  },

  run(request) {
    const { options } = request.interaction;
    const [typedZone, typedHours] = [options.getString('timezone'), options.getString('quiet')];
    const zone = typedZone === null ? null : parseTimeZone(typedZone);
    if (zone?.ok === false) return request.refuse(zone);
    const hours = typedHours === null ? null : parseQuietHours(typedHours);
    if (hours?.ok === false) return request.refuse(hours);
    const hadQuietHours = request.host.profiles.get(request.user.id).quietFrom !== null;
    const changed = request.host.profiles.changeSettings(request.user.id, {
      notify: MODES.find(({ value }) => value === options.getString('notify'))?.value,
      quietHours: hours?.value,
      timeZone: zone?.value,
      ...Object.fromEntries(SWITCHES.map(({ key, name }) => [key, options.getBoolean(name) ?? undefined])),
    });
    if (!changed.ok) return request.refuse(changed);
    const { notify, timeZone } = changed.value;
    return request.say({
      content: lines(
        hadQuietHours && !timeZone && 'Your quiet hours are off too, since they need a time zone.',
        '**Your settings**',
        `- On your turn: **${MODES.find(({ value }) => value === notify)?.name}**`,
        `- Quiet hours: **${formatQuietHours(changed.value) ?? 'none'}**`,
        `- Time zone: ${timeZone ? `\`${formatTimeZone(timeZone)}\`, where it is now ${timeIn(timeZone, request.host.now())}` : '**not set**'}`,
        ...SWITCHES.map(({ key, label }) => `- ${label}: **${changed.value[key] ? 'on' : 'off'}**`),
        '-# Change them with the options of this command. Notices wait until quiet hours end, except in a live match. Your clock does not wait.',
      ),
    });
  },
};
