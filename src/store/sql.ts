import type { Database, RunResult, Statement } from 'better-sqlite3';
import type { Flusher } from './flusher.js';

type Value = string | number | Buffer | null;
type Columns<Row> = { readonly [Name in keyof Row]?: Row[Name] & Value };

function split(columns: Readonly<Record<string, Value | undefined>>): { names: string[]; values: Value[] } {
  const names = Object.keys(columns).filter((name) => columns[name] !== undefined);
  return { names, values: names.map((name) => columns[name] ?? null) };
}

/** Prepared statements, kept by their text. Values are always bound, never written into it. */
export class Sql {
  readonly #statements = new Map<string, Statement<Value[]>>();

  constructor(
    private readonly database: Database,
    private readonly flusher?: Flusher,
  ) {}

  #prepare(text: string): Statement<Value[]> {
    let statement = this.#statements.get(text);
    if (!statement) {
      statement = this.database.prepare<Value[]>(text);
      this.#statements.set(text, statement);
    }
    return statement;
  }

  /** Resolves once everything written so far is on disk. */
  flushed(): Promise<void> {
    return this.flusher?.flushed() ?? Promise.resolve();
  }

  #write(text: string, values: readonly Value[]): RunResult {
    const result = this.#prepare(text).run(...values);
    if (result.changes > 0) this.flusher?.noteWrite();
    return result;
  }

  get<Row>(text: string, ...values: Value[]): Row | null {
    return (this.#prepare(text).get(...values) as Row | undefined) ?? null;
  }

  all<Row>(text: string, ...values: Value[]): Row[] {
    return this.#prepare(text).all(...values) as Row[];
  }

  /** For a query of one column. */
  column<T>(text: string, ...values: Value[]): T[] {
    return this.all<Record<string, T>>(text, ...values).flatMap((row) => Object.values(row));
  }

  /** Returns how many rows changed. */
  run(text: string, ...values: Value[]): number {
    return this.#write(text, values).changes;
  }

  /** Returns the new row's id. */
  insert<Row>(table: string, row: Columns<Row>): number {
    const { names, values } = split(row);
    const text = `INSERT INTO ${table} (${names.join(', ')}) VALUES (${names.map(() => '?').join(', ')})`;
    return Number(this.#write(text, values).lastInsertRowid);
  }

  update<Row>(table: string, key: Columns<Row>, changes: Columns<Row>): void {
    const [set, where] = [split(changes), split(key)];
    const bound = (names: string[]): string[] => names.map((name) => `${name} = ?`);
    const text = `UPDATE ${table} SET ${bound(set.names).join(', ')} WHERE ${bound(where.names).join(' AND ')}`;
    this.run(text, ...set.values, ...where.values);
  }
}
