// Finding and making HTML elements. Text always goes in as text, never as markup.

function byId(id) {
  return document.getElementById(id);
}

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** The size of the page's text in pixels, which grows with the window. */
function remInPixels() {
  return parseFloat(getComputedStyle(document.documentElement).fontSize);
}

/** Show a message, which a screen reader speaks. A new element makes it speak a repeat too. */
function showStatus(text, tone = "") {
  byId("status").className = tone;
  const parts = [text]
    .flat()
    .filter(Boolean)
    .flatMap((part) => [" ", element("span", {}, part)]);
  byId("status").replaceChildren(element("span", {}, ...parts.slice(1)));
}

/** `task`, done at once but then at most once in so many milliseconds. No last call is lost. */
function throttled(task, milliseconds) {
  let [resting, owed] = [false, false];
  return function call() {
    owed = resting;
    if (resting) return;
    resting = true;
    setTimeout(() => {
      resting = false;
      if (owed) call();
    }, milliseconds);
    task();
  };
}
