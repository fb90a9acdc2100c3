import { GAMES } from '../../games/index.js';
import { Referee, type Task } from './task.js';

const referee = new Referee(GAMES);

export default function think(task: Task): unknown {
  return referee.decide(task);
}
