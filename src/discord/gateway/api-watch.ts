import {
  DefaultRestOptions,
  DiscordAPIError,
  InteractionResponseType,
  REST,
  type RESTOptions,
  Routes,
} from 'discord.js';
import type { Logger } from 'pino';
import { HOUR, MINUTE, SECOND } from '../../lib/time.js';
import type { Host } from '../../matches/index.js';

/** Seconds matter only while some match has little time left. */
const CHECK_EVERY_MS = { near: 20 * SECOND, far: 5 * MINUTE };
const NEAR_MS = HOUR;
const RECHECK_AFTER_MS = 5 * SECOND;
/** A shorter failure stops no clock, unless a deadline falls in it. */
const LONGEST_BLIP_MS = 10 * SECOND;
/** An answer that takes longer is of no use to a player. */
const CHECK_TIMEOUT_MS = 3 * SECOND;
/** When this many answers in a row have lately failed, they outweigh a check that passes. */
const LOST_ANSWERS = { count: 3, withinMs: MINUTE };

type Probe = (rest: REST) => Promise<unknown>;

/** Discord refuses this, as it knows no such interaction, and that shows that it takes answers. */
const answerNobody: Probe = (rest) =>
  rest.post(Routes.interactionCallback('1', 'check'), {
    body: { type: InteractionResponseType.Pong },
    auth: false,
  });

/** A player needs both answers to their taps and messages from the bot. Each has a second try. */
const PROBES = {
  answers: [answerNobody, answerNobody],
  messages: [(rest) => rest.get(Routes.currentApplication()), (rest) => rest.get(Routes.user())],
} satisfies Record<string, Probe[]>;

/** A 403 or 429 can be a ban on the bot's address, so neither shows that anything works. */
function isServed(status: number): boolean {
  return status < 500 && status !== 403 && status !== 429;
}

/**
 * Learns whether Discord's API works, and keeps the clocks stopped while it does not, whatever the
 * gateway says. Checks go by the clock and not by traffic, which would tie them to private requests.
 */
export class ApiWatch {
  /** Nothing is known until the first check. */
  isDown = true;
  readonly #rest: REST;
  readonly #workedAt = { answers: 0, messages: 0 };
  readonly #lostAnswers = new Set<string>();
  #answerLostAt = 0;
  /** The latest time at which all that was checked is known to have worked. */
  #confirmedAt = 0;
  #checkedAt = -Infinity;
  #recheckAt = Infinity;
  /** When a check first failed, or would have, had it been made on time. */
  #failingSince: number | null = null;
  #areAnswersFailing = false;
  #isStopped = false;
  #checking: Promise<void> | null = null;

  constructor(
    private readonly host: Pick<Host, 'upkeep' | 'now'>,
    options: { readonly api?: string; readonly timeout: number },
    private readonly token: string,
    private readonly log: Logger,
  ) {
    const timeout = Math.min(options.timeout, CHECK_TIMEOUT_MS);
    this.#rest = new REST({ ...options, timeout, retries: 0, rejectOnRateLimit: () => true });
  }

  /** For the bot's other REST clients, whose requests are evidence too. */
  readonly makeRequest: RESTOptions['makeRequest'] = async (url, init) => {
    const sentAt = this.host.now();
    const isAnswer = url.includes('/interactions/');
    try {
      const response = await DefaultRestOptions.makeRequest(url, init);
      if (response.status >= 500) this.#noteFailure(isAnswer ? url : null);
      else if (isServed(response.status)) {
        if (isAnswer) this.#lostAnswers.clear();
        this.#noteWorking(isAnswer ? 'answers' : 'messages', sentAt);
      }
      return response;
    } catch (error) {
      this.#noteFailure(isAnswer ? url : null);
      throw error;
    }
  };

  /** The gateway works. */
  online(): void {
    if (this.isDown) this.offline();
    else this.host.upkeep.online();
  }

  /** Players have been cut off for the last `forMs`, or since the API last worked if it is failing too. */
  offline(forMs = 0): void {
    this.host.upkeep.offline(
      Math.max(forMs, this.#failingSince === null ? 0 : this.host.now() - this.#confirmedAt),
    );
  }

  /** Checks if it is time to, or if a deadline waits for that. `isUrgent` cuts short the wait after a failure. */
  async check(isUrgent = false): Promise<void> {
    await this.#checking;
    if (this.#isStopped) return;
    const { now, upkeep } = this.host;
    const everyMs = CHECK_EVERY_MS[upkeep.isAnyDueWithin(NEAR_MS) ? 'near' : 'far'];
    const dueAt = Math.min(this.#checkedAt + everyMs, this.#recheckAt);
    if (now() >= dueAt || (isUrgent && this.#failingSince !== null) || upkeep.awaitsConfirmation()) {
      this.#checking ??= this.#checkAll(Math.min(dueAt, now())).finally(() => {
        this.#checking = null;
      });
    }
    await this.#checking;
  }

  stop(): void {
    this.#isStopped = true;
    this.#rest.clearHashSweeper();
    this.#rest.clearHandlerSweeper();
  }

  #noteWorking(kind: keyof typeof PROBES, at: number): void {
    this.#workedAt[kind] = Math.max(this.#workedAt[kind], at);
  }

  #noteFailure(answerUrl: string | null): void {
    const now = this.host.now();
    this.#recheckAt = Math.min(this.#recheckAt, now + RECHECK_AFTER_MS);
    if (answerUrl === null) return;
    this.#answerLostAt = now;
    if (this.#lostAnswers.size < LOST_ANSWERS.count) this.#lostAnswers.add(answerUrl);
  }

  async #passes(probes: readonly Probe[]): Promise<boolean> {
    for (const probe of probes) {
      // A 401 makes discord.js forget the token.
      const isPassed = await probe(this.#rest.setToken(this.token)).then(
        () => true,
        (error) => error instanceof DiscordAPIError && isServed(error.status),
      );
      if (isPassed) return true;
    }
    return false;
  }

  async #takesAnswers(): Promise<boolean> {
    const isPassed = await this.#passes(PROBES.answers);
    // A check that fails as real answers do can be trusted when it passes again.
    if (!isPassed || this.host.now() - this.#answerLostAt > LOST_ANSWERS.withinMs) this.#lostAnswers.clear();
    return isPassed && this.#lostAnswers.size < LOST_ANSWERS.count;
  }

  /** Returns when the first thing that fails last worked, or null if nothing does. */
  async #findFailure(startedAt: number): Promise<number | null> {
    const isInDoubt = this.#areAnswersFailing || this.#lostAnswers.size > 0;
    // A request that Discord must refuse is not sent as a matter of routine.
    const checksAnswers = isInDoubt || this.host.upkeep.awaitsConfirmation();
    if (!(await this.#passes(PROBES.messages))) {
      this.#lostAnswers.clear();
      return this.#workedAt.messages;
    }
    this.#noteWorking('messages', startedAt);
    if (!checksAnswers) return null;
    this.#areAnswersFailing = !(await this.#takesAnswers());
    if (this.#areAnswersFailing) return this.#workedAt.answers;
    this.#noteWorking('answers', startedAt);
    return null;
  }

  async #checkAll(dueAt: number): Promise<void> {
    const { now, upkeep } = this.host;
    const startedAt = now();
    const workedAt = await this.#findFailure(startedAt);
    if (this.#isStopped) return;

    const wasKnownDown = this.isDown && this.#failingSince !== null;
    // Real requests that succeed outweigh a check that fails.
    const hasWorked = workedAt === null || workedAt > this.#checkedAt;
    this.#failingSince = workedAt === null ? null : hasWorked ? dueAt : (this.#failingSince ?? dueAt);
    this.#confirmedAt = workedAt ?? startedAt;
    this.#checkedAt = startedAt;
    this.#recheckAt = workedAt === null ? Infinity : startedAt + RECHECK_AFTER_MS;
    upkeep.confirm(this.#confirmedAt);
    this.isDown =
      this.#failingSince !== null &&
      ((this.isDown && !hasWorked) ||
        now() - this.#failingSince >= LONGEST_BLIP_MS ||
        upkeep.awaitsConfirmation());
    if (this.isDown && !wasKnownDown) this.log.warn("Discord's API is failing, so every clock is stopped");
    if (!this.isDown && wasKnownDown) this.log.info("Discord's API works again");
    if (this.isDown) this.offline();
  }
}
