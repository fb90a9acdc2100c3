import { assault } from './assault/index.js';
import { company } from './company/index.js';
import type { Game } from './game.js';
import { korea } from './korea/index.js';

export const GAMES: readonly Game[] = [assault, korea, company];
