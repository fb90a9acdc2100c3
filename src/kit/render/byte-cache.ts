export type ByteCache<T> = (key: string, make: () => T) => T;

/**
 * Holds at most `limit` bytes, in two generations. When the young one is full the old one is forgotten,
 * and whatever is asked for in between survives. A hit in the young one costs a single look-up.
 */
export function byteCache<T>(limit: number, bytesOf: (value: T) => number): ByteCache<T> {
  let [young, old, youngBytes] = [new Map<string, T>(), new Map<string, T>(), 0];
  return (key, make) => {
    const recent = young.get(key);
    if (recent !== undefined) return recent;
    const value = old.get(key) ?? make();
    const bytes = bytesOf(value);
    if (bytes > limit / 2) return value;
    if (youngBytes + bytes > limit / 2) [young, old, youngBytes] = [new Map(), young, 0];
    young.set(key, value);
    youngBytes += bytes;
    return value;
  };
}
