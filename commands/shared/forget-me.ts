import type { Subcommand } from '../../src/discord/interactions/command.js';
import { action } from '../../src/discord/interactions/custom-ids.js';
import { button, buttonRow } from '../../src/discord/messages/components.js';

export const forgetMe: Subcommand = {
  name: 'forget-me',
  description: 'Erase everything that this bot holds about you',
  run: (request) =>
    request.say({
      content:
        'Erase your id, name, settings and ratings, in every server? You **resign every open match**, or leave it to your teammates, and it cannot be undone. ' +
        'Your opponents keep their matches, with you as "a former player".',
      rows: [
        buttonRow(
          button('Yes, erase me', action('forget'), 'danger'),
          button('Keep my data', action('keep')),
        ),
      ],
    }),
};
