// Reading every page blocks for as long as the database is large, so the running bot leaves it to this process.
import { isCorruption } from './errors.js';
import { withDatabase } from './inspect.js';

const [path = ''] = process.argv.slice(2);
try {
  const verdict = withDatabase(path, (database) => database.pragma('quick_check(1)', { simple: true }));
  if (verdict !== 'ok') console.log('damaged');
} catch (error) {
  if (!isCorruption(error)) throw error;
  console.log('damaged');
}
