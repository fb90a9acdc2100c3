// The one way out for private content: an ephemeral response, or a DM to the person it is for.

import { setTimeout as sleep } from 'node:timers/promises';
import {
  type APIChannel,
  type APIMessage,
  type APIModalInteractionResponseCallbackData,
  type AutocompleteInteraction,
  type BaseInteraction,
  InteractionContextType,
  MessageFlags,
  type REST,
  InteractionResponseType as Response,
  Routes,
} from 'discord.js';
import { MOST_SUGGESTIONS } from '../games/face.js';
import type { Suggestion } from '../games/game.js';
import { LONGEST_LABEL } from '../games/panel.js';
import { shorten } from '../games/text.js';
import type { Host } from '../matches/index.js';
import { callBack } from './callback.js';
import { darkroom } from './darkroom.js';
import { isCausedBy } from './errors.js';
import { type Message, payloadOf } from './message.js';

/** Past this age, an upload might not finish within Discord's three seconds. */
const DEFER_AFTER_MS = 1200;

const EPHEMERAL = { flags: MessageFlags.Ephemeral };

const deferred = new WeakSet<BaseInteraction>();

const SEALED = Symbol('sealed');

/** Content for one person. Nothing outside this module can get at the message. */
export interface Secret {
  readonly recipient: string;
  readonly [SEALED]: Message;
}

export function seal(recipient: string, message: Message): Secret {
  return { recipient, [SEALED]: message };
}

/** The id of the message that was clicked, if nobody but the person who clicked can see it. */
export function privateSourceOf(interaction: BaseInteraction): string | null {
  const message =
    interaction.isMessageComponent() || interaction.isModalSubmit() ? interaction.message : null;
  const inOwnDm =
    interaction.guildId === null && interaction.context !== InteractionContextType.PrivateChannel;
  return message && (message.flags.has(MessageFlags.Ephemeral) || inOwnDm) ? message.id : null;
}

/** Edits what a private answer made or updated, or else the private follow-up that is named. */
export async function editAnswer(
  rest: REST,
  applicationId: string,
  token: string,
  { [SEALED]: message }: Secret,
  followUpId: string | null = null,
): Promise<void> {
  const route = Routes.webhookMessage(applicationId, token, followUpId ?? undefined);
  await rest.patch(route, { ...payloadOf(message), auth: false });
}

function forPresser(interaction: BaseInteraction, secret: Secret): Secret {
  if (secret.recipient !== interaction.user.id) throw new Error('A secret was addressed to someone else');
  return secret;
}

async function answerNow(interaction: BaseInteraction, inPlace: boolean, secret: Secret): Promise<void> {
  const { body, files } = payloadOf(forPresser(interaction, secret)[SEALED]);
  if (inPlace) await callBack(interaction, Response.UpdateMessage, { body, files });
  else
    await callBack(interaction, Response.ChannelMessageWithSource, {
      body: { ...body, ...EPHEMERAL },
      files,
    });
}

async function answerLater(
  interaction: BaseInteraction,
  inPlace: boolean,
  compose: () => Secret | Promise<Secret>,
): Promise<void> {
  if (inPlace) await callBack(interaction, Response.DeferredMessageUpdate);
  else await callBack(interaction, Response.DeferredChannelMessageWithSource, { body: EPHEMERAL, files: [] });
  deferred.add(interaction);
  const secret = forPresser(interaction, await compose());
  await editAnswer(interaction.client.rest, interaction.applicationId, interaction.token, secret);
}

/**
 * Answers in place of the clicked message if that is private, and otherwise in a new ephemeral one.
 * Both choices are made before any deferral: a deferred reply cannot turn ephemeral afterwards, and
 * after a deferred update the "original" is the clicked message, however public.
 */
export async function answerPrivately(
  interaction: BaseInteraction,
  compose: () => Secret,
  now: number,
): Promise<void> {
  const inPlace = privateSourceOf(interaction) !== null;
  if (now - interaction.createdTimestamp + darkroom.waitMs < DEFER_AFTER_MS)
    await answerNow(interaction, inPlace, compose());
  else await answerLater(interaction, inPlace, compose);
}

/** The same for what a worker is making. It defers only if that takes too long. */
export async function answerWhenReady(
  interaction: BaseInteraction,
  secret: Promise<Secret>,
  now: number,
): Promise<void> {
  const inPlace = privateSourceOf(interaction) !== null;
  const spareMs = Math.min(DEFER_AFTER_MS, DEFER_AFTER_MS - (now - interaction.createdTimestamp));
  const ready = await Promise.race([secret, sleep(Math.max(0, spareMs), null, { ref: false })]);
  if (ready && spareMs > 0) await answerNow(interaction, inPlace, ready);
  else await answerLater(interaction, inPlace, () => secret);
}

/** A new ephemeral message, which shows as "thinking" until its content is made and uploaded. */
export function answerAsideLater(interaction: BaseInteraction, secret: Promise<Secret>): Promise<void> {
  // It may fail before the deferral has landed, and is reported after.
  secret.catch(() => {});
  return answerLater(interaction, false, () => secret);
}

/** Only after a full answer. The first follow-up to a deferred one would take its place, and its audience. Gives its id. */
export async function followUpPrivately(
  interaction: BaseInteraction,
  { recipient, [SEALED]: message }: Secret,
): Promise<string> {
  if (recipient !== interaction.user.id || deferred.has(interaction))
    throw new Error('That follow-up would not be private');
  const { body, files } = payloadOf(message);
  const route = Routes.webhook(interaction.applicationId, interaction.token);
  const request = { body: { ...body, ...EPHEMERAL }, files, auth: false };
  return ((await interaction.client.rest.post(route, request)) as APIMessage).id;
}

export async function showModal(
  interaction: BaseInteraction,
  modal: APIModalInteractionResponseCallbackData,
): Promise<void> {
  await callBack(interaction, Response.Modal, { body: { ...modal }, files: [] });
}

export async function showSuggestions(
  interaction: AutocompleteInteraction,
  suggestions: readonly Suggestion[],
): Promise<void> {
  const choices = suggestions
    .slice(0, MOST_SUGGESTIONS)
    .map(({ label, value }) => ({ name: shorten(label, LONGEST_LABEL), value }));
  await callBack(interaction, Response.ApplicationCommandAutocompleteResult, {
    body: { choices },
    files: [],
  });
}

/** Hands a secret to `send` along with its recipient's DM channel, and no other. */
export async function byDm<T>(
  rest: REST,
  { profiles }: Host,
  { recipient, [SEALED]: message }: Secret,
  send: (channelId: string, message: Message) => Promise<T>,
): Promise<T> {
  let channelId = profiles.get(recipient).dmChannelId;
  try {
    if (channelId !== null) return await send(channelId, message);
  } catch (error) {
    if (!isCausedBy(error, 'channelGone')) throw error;
  }
  // Discord distrusts a bot that opens many DMs, so each is opened once and kept.
  channelId = ((await rest.post(Routes.userChannels(), { body: { recipient_id: recipient } })) as APIChannel)
    .id;
  profiles.rememberDmChannel(recipient, channelId);
  return send(channelId, message);
}

/** A new ephemeral line that leaves the clicked message as it is, even after a deferral. */
export async function answerAside(interaction: BaseInteraction, content: string): Promise<void> {
  const body = { ...payloadOf({ content }).body, flags: MessageFlags.Ephemeral };
  if (!deferred.has(interaction)) {
    await callBack(interaction, Response.ChannelMessageWithSource, { body, files: [] });
    return;
  }
  await interaction.client.rest.post(Routes.webhook(interaction.applicationId, interaction.token), {
    body,
    auth: false,
  });
}
