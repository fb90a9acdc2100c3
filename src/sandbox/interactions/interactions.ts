import { randomBytes } from 'node:crypto';
import { ApiError } from '../errors.js';
import type { Gateway } from '../gateway.js';
import type { Outcome } from '../protocol.js';
import type { World } from '../world/world.js';
import { buildInteractionPayload, type InteractionRequest } from './payload.js';

const ACKNOWLEDGE_MS = 3000;
const TOKEN_MS = 15 * 60_000;

export interface Interaction extends Omit<InteractionRequest, 'data'> {
  id: string;
  createdAt: number;
  state: 'waiting' | 'acknowledged' | 'missed';
  /** The message that `@original` names. */
  originalId?: string;
  followUpIds: string[];
  settle(outcome: Outcome): void;
}

/** A token names its user and its age, so that both are known after its record is freed. */
export function readToken(token: string): { userId?: string; createdAt: number } {
  const [, , userId, createdAt] = Buffer.from(token, 'base64url').toString().split(':');
  return { userId, createdAt: Number(createdAt) };
}

/** Sends interactions to the bot, and keeps each one for as long as its token lives. */
export class Interactions {
  readonly #world: World;
  readonly #gateway: Gateway;
  readonly #byToken = new Map<string, Interaction>();

  constructor(world: World, gateway: Gateway) {
    this.#world = world;
    this.#gateway = gateway;
  }

  /** Resolves at the bot's callback, or after three seconds without one. */
  send(request: InteractionRequest): Promise<Outcome> {
    this.#freeExpired();
    const { data: _data, ...details } = request;
    const id = this.#world.nextId();
    const createdAt = this.#world.now();
    const parts = ['interaction', id, request.person.user.id, createdAt, randomBytes(24).toString('hex')];
    const token = Buffer.from(parts.join(':')).toString('base64url');
    return new Promise((resolve) => {
      let deliver: typeof resolve | undefined = resolve;
      const timer = setTimeout(() => interaction.settle({ acknowledged: false }), ACKNOWLEDGE_MS);
      const interaction: Interaction = {
        ...details,
        id,
        createdAt,
        state: 'waiting',
        followUpIds: [],
        settle(outcome) {
          if (!deliver) return;
          clearTimeout(timer);
          interaction.state = outcome.acknowledged ? 'acknowledged' : 'missed';
          deliver(outcome);
          // Otherwise the record would hold the outcome, and its picture, for fifteen minutes.
          deliver = undefined;
        },
      };
      this.#byToken.set(token, interaction);
      this.#gateway.sendInteraction(buildInteractionPayload(this.#world, id, token, request));
    });
  }

  find(token: string): Interaction | undefined {
    return this.#byToken.get(token);
  }

  /** The interaction that a callback answers, if it may still be answered. */
  awaitingCallback(id: string, token: string): Interaction {
    const interaction = this.find(token);
    if (interaction?.id !== id) throw new ApiError('unknownInteraction');
    if (interaction.state === 'acknowledged') throw new ApiError('alreadyAcknowledged');
    if (this.#world.now() - interaction.createdAt > ACKNOWLEDGE_MS)
      interaction.settle({ acknowledged: false });
    if (interaction.state === 'missed') throw new ApiError('unknownInteraction');
    return interaction;
  }

  /** The interaction behind a webhook token, if the token works. */
  acknowledged(token: string): Interaction {
    if (this.#world.now() - readToken(token).createdAt >= TOKEN_MS) throw new ApiError('expiredToken');
    const interaction = this.find(token);
    if (interaction?.state !== 'acknowledged') throw new ApiError('unknownWebhook');
    return interaction;
  }

  close(): void {
    for (const interaction of this.#byToken.values()) interaction.settle({ acknowledged: false });
    this.#byToken.clear();
  }

  #freeExpired(): void {
    for (const [token, interaction] of this.#byToken) {
      if (this.#world.now() - interaction.createdAt < TOKEN_MS) return;
      interaction.settle({ acknowledged: false });
      this.#byToken.delete(token);
    }
  }
}
