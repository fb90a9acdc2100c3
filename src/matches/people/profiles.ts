import { allow, type Checked, refuse } from '../../lib/checked.js';
import { DAY } from '../../lib/time.js';
import type { Flag } from '../../store/tables/matches.js';
import type { NotifyMode, Person } from '../../store/tables/people.js';
import { update } from '../change.js';
import { startClocks, stopClocks } from '../clocks/clocks.js';
import { type Context, emitHostEvent } from '../context.js';
import { leave, voidMatch } from '../endings.js';
import { VACATION_DAYS_A_YEAR } from '../limits.js';
import { NEEDS_TIME_ZONE } from '../refusals.js';
import { loadSummaries } from '../summarise.js';
import { isUnderWay } from '../summary.js';

/** How a person wants pictures shown to them. */
export interface Display {
  readonly textBoard: boolean;
  readonly highContrast: boolean;
}

export type QuietHours = Pick<Person, 'quietFrom' | 'quietUntil'>;

export const NO_QUIET_HOURS: QuietHours = { quietFrom: null, quietUntil: null };

/** What is left out stays as it is. */
export interface SettingsChange {
  readonly notify?: NotifyMode;
  /** An IANA name, or null for none. */
  readonly timeZone?: string | null;
  readonly quietHours?: QuietHours;
  readonly confirmAttacks?: boolean;
  readonly textBoard?: boolean;
  readonly highContrast?: boolean;
}

export interface Vacation {
  /** A time of day, or null if the player is not away. */
  readonly until: number | null;
  readonly leftMs: number;
}

function flagOf(isOn: boolean | undefined): Flag | undefined {
  return isOn === undefined ? undefined : isOn ? 1 : 0;
}

export function displayOf({ store }: Context, userId: string): Display {
  const { textBoard, highContrast } = store.people.get(userId);
  return { textBoard: textBoard === 1, highContrast: highContrast === 1 };
}

/** What belongs to a person and not to a match. */
export class Profiles {
  constructor(private readonly context: Context) {}

  get(userId: string): Person {
    return this.context.store.people.get(userId);
  }

  display(userId: string): Display {
    return displayOf(this.context, userId);
  }

  rememberDmChannel(userId: string, channelId: string | null): void {
    this.context.store.people.rememberDmChannel(userId, channelId);
  }

  forgetDmChannels(): void {
    this.context.store.people.forgetDmChannels();
  }

  changeSettings(userId: string, change: SettingsChange): Checked<Person> {
    const { notify, timeZone, quietHours } = change;
    const { store } = this.context;
    const zone = timeZone === undefined ? this.get(userId).timeZone : timeZone;
    if (zone === null && typeof quietHours?.quietFrom === 'number') return NEEDS_TIME_ZONE;
    if (Object.values(change).some((value) => value !== undefined)) {
      store.transaction(() => {
        store.people.update(userId, {
          notify,
          timeZone: zone,
          ...(zone === null ? NO_QUIET_HOURS : quietHours),
          confirmAttacks: flagOf(change.confirmAttacks),
          textBoard: flagOf(change.textBoard),
          highContrast: flagOf(change.highContrast),
        });
        emitHostEvent(this.context, { type: 'settings-changed', openMatches: store.matches.openOf(userId) });
      });
    }
    return allow(this.get(userId));
  }

  vacation(userId: string): Vacation {
    const { uptime } = this.context;
    const { vacationUntil, vacationYear, vacationUsedMs } = this.get(userId);
    return {
      until: vacationUntil > uptime.now() ? uptime.toTimeOfDay(vacationUntil) : null,
      leftMs: VACATION_DAYS_A_YEAR * DAY - (vacationYear === this.#year() ? vacationUsedMs : 0),
    };
  }

  /** Stops the player's clocks in daily matches for `days` from now. 0 comes back early, and refunds the rest. */
  takeVacation(userId: string, days: number): Checked<Vacation> {
    const { store, uptime } = this.context;
    return store.transaction(() => {
      const now = uptime.now();
      const person = this.get(userId);
      const refund = person.vacationYear === this.#year() ? Math.max(0, person.vacationUntil - now) : 0;
      const availableMs = this.vacation(userId).leftMs + refund;
      // Rounding up lets the last part of a day be used.
      const availableDays = Math.ceil(availableMs / DAY);
      if (!Number.isInteger(days) || days < 0 || days > availableDays) {
        return refuse(
          `You have ${availableDays} of this year's ${VACATION_DAYS_A_YEAR} days of vacation left.`,
        );
      }
      const lengthMs = Math.min(days * DAY, availableMs);
      const vacationUsedMs = VACATION_DAYS_A_YEAR * DAY - availableMs + lengthMs;
      this.setVacation(userId, { remainingMs: lengthMs, year: this.#year(), usedMs: vacationUsedMs });
      return allow(this.vacation(userId));
    });
  }

  /** Does not check the allowance, so that a restore can put a vacation back. Call within a transaction. */
  setVacation(
    userId: string,
    { remainingMs, year, usedMs }: { remainingMs: number; year: number; usedMs: number },
  ): void {
    const { store, uptime } = this.context;
    store.people.update(userId, {
      vacationUntil: uptime.now() + remainingMs,
      vacationYear: year,
      vacationUsedMs: usedMs,
    });
    for (const summary of loadSummaries(this.context, store.matches.openOf(userId))) {
      if (summary.pace !== 'daily' || !isUnderWay(summary)) continue;
      update(this.context, summary.id, (match) => {
        const seat = match.seatOf(userId);
        if (!seat || !match.isUnderWay) return;
        stopClocks(match);
        // Someone who comes back early is not notified of it.
        seat.isAway = 0;
        startClocks(match);
        if (seat.waiting) match.raiseVersion();
      });
    }
  }

  /** Resigns the person's open matches, then erases all that names them. */
  forget(userId: string): void {
    const { store } = this.context;
    store.transaction(() => {
      for (const id of store.matches.lessonsOf(userId)) store.matches.delete(id);
      for (const { id } of loadSummaries(this.context, [
        ...store.matches.openOf(userId),
        ...store.matches.challengesTo(userId),
      ])) {
        update(this.context, id, (match) => {
          const seat = match.seatOf(userId);
          if (seat) leave(match, seat);
          else if (match.row.stage === 'challenge') voidMatch(match, 'declined');
        });
      }
      emitHostEvent(this.context, { type: 'erasing-person', userId });
      store.people.erase(userId);
    });
    store.scrub();
  }

  #year(): number {
    return new Date(this.context.now()).getUTCFullYear();
  }
}
