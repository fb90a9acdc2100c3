import { loadedGames, loadGame } from '../../games/on-demand.js';
import { ComputerRunner, type Task } from './task.js';

const runner = new ComputerRunner(loadedGames);

export default async function think(task: Task): Promise<unknown> {
  await loadGame(task.gameId);
  return runner.decide(task);
}
