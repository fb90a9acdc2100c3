import type { Sql } from '../sql.js';
import { Addresses } from './addresses.js';
import { Drafts } from './drafts.js';
import { Guilds } from './guilds.js';
import { Log } from './log.js';
import { Matches } from './matches.js';
import { Names } from './names.js';
import { Outbox } from './outbox.js';
import { People } from './people.js';
import { Ratings } from './ratings.js';
import { Requests } from './requests.js';
import { TeamRecords } from './teams.js';
import { UptimeTable } from './uptime.js';

export interface Tables {
  readonly matches: Matches;
  readonly log: Log;
  readonly addresses: Addresses;
  readonly outbox: Outbox;
  readonly people: People;
  readonly names: Names;
  readonly ratings: Ratings;
  readonly guilds: Guilds;
  readonly teams: TeamRecords;
  readonly drafts: Drafts;
  readonly requests: Requests;
  readonly uptime: UptimeTable;
}

export function tablesOver(sql: Sql): Tables {
  return {
    matches: new Matches(sql),
    log: new Log(sql),
    addresses: new Addresses(sql),
    outbox: new Outbox(sql),
    people: new People(sql),
    names: new Names(sql),
    ratings: new Ratings(sql),
    guilds: new Guilds(sql),
    teams: new TeamRecords(sql),
    drafts: new Drafts(sql),
    requests: new Requests(sql),
    uptime: new UptimeTable(sql),
  };
}
