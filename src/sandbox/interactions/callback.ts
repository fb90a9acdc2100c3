import { InteractionResponseType as Callback, InteractionType, MessageFlags } from 'discord-api-types/v10';
import { z } from 'zod';
import { ApiError, invalidField } from '../errors.js';
import type { Outcome } from '../protocol.js';
import { choices, choiceType } from '../schemas/commands.js';
import { deferral, interactionMessage } from '../schemas/message.js';
import { modal } from '../schemas/modal.js';
import { parseBody } from '../schemas/parse.js';
import type { Upload } from '../world/files.js';
import { editMessage } from '../world/messages.js';
import type { StoredMessage, World } from '../world/world.js';
import type { Interaction } from './interactions.js';
import { postReply } from './replies.js';

type Effect = Pick<Outcome, 'message' | 'modal' | 'choices'>;

const envelope = z.strictObject({ type: z.int(), data: z.unknown().optional() });
const autocompleteResult = z.strictObject({ choices });

function allowedCallbacks({ type, source }: Interaction): Callback[] {
  if (type === InteractionType.ApplicationCommandAutocomplete) {
    return [Callback.ApplicationCommandAutocompleteResult];
  }
  return [
    Callback.ChannelMessageWithSource,
    Callback.DeferredChannelMessageWithSource,
    ...(source ? [Callback.DeferredMessageUpdate, Callback.UpdateMessage] : []),
    ...(type === InteractionType.ModalSubmit ? [] : [Callback.Modal]),
  ];
}

/** Carries out a callback. One that is refused leaves the interaction open for another try. */
export function acknowledge(
  world: World,
  interaction: Interaction,
  body: unknown,
  uploads: readonly Upload[],
): Outcome {
  const { type, data } = parseBody(envelope, body);
  const allowed = allowedCallbacks(interaction);
  if (!allowed.includes(type)) throw invalidField(['type'], `Must be one of ${allowed.join(', ')} here.`);
  const outcome = {
    acknowledged: true,
    callbackType: type,
    ...carryOut(world, interaction, type, data ?? {}, uploads),
  };
  interaction.originalId = outcome.message?.id;
  interaction.settle(outcome);
  return outcome;
}

function carryOut(
  world: World,
  interaction: Interaction,
  type: Callback,
  data: unknown,
  uploads: readonly Upload[],
): Effect {
  const parse = <T>(schema: z.ZodType<T>): T => parseBody(schema, data, ['data']);
  switch (type) {
    case Callback.ChannelMessageWithSource:
      return { message: postReply(world, interaction, parse(interactionMessage), uploads).message };
    case Callback.DeferredChannelMessageWithSource: {
      const flags = (parse(deferral).flags ?? 0) | MessageFlags.Loading;
      return { message: postReply(world, interaction, { flags }, []).message };
    }
    case Callback.DeferredMessageUpdate:
      return { message: interaction.source?.message };
    case Callback.UpdateMessage:
      return {
        message: editMessage(
          world,
          requireClickedMessage(world, interaction),
          parse(interactionMessage),
          uploads,
        ),
      };
    case Callback.Modal:
      return { modal: parse(modal) };
    default: {
      const result = parse(autocompleteResult);
      const expected = choiceType(interaction.focusedType ?? 0);
      const wrong = result.choices.findIndex(({ value }) => typeof value !== expected);
      if (wrong >= 0) throw invalidField(['data', 'choices', wrong, 'value'], `Must be a ${expected}.`);
      return result;
    }
  }
}

function requireClickedMessage(world: World, { source }: Interaction): StoredMessage {
  if (!source || !world.messages.has(source.message.id)) throw new ApiError('unknownMessage');
  return source;
}
