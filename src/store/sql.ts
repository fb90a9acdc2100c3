import type { Database, RunResult, Statement } from 'better-sqlite3';
import { Damage } from './damage.js';
import type { Flusher } from './flusher.js';

type Value = string | number | Buffer | null;
type Columns<Row> = { readonly [Name in keyof Row]?: Row[Name] & Value };

function splitColumns(columns: Readonly<Record<string, Value | undefined>>): {
  names: string[];
  values: Value[];
} {
  const names = Object.keys(columns).filter((name) => columns[name] !== undefined);
  return { names, values: names.map((name) => columns[name] ?? null) };
}

interface Prepared {
  readonly statement: Statement<Value[], Value[]>;
  readonly toRow: (cells: readonly Value[]) => Record<string, unknown>;
}

/** The driver's own rows are slow both to make and to read, so it gives arrays and they are named here. */
function prepare(database: Database, text: string): Prepared {
  const statement = database.prepare<Value[], Value[]>(text);
  const names = statement.reader
    ? statement
        .raw()
        .columns()
        .map(({ name }) => name)
    : [];
  const blank = Object.fromEntries(names.map((name) => [name, null]));
  const toRow: Prepared['toRow'] = (cells) => {
    const row: Record<string, unknown> = { ...blank };
    for (let index = 0; index < names.length; index++) row[names[index] as string] = cells[index];
    return row;
  };
  return { statement, toRow };
}

/** Prepared statements, kept by their text. Values are always bound, never written into it. */
export class Sql {
  readonly #statements = new Map<string, Prepared>();

  constructor(
    private readonly database: Database,
    private readonly flusher?: Pick<Flusher, 'flushed' | 'noteWrite'>,
    private readonly damage = new Damage(),
  ) {}

  #use<T>(text: string, work: (prepared: Prepared) => T): T {
    return this.damage.guard(() => work(this.#prepare(text)));
  }

  #prepare(text: string): Prepared {
    let prepared = this.#statements.get(text);
    if (!prepared) {
      prepared = prepare(this.database, text);
      this.#statements.set(text, prepared);
    }
    return prepared;
  }

  /** Resolves once everything written so far is on disk. */
  flushed(): Promise<void> {
    return this.flusher?.flushed() ?? Promise.resolve();
  }

  #write(text: string, values: readonly Value[]): RunResult {
    const result = this.#use(text, ({ statement }) => statement.run(...values));
    if (result.changes > 0) this.flusher?.noteWrite();
    return result;
  }

  get<Row>(text: string, ...values: Value[]): Row | null {
    return this.#use(text, ({ statement, toRow }) => {
      const cells = statement.get(...values);
      return cells ? (toRow(cells) as Row) : null;
    });
  }

  all<Row>(text: string, ...values: Value[]): Row[] {
    return this.#use(text, ({ statement, toRow }) => statement.all(...values).map(toRow) as Row[]);
  }

  /** For a query of one column. */
  column<T>(text: string, ...values: Value[]): T[] {
    return this.#use(text, ({ statement }) => statement.all(...values).map(([cell]) => cell as T));
  }

  /** Returns how many rows changed. */
  run(text: string, ...values: Value[]): number {
    return this.#write(text, values).changes;
  }

  /** For a write that a power cut may lose, unless a later one is flushed. */
  runUnflushed(text: string, ...values: Value[]): number {
    return this.#use(text, ({ statement }) => statement.run(...values).changes);
  }

  /** Returns the new row's id. */
  insert<Row>(table: string, row: Columns<Row>): number {
    const { names, values } = splitColumns(row);
    const text = `INSERT INTO ${table} (${names.join(', ')}) VALUES (${names.map(() => '?').join(', ')})`;
    return Number(this.#write(text, values).lastInsertRowid);
  }

  update<Row>(table: string, key: Columns<Row>, changes: Columns<Row>): void {
    const [set, where] = [splitColumns(changes), splitColumns(key)];
    const bound = (names: string[]): string[] => names.map((name) => `${name} = ?`);
    const text = `UPDATE ${table} SET ${bound(set.names).join(', ')} WHERE ${bound(where.names).join(' AND ')}`;
    this.run(text, ...set.values, ...where.values);
  }
}
