// The browser's storage, as a page may find it.

/**
 * Storage can be turned off or full, and every page works without it.
 * @template T
 * @param {() => T} useStorage
 * @returns {T | null}
 */
export function attempt(useStorage) {
  try {
    return useStorage();
  } catch {
    return null;
  }
}
