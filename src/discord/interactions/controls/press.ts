import type { BaseInteraction } from 'discord.js';
import type { Form } from '../../../kit/ui/panel.js';
import { refuse } from '../../../lib/checked.js';
import { quote } from '../../../lib/text.js';
import { NO_SUCH_MATCH } from '../../../matches/change.js';
import { playerIn } from '../../../matches/info.js';
import { type Source, TURN_MISSED } from '../../../matches/play/press.js';
import { buttonRow, editTextButton, modalOf, myBoardButton } from '../../messages/components.js';
import { lines } from '../../messages/text.js';
import { type Action, ANY_STEP, action, parseAction } from '../custom-ids.js';
import { showModal } from '../private-reply.js';
import { type Request, refusalText } from '../request.js';
import { echoOf, showOutcome } from './match.js';

const LONGEST_SKIPPED = 120;

const EDIT_FORM = { title: 'Edit text', label: 'Mend it, and send it again', hint: 'Orders, one a line' };

export function sourceOf(interaction: BaseInteraction): Source {
  if (interaction.isModalSubmit()) return { kind: 'form' };
  if (!interaction.isMessageComponent()) return { kind: 'command' };
  const { customId, message } = interaction;
  // The menu that asks which match is meant only passes a command on.
  if (!interaction.isButton()) return { kind: parseAction(customId)?.verb === 'choose' ? 'command' : 'menu' };
  const places = message.components.flatMap((row, rowIndex) =>
    ('components' in row ? row.components : []).flatMap((each, column) =>
      'customId' in each && each.customId === customId ? [`${rowIndex} ${column}`] : [],
    ),
  );
  // A button that has since left its message has no place, and can only be a repeat of itself.
  return { kind: 'button', messageId: message.id, place: places[0] ?? customId };
}

/** An example that is copied whole brings its command along. */
function withoutCommand(gameId: string, typed: string): string {
  return typed.replace(new RegExp(`^\\s*/${gameId} \\w+ +(?:(?:orders|move|army|at): *)?`, 'i'), '');
}

function showForm(
  { interaction }: Request,
  matchId: number,
  seat: string,
  form: Form & { step: string },
): Promise<void> {
  return showModal(interaction, modalOf(action('press', matchId, seat, form.step, form.input), form));
}

export async function press(
  request: Request,
  { matchId, args }: Action,
  values: readonly string[],
): Promise<void> {
  const { host, user, interaction } = request;
  const [seat = '', step = '', ...id] = args;
  const info = host.views.info(matchId);
  if (!info) return request.refuse(NO_SUCH_MATCH);
  if (playerIn(info, user.id)?.seat !== seat)
    return request.refuse(refuse('That control belongs to another player.'));

  const source = sourceOf(interaction);
  const input = { id: id.join(':'), values: values.map((value) => withoutCommand(info.game.id, value)) };
  const pressed = host.turns.press({
    matchId,
    userId: user.id,
    requestId: interaction.id,
    source,
    input,
    step: step === ANY_STEP ? null : step,
  });
  if (pressed.ok) {
    const { form, note, skipped = [] } = pressed.value;
    if (form && source.kind !== 'form') return showForm(request, matchId, seat, form);
    const withdrawn =
      skipped.length > 0 &&
      `-# Skipped, as struck out or a comment: ${quote(skipped.join(' · '), LONGEST_SKIPPED)}`;
    return request.showBoard(matchId, lines(note, withdrawn));
  }
  if (pressed === TURN_MISSED) return request.showBoard(matchId, refusalText(pressed));
  if (
    !request.answersInPlace &&
    host.views.inputState(matchId, user.id)?.kept?.text === input.values[0] &&
    values.length > 0
  )
    return request.refuse(pressed, [buttonRow(myBoardButton(matchId), editTextButton(matchId))]);
  return showOutcome(request, matchId, pressed, echoOf(request, values));
}

/** Opens refused text again, for the position as it now stands. */
export function editText(request: Request, { matchId }: Action): Promise<void> {
  const state = request.host.views.inputState(matchId, request.user.id);
  if (!state?.kept) return request.showBoard(matchId, 'There is no text left to edit.');
  if (state.hasUnseenTurns)
    return request.showBoard(
      matchId,
      'Look at the board as it now stands first, then tap **Edit text** again.',
    );
  const { seat, step, kept } = state;
  return showForm(request, matchId, seat, { ...EDIT_FORM, input: kept.inputId, text: kept.text, step });
}
