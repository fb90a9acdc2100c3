import type { Command } from '../src/discord/interactions/command.js';
import { shiloh as game } from '../src/games/shiloh/index.js';
import { controls } from '../src/games/shiloh/ui/controls.js';
import { gameCommand } from './shared/index.js';
import { typedCommand } from './shared/typed.js';

const orders = typedCommand(game, {
  name: 'orders',
  description: 'Give orders by typing them',
  input: controls.partialId('orders'),
  option: {
    name: 'orders',
    description: 'Such as: Cleburne advance G7 face N; Bragg G9; ready',
    autocomplete: true,
  },
});

export const shiloh: Command = gameCommand(game, 'A Civil War battle of brigades, morale and fog', [orders]);
