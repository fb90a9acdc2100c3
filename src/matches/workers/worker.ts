import { loadedGames, loadGame } from '../../games/on-demand.js';
import { Referee, type Task } from './task.js';

const referee = new Referee(loadedGames);

export default async function think(task: Task): Promise<unknown> {
  await loadGame(task.gameId);
  return referee.decide(task);
}
