import type { Command } from '../src/discord/interactions/command.js';
import { company as game } from '../src/games/company/index.js';
import { controls } from '../src/games/company/ui/controls.js';
import { gameCommand } from './shared/index.js';
import { typedCommand } from './shared/typed.js';

const orders = typedCommand(game, {
  name: 'orders',
  description: 'Give orders by typing them',
  input: controls.partialId('orders'),
  option: {
    name: 'orders',
    description: 'Such as 1 seize F6; 2b to E7; scan F4; ready',
    required: true,
    autocomplete: true,
  },
});

export const company: Command = gameCommand(
  game,
  'A chain of command, with orders that take time to arrive',
  [orders],
);
