import type { Command } from '../src/discord/interactions/command.js';
import { assault } from './assault.js';
import { assaultAdmin } from './assault-admin.js';
import { company } from './company.js';
import { korea } from './korea.js';
import { navy } from './navy.js';
import { challengeMember, play } from './play.js';
import { shiloh } from './shiloh.js';
import { tournament } from './tournament/index.js';

export const COMMANDS: readonly Command[] = [
  assault,
  navy,
  korea,
  shiloh,
  company,
  tournament,
  play,
  challengeMember,
  assaultAdmin,
];
