import {
  type APIModalInteractionResponseCallbackData,
  ComponentType,
  type ModalSubmitFields,
} from 'discord.js';
import { capitalised } from '../../lib/text.js';
import type { Person } from '../../matches/index.js';
import type { SettingsChange } from '../../matches/people/profiles.js';
import { action, formatAction } from '../interactions/custom-ids.js';
import { NOTIFY_MODES, SWITCHES } from './choices.js';

const FIELDS = { switches: 'switches', notify: 'notify' };

/** Its `custom_id` lists the choices that it shows, so that a submit can tell which of them were changed. */
export function settingsForm(
  matchId: number,
  gameId: string,
  person: Person,
): APIModalInteractionResponseCallbackData {
  const on: string[] = SWITCHES.filter(({ key }) => person[key]).map(({ name }) => name);
  return {
    custom_id: formatAction(action('settings', matchId, person.notify, ...on)),
    title: 'Your settings',
    components: [
      {
        type: ComponentType.Label,
        label: 'In all your matches',
        component: {
          type: ComponentType.CheckboxGroup,
          custom_id: FIELDS.switches,
          required: false,
          min_values: 0,
          options: SWITCHES.map(({ name, label, description }) => ({
            value: name,
            label,
            description,
            default: on.includes(name),
          })),
        },
      },
      {
        type: ComponentType.Label,
        label: 'On your turn',
        description: `For quiet hours, use /${gameId} settings`,
        component: {
          type: ComponentType.RadioGroup,
          custom_id: FIELDS.notify,
          options: NOTIFY_MODES.map(({ name, value }) => ({
            value,
            label: capitalised(name),
            default: value === person.notify,
          })),
        },
      },
    ],
  };
}

/** Gives only what was changed in the form, so that one left open undoes nothing that has been set since. */
export function parseSettingsForm({ fields }: ModalSubmitFields, shown: readonly string[]): SettingsChange {
  const [switches, mode] = [fields.get(FIELDS.switches), fields.get(FIELDS.notify)];
  const ticked = switches?.type === ComponentType.CheckboxGroup ? switches.values : shown;
  const chosen = mode?.type === ComponentType.RadioGroup ? mode.value : null;
  const changed = SWITCHES.filter(({ name }) => ticked.includes(name) !== shown.includes(name));
  return {
    notify: NOTIFY_MODES.find(({ value }) => value === chosen && !shown.includes(value))?.value,
    ...Object.fromEntries(changed.map(({ key, name }) => [key, ticked.includes(name)])),
  };
}

export function describeChange(change: SettingsChange): string {
  const mode = NOTIFY_MODES.find(({ value }) => value === change.notify);
  const parts = [
    ...SWITCHES.filter(({ key }) => change[key] !== undefined).map(
      ({ key, label }) => `${label.toLowerCase()} ${change[key] ? 'on' : 'off'}`,
    ),
    ...(mode ? [`${mode.name} on my turn`] : []),
  ];
  // More than one would take a second line, and perhaps the picture's place.
  if (parts.length > 1) return 'Your settings are saved.';
  return parts.length === 0 ? 'No setting was changed.' : `Saved: ${parts[0]}.`;
}
