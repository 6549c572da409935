// What the browser keeps for the page. It may refuse, as in a sandboxed frame; then nothing is kept.
//
// store   "sessionStorage", which lasts as long as the tab, or "localStorage", which lasts.

function remember(store, key, value) {
  try {
    window[store].setItem(`hanoi-explorer ${key}`, JSON.stringify(value));
  } catch {
    // The page works without it.
  }
}

/** What was remembered, or null. */
function recall(store, key) {
  try {
    return JSON.parse(window[store].getItem(`hanoi-explorer ${key}`));
  } catch {
    return null;
  }
}
