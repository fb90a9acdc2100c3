import type { Command } from '../src/discord/interactions/command.js';
import { checkOpponent, NOT_A_MEMBER } from '../src/discord/interactions/controls/play.js';
import { userOf } from '../src/discord/interactions/request.js';
import { homeRow } from '../src/discord/messages/components.js';
import { chooseGameMessage } from '../src/discord/play/game-page.js';
import { homeMessage } from '../src/discord/play/home.js';
import { checkPlace } from '../src/discord/play/start.js';

export const play: Command = {
  name: 'play',
  description: 'Start here: your matches, the games, and someone to play',
  run: (request) => request.say(homeMessage(request)),
};

export const challengeMember: Command = {
  name: 'Challenge',
  async runOnUser(request) {
    const { targetUser, targetMember } = request.interaction;
    const checked = checkOpponent(request, { ...userOf(targetUser, targetMember), isBot: targetUser.bot });
    const opponent = checked.ok && checked.value !== 'computer' && !targetMember ? NOT_A_MEMBER : checked;
    const home = [homeRow()];
    if (!opponent.ok) return request.refuse(opponent, home);
    // Nobody should choose a game and its terms only to learn that no challenge can go here.
    const place = opponent.value === 'computer' ? null : await checkPlace(request);
    if (place?.ok === false) return request.refuse(place, home);
    return request.say(chooseGameMessage(request.host.games, targetUser.id, opponent.value));
  },
};
