import type { Command } from '../src/discord/interactions/command.js';
import { korea as game } from '../src/games/korea/index.js';
import { controls } from '../src/games/korea/ui/controls.js';
import { gameCommand } from './shared/index.js';
import { typedCommand } from './shared/typed.js';

const order = typedCommand(game, {
  name: 'order',
  description: 'Type orders, or a choice in a battle',
  input: controls.partialId('order'),
  option: {
    name: 'orders',
    description: 'Such as: 1-12 to Seoul; all armour attack red 7. Or confirm, cancel, done, fight all',
    required: true,
    autocomplete: true,
  },
});

const look = typedCommand(game, {
  name: 'look',
  description: 'Move your map to a place',
  input: controls.partialId('look'),
  option: {
    name: 'at',
    description: 'A city, a square, a unit or a battle, such as Seoul, 94,63, red 7 zoom 12',
    required: true,
    autocomplete: true,
  },
});

export const korea: Command = gameCommand(game, 'Eighty divisions a side on the Korean peninsula', [
  order,
  look,
]);
