import { type APIApplicationCommandBasicOption, ApplicationCommandOptionType } from 'discord.js';
import type { CommandRequest } from '../../src/discord/interactions/command.js';
import { startBothSides } from '../../src/discord/interactions/controls/practice.js';
import { type Choices, termsOf } from '../../src/discord/play/choices.js';
import { refuse } from '../../src/lib/checked.js';

export const BOTH_SIDES_OPTION: APIApplicationCommandBasicOption = {
  type: ApplicationCommandOptionType.Boolean,
  name: 'both-sides',
  description: 'Play both sides yourself: private, unrated and with no clock',
};

export function playBothSides(request: CommandRequest, choices: Choices): Promise<void> {
  const { options } = request.interaction;
  const findGiven = (...names: string[]): string | undefined =>
    names.find((name) => options.get(name)?.value);
  const clash = findGiven('user', 'level', 'exhibition');
  if (clash)
    return request.refuse(
      refuse(`With \`both-sides\` you play alone, in private. Leave out that or \`${clash}\`.`),
    );
  const clock = findGiven('pace', 'turn', 'clock');
  const note = clock ? `-# Practice has no clock, so \`${clock}\` was left out.` : null;
  const { game, settings } = termsOf(choices);
  return startBothSides(request, { game, settings, side: choices.side }, note);
}
