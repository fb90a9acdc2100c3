/** Computes a value once for each object, such as a map, and forgets it when the object is collected. */
export function oncePer<Owner extends object, Value>(make: (owner: Owner) => Value): (owner: Owner) => Value {
  const known = new WeakMap<Owner, Value>();
  return (owner) => {
    const found = known.get(owner);
    if (found !== undefined) return found;
    const made = make(owner);
    known.set(owner, made);
    return made;
  };
}

/** The same for each key of an owner, such as each hex of a map. Nothing bounds it, so the keys must be few. */
export function oncePerKey<Owner extends object, Key, Value>(
  make: (owner: Owner, key: Key) => Value,
): (owner: Owner, key: Key) => Value {
  const knownTo = oncePer<Owner, Map<Key, Value>>(() => new Map());
  return (owner, key) => {
    const known = knownTo(owner);
    const found = known.get(key);
    if (found !== undefined) return found;
    const made = make(owner, key);
    known.set(key, made);
    return made;
  };
}

/** Makes the value when it is first wanted, and keeps it. */
export function once<T extends object>(make: () => T): () => T {
  let made: T | undefined;
  return () => {
    made ??= make();
    return made;
  };
}
