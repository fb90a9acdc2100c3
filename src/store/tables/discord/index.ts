import type { Sql } from '../../sql.js';
import { Addresses } from './addresses.js';
import { Alerts } from './alerts.js';
import { Drafts } from './drafts.js';
import { Outbox } from './outbox.js';
import { ServerMessages } from './server-messages.js';
import { Tokens } from './tokens.js';

/** The tables that belong to the Discord layer. The host never uses them. */
export interface DiscordTables {
  readonly outbox: Outbox;
  readonly addresses: Addresses;
  readonly serverMessages: ServerMessages;
  readonly alerts: Alerts;
  readonly tokens: Tokens;
  readonly drafts: Drafts;
}

/** They share the host's database, so one transaction can cover a command and its messages. */
export interface DiscordStore extends DiscordTables {
  transaction<T>(work: () => T): T;
}

export function createDiscordTables(sql: Sql): DiscordTables {
  return {
    outbox: new Outbox(sql),
    addresses: new Addresses(sql),
    serverMessages: new ServerMessages(sql),
    alerts: new Alerts(sql),
    tokens: new Tokens(sql),
    drafts: new Drafts(sql),
  };
}
