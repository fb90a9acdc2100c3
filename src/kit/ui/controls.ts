import type { z } from 'zod';
import type { Checked } from '../../lib/checked.js';
import { type Input, type InputId, NO_SUCH_CONTROL } from './panel.js';

type Argument = z.ZodType<string | number | undefined>;

/** Each control's name, with a schema for each of its arguments. */
type Declarations = Readonly<Record<string, readonly Argument[]>>;

type Arguments<Schemas extends readonly Argument[]> = {
  -readonly [Place in keyof Schemas]: z.output<Schemas[Place]>;
};

type Handlers<Declared extends Declarations, Context, Outcome> = {
  readonly [Name in keyof Declared]: (
    context: Context,
    ...args: Arguments<Declared[Name]>
  ) => Checked<Outcome>;
};

export interface Controls<Declared extends Declarations> {
  /** The input of a button. */
  id<Name extends keyof Declared>(name: Name, ...args: Arguments<Declared[Name]>): InputId;
  /** The input of a menu, form or command. What is chosen or typed becomes the last arguments. */
  partialId<Name extends keyof Declared>(name: Name, ...args: Partial<Arguments<Declared[Name]>>): InputId;
  /** Needs a handler for every control. An unknown control, or one with a wrong argument, is refused. */
  dispatcher<Context, Outcome>(
    handlers: Handlers<Declared, Context, Outcome>,
  ): (context: Context, input: Input) => Checked<Outcome>;
}

function formatId(name: PropertyKey, ...args: readonly unknown[]): InputId {
  return [name, ...args].filter((part) => part !== undefined).join(' ') as InputId;
}

/** Gives exactly `count` arguments, of which the last takes all the remaining words. */
function splitArguments(words: readonly string[], count: number): (string | undefined)[] {
  return Array.from({ length: count }, (_, place) =>
    place === count - 1 && words.length > count ? words.slice(place).join(' ') : words[place],
  );
}

/**
 * Declares a game's controls, so that a misspelt name or a wrong argument does not compile. An id is the name and
 * the arguments, with spaces between. Ids stay on people's screens, so a released one must keep its meaning.
 */
export function declareControls<const Declared extends Declarations>(declared: Declared): Controls<Declared> {
  return {
    id: formatId,
    partialId: formatId,
    dispatcher:
      (handlers) =>
      (context, { id, values }) => {
        const [name = '', ...words] = id.split(' ');
        const schemas = Object.hasOwn(declared, name) ? declared[name] : undefined;
        if (!schemas) return NO_SUCH_CONTROL;
        const texts = [...splitArguments(words, Math.max(0, schemas.length - values.length)), ...values];
        const parsed = schemas.map((schema, place) => schema.safeParse(texts[place]));
        if (!parsed.every(({ success }) => success)) return NO_SUCH_CONTROL;
        const args = parsed.map(({ data }) => data) as Arguments<Declared[string]>;
        return handlers[name]?.(context, ...args) ?? NO_SUCH_CONTROL;
      },
  };
}
