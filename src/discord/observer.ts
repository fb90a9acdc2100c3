import { InteractionType } from 'discord.js';

export const REQUEST_KINDS = {
  [InteractionType.ApplicationCommand]: 'command',
  [InteractionType.MessageComponent]: 'control',
  [InteractionType.ApplicationCommandAutocomplete]: 'autocomplete',
  [InteractionType.ModalSubmit]: 'form',
} as const;
export type RequestKind = (typeof REQUEST_KINDS)[keyof typeof REQUEST_KINDS];

/** Told what the bot does, for metrics. It learns of no person and no match. */
export interface Observer {
  /** From the request's arrival until Discord had taken the whole answer. */
  answered(kind: RequestKind, ms: number): void;
  /** `what` is one of a few fixed phrases. */
  failed(what: string): void;
}

export interface Connection {
  /** By shard: whether it is connected and Discord has been heard on it lately. Empty before the login. */
  readonly shards: readonly boolean[];
  /** Discord's REST API is failing, so every clock is stopped. */
  readonly isApiDown: boolean;
  readonly servers: number;
}
