import { InteractionResponseType as Callback, InteractionType, MessageFlags } from 'discord-api-types/v10';
import { ApiError } from '../errors.js';
import { acknowledge } from '../interactions/callback.js';
import { type Interaction, type Interactions, readToken } from '../interactions/interactions.js';
import { findReply, placeholderOf, postReply, replyAudience } from '../interactions/replies.js';
import type { Outcome } from '../protocol.js';
import { interactionMessage } from '../schemas/message.js';
import { parseBody } from '../schemas/parse.js';
import { audienceOf, requireAvailable } from '../world/access.js';
import { editMessage, isLoading } from '../world/messages.js';
import type { StoredMessage, World } from '../world/world.js';
import { type Route, type RouteCall, readField } from './route.js';

function buildCallbackResponse({ id, type }: Interaction, { callbackType, message }: Outcome): object {
  const showsMessage = message && callbackType !== Callback.DeferredMessageUpdate;
  return {
    interaction: {
      id,
      type,
      ...(message && {
        response_message_id: message.id,
        response_message_loading: isLoading(message),
        response_message_ephemeral: (message.flags & MessageFlags.Ephemeral) !== 0,
      }),
    },
    resource: { type: callbackType, ...(showsMessage && { message }) },
  };
}

export function interactionRoutes(world: World, interactions: Interactions): Route[] {
  const webhook = ({ params: { application, token = '' } }: RouteCall): Interaction => {
    const interaction = interactions.acknowledged(token);
    const isAutocomplete = interaction.type === InteractionType.ApplicationCommandAutocomplete;
    if (application !== world.botId || isAutocomplete) throw new ApiError('unknownWebhook');
    requireAvailable(world, interaction.channel);
    return interaction;
  };
  const reply = (call: RouteCall): StoredMessage => {
    const stored = findReply(world, webhook(call), call.params.message ?? '');
    if (!stored) throw new ApiError('unknownMessage');
    return stored;
  };

  const viewers = (stored: StoredMessage | undefined): string | undefined =>
    stored && audienceOf(world, stored.message.channel_id, stored.onlyFor);
  /** What reaches no message counts as private to the user whose token was used. */
  const audience =
    (decide: (interaction: Interaction, call: RouteCall) => string | undefined) =>
    (call: RouteCall): string | undefined => {
      const { token = '' } = call.params;
      const interaction = interactions.find(token);
      return (interaction && decide(interaction, call)) ?? readToken(token).userId;
    };

  const messageRoute = {
    path: '/webhooks/:application/:token/messages/:message',
    byToken: true,
    audience: audience((interaction, { params }) =>
      viewers(findReply(world, interaction, params.message ?? '')),
    ),
  };

  return [
    {
      method: 'POST',
      path: '/interactions/:id/:token/callback',
      byToken: true,
      audience: audience((interaction, { body }) => {
        const type = readField(body, 'type');
        if (type === Callback.DeferredMessageUpdate || type === Callback.UpdateMessage) {
          return viewers(interaction.source);
        }
        const posts =
          type === Callback.ChannelMessageWithSource || type === Callback.DeferredChannelMessageWithSource;
        return posts
          ? replyAudience(world, interaction, readField(readField(body, 'data'), 'flags'))
          : undefined;
      }),
      handle({ params: { id = '', token = '' }, query, body, uploads }) {
        const interaction = interactions.awaitingCallback(id, token);
        const outcome = acknowledge(world, interaction, body, uploads);
        return query.get('with_response') === 'true'
          ? buildCallbackResponse(interaction, outcome)
          : undefined;
      },
    },
    {
      method: 'POST',
      path: '/webhooks/:application/:token',
      byToken: true,
      audience: audience(
        (interaction, { body }) =>
          viewers(placeholderOf(world, interaction)) ??
          replyAudience(world, interaction, readField(body, 'flags')),
      ),
      handle(call) {
        const interaction = webhook(call);
        const body = parseBody(interactionMessage, call.body);
        const placeholder = placeholderOf(world, interaction);
        if (placeholder) return editMessage(world, placeholder, body, call.uploads);
        const { message } = postReply(world, interaction, body, call.uploads);
        interaction.followUpIds.push(message.id);
        return message;
      },
    },
    { ...messageRoute, method: 'GET', handle: (call) => reply(call).message },
    {
      ...messageRoute,
      method: 'PATCH',
      handle: (call) =>
        editMessage(world, reply(call), parseBody(interactionMessage, call.body), call.uploads),
    },
    { ...messageRoute, method: 'DELETE', handle: (call) => world.removeMessage(reply(call)) },
  ];
}
