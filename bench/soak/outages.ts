import type { Sandbox } from '../../src/sandbox/index.js';

/** A time in which nobody can play in the server, though the bot is up and connected. */
export interface Outage {
  readonly name: string;
  /** Every REST call fails. Otherwise it is the server that is out of reach. */
  readonly failsRest?: boolean;
  begin?(sandbox: Sandbox): void;
  end?(sandbox: Sandbox): void;
}

export const OUTAGES: readonly Outage[] = [
  { name: 'outage of REST', failsRest: true },
  {
    name: 'outage of the server',
    begin: (sandbox) => sandbox.setGuildAvailable(false),
    end: (sandbox) => sandbox.setGuildAvailable(true),
  },
  { name: 'bot removed', begin: (sandbox) => sandbox.removeBot(), end: (sandbox) => sandbox.addBot() },
];
