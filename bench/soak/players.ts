import { InteractionResponseType, MessageFlags } from 'discord-api-types/v10';
import { formatMove, formatSetup } from '../../src/games/assault/notation.js';
import { bySide, SIDES, type Side } from '../../src/games/assault/rules/board.js';
import type { AssaultAction, Battle } from '../../src/games/assault/rules/match.js';
import type { Move } from '../../src/games/assault/rules/moves.js';
import {
  buttonsOf,
  type Message,
  type Outcome,
  type Sandbox,
  type SandboxUser,
  selectsOf,
} from '../../src/sandbox/index.js';
import type { Chance } from './chance.js';
import { MOST_MOVES, type Script } from './script.js';

const MOST_TRIES = 30;

/** The challenge, its acceptance, two armies and the moves. */
export const STEPS_A_MATCH = 4 + MOST_MOVES;

type Tap = () => Promise<Outcome>;

/** What every pair shares. */
export interface Room {
  readonly sandbox: Sandbox;
  /** Makes the tap when the bot can take one. */
  whenFree(tap: Tap): Promise<Outcome>;
  noteStep(): void;
  noteFault(name: string): void;
}

export interface Attempt {
  readonly seat: Side;
  readonly action: AssaultAction;
  /** How many answers said that it was done. None, if that answer was lost and the repeat turned away. */
  acknowledged: number;
}

/** An answer that never came, or never got past "thinking", tells the player nothing. */
function readable({ message, callbackType }: Outcome): Message[] {
  const isPending =
    !message ||
    callbackType === InteractionResponseType.DeferredMessageUpdate ||
    (message.flags & MessageFlags.Loading) !== 0;
  return isPending ? [] : [message];
}

function isRefusal({ content }: Message): boolean {
  return /^(🚫|⚠️)/.test(content);
}

/** Two people who play one script, know only what Discord shows them, and repeat what gets no answer. */
export class Pair {
  readonly users: Record<Side, SandboxUser>;
  readonly attempts: Attempt[] = [];
  matchId: number | null = null;
  /** The script's positions, once it is known who starts. */
  battles: readonly Battle[] = [];
  /** Why they stopped before the end, if they did. */
  failure: string | null = null;
  readonly #panels: Record<Side, Message | null> = { south: null, north: null };

  constructor(
    private readonly room: Room,
    readonly script: Script,
    readonly channelId: string,
    private readonly chance: Chance,
  ) {
    this.users = bySide((name) => room.sandbox.addUser({ name }));
  }

  /** The last move has at least been tried, so the end may be public. */
  get mayBeOver(): boolean {
    return this.battles.length > 0 && this.attempts.length === SIDES.length + this.battles.length - 1;
  }

  async play(): Promise<void> {
    try {
      const challenge = await this.#open();
      await Promise.all(SIDES.map((side) => this.#place(side)));
      const { content } = await this.#openPanel('south');
      this.battles = this.script.battles[content.includes('**Your move**') ? 'south' : 'north'];
      for (const [ply, move] of this.battles.at(-1)?.moves.entries() ?? []) {
        this.#meddle(challenge.id);
        await this.#move(this.battles[ply]?.position.toMove ?? 'south', move);
      }
    } catch (error) {
      this.failure = String(error);
    }
  }

  /** Taps until there is an answer. Gives those that were not refusals. */
  async #insist(tap: Tap, copies = 1): Promise<Message[]> {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const taps = Array.from({ length: copies }, () => this.room.whenFree(tap));
      const answers = (await Promise.all(taps)).flatMap(readable);
      const [first] = answers;
      if (!first) continue;
      const agreed = answers.filter((answer) => !isRefusal(answer));
      // Only a repeat may be refused, as something that has been done already.
      if (agreed.length === 0 && tries === 0 && answers.length === copies) throw new Error(first.content);
      return agreed;
    }
    throw new Error(`No answer in ${MOST_TRIES} tries`);
  }

  /** For a tap that can be repeated freely, and so is never refused. */
  async #ask(tap: Tap): Promise<Message> {
    const [answer] = await this.#insist(tap);
    if (!answer) throw new Error('A harmless repeat was refused');
    return answer;
  }

  async #act(seat: Side, action: AssaultAction, tap: Tap): Promise<void> {
    const attempt = { seat, action, acknowledged: 0 };
    this.attempts.push(attempt);
    const isDouble = this.chance.oneIn(20);
    if (isDouble) this.room.noteFault('double click');
    const answers = await this.#insist(tap, isDouble ? 2 : 1);
    attempt.acknowledged = answers.filter(
      ({ content }) => !content.startsWith('✅ That already counted'),
    ).length;
    this.#panels[seat] = answers[0] ?? null;
    this.room.noteStep();
  }

  async #open(): Promise<Message> {
    const { south, north } = this.users;
    const challenge = await this.#ask(() =>
      south.command(this.channelId, 'assault challenge', { user: north.id }),
    );
    this.matchId = Number(buttonsOf(challenge)[0]?.custom_id?.split(':')[1]);
    this.room.noteStep();
    await this.#insist(() => north.click(challenge, 'Accept'));
    this.room.noteStep();
    return challenge;
  }

  #openPanel(side: Side): Promise<Message> {
    return this.#ask(() => this.users[side].command(this.channelId, 'assault board'));
  }

  async #place(side: Side): Promise<void> {
    const user = this.users[side];
    const setup = this.script.setups[side];
    const panel = await this.#ask(() =>
      user.command(this.channelId, 'assault setup', { army: formatSetup(setup) }),
    );
    await this.#act(side, { type: 'place', setup }, () => user.click(panel, 'Ready'));
  }

  async #move(side: Side, move: Move): Promise<void> {
    const user = this.users[side];
    const action = { type: 'move', ...move } as const;
    if (!this.chance.oneIn(3)) {
      return this.#act(side, action, () =>
        user.command(this.channelId, 'assault move', { move: formatMove(move) }),
      );
    }
    const last = this.#panels[side];
    const offersPiece = last && selectsOf(last)[0]?.options.some(({ value }) => value === move.from);
    const panel = offersPiece ? last : await this.#openPanel(side);
    const picked = await this.#ask(() => user.select(panel, /piece/, [move.from]));
    return this.#act(side, action, () => user.click(picked, new RegExp(`^. (Attack )?${move.to}\\??$`)));
  }

  /** What a moderator or a player might do to the match's messages. A move always follows. */
  #meddle(challengeId: string): void {
    const { sandbox, noteFault } = this.room;
    const roll = this.chance.below(100);
    if (roll === 0 && this.users.south.message(challengeId)) {
      sandbox.deleteMessage(challengeId);
      noteFault('board deleted');
    } else if (roll === 1 && this.users.south.message(challengeId)?.thread) {
      sandbox.archiveThread(challengeId);
      noteFault('thread archived');
    } else if (roll === 2) {
      this.users[this.chance.pick(SIDES)].setDmsOpen(false);
      noteFault('DMs closed');
    }
  }
}
