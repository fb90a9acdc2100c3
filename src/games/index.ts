import type { Game } from '../kit/game.js';
import { assault } from './assault/index.js';
import { company } from './company/index.js';
import { korea } from './korea/index.js';
import { navy } from './navy/index.js';
import { shiloh } from './shiloh/index.js';

export const GAMES: readonly Game[] = [assault, navy, korea, shiloh, company];
