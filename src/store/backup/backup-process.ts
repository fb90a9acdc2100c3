// Copying and checking block for as long as the database is large, so the running bot leaves them to this process.

import { StoreError } from '../errors.js';
import { backUp } from './backups.js';

const [source = '', destination = ''] = process.argv.slice(2);
try {
  backUp(source, destination);
} catch (error) {
  if (!(error instanceof StoreError)) throw error;
  console.log(error.message);
  process.exitCode = 1;
}
