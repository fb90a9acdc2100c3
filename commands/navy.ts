import type { Command } from '../src/discord/interactions/command.js';
import { navy as game } from '../src/games/navy/index.js';
import { controls } from '../src/games/navy/ui/controls.js';
import { gameCommand } from './shared/index.js';
import { typedCommand } from './shared/typed.js';

const orders = typedCommand(game, {
  name: 'orders',
  description: 'Type or paste orders for your ships',
  input: controls.partialId('orders'),
  option: {
    name: 'orders',
    description: 'Such as: Hancock (Move B8,C8) (Fire Franklin) Atlantica (Sc A2) Ready',
    autocomplete: true,
  },
});

export const navy: Command = gameCommand(game, 'Two fleets, secret orders, up to four a side', [orders]);
