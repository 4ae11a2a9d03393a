// Values that must survive a reload: the hearer's id, and the messages that the server has not yet acknowledged.

// Returns functions that load and save JSON values. `keyPrefix` separates the studies that share a host, and the
// participants who share a browser. A value that localStorage refuses, because it is blocked or full, is kept in
// `history.state`, which lasts as long as the tab.
export function createStorage(keyPrefix) {
  const getStorageKey = (key) => `singleout-${keyPrefix}${key}`;

  function loadItem(key) {
    try {
      return JSON.parse(history.state?.[getStorageKey(key)] ?? localStorage.getItem(getStorageKey(key)));
    } catch {
      return null;
    }
  }

  function saveItem(key, value) {
    const [storageKey, json] = [getStorageKey(key), JSON.stringify(value)];
    const tabItems = { ...history.state };
    try {
      localStorage.setItem(storageKey, json);
      delete tabItems[storageKey];
    } catch {
      tabItems[storageKey] = json;
    }
    history.replaceState(tabItems, "");
  }

  return { loadItem, saveItem };
}
