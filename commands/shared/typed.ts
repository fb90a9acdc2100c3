import { ApplicationCommandOptionType } from 'discord.js';
import type { CommandRequest, Subcommand, SuggestRequest } from '../../src/discord/interactions/command.js';
import type { Game, Suggestion } from '../../src/kit/game.js';
import { withoutLabels } from '../../src/kit/typed/labels.js';
import type { InputId } from '../../src/kit/ui/panel.js';
import { candidatesFor, MATCH_OPTION, suggestMatches, typeInto } from './match-option.js';

export interface Typed {
  readonly name: string;
  readonly description: string;
  /** The `Input.id` that the game is handed, with the text, or '' if none was typed, as its one value. */
  readonly input: InputId;
  readonly option: {
    readonly name: string;
    readonly description: string;
    readonly required?: boolean;
    /** Completed by the game's `suggest`, which is told `input`. */
    readonly autocomplete?: boolean;
  };
}

/** A subcommand that hands free text to the game, as a form on the player's panel would. */
export function typedCommand(game: Game, { name, description, input, option }: Typed): Subcommand {
  function complete(request: CommandRequest | SuggestRequest, typed: string): Suggestion[] {
    const candidates = candidatesFor(request, { game });
    const [only, ...others] = candidates.ok ? candidates.value : [];
    return only && others.length === 0
      ? request.host.views.suggestions(only.id, request.user.id, typed, input)
      : [];
  }
  return {
    name,
    description,
    options: [{ type: ApplicationCommandOptionType.String, ...option }, MATCH_OPTION],
    suggest: { ...(option.autocomplete && { [option.name]: complete }), match: suggestMatches(game) },
    run(request) {
      const typed = request.interaction.options.getString(option.name) ?? '';
      return typeInto(
        request,
        { game },
        input,
        withoutLabels(typed, (begun) => complete(request, begun)),
      );
    },
  };
}
