// The settings that both the command and the form offer.

import type { NotifyMode } from '../../matches/index.js';

export const NOTIFY_MODES: readonly { name: string; value: NotifyMode }[] = [
  { name: 'a ping in the thread', value: 'thread' },
  { name: 'my board by DM', value: 'dm' },
  { name: 'silence', value: 'silent' },
];

export const SWITCHES = [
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
