// Which key does what. The pegs' own names come first, and nothing else may take their keys.

/** Each button's keys, of which it gets the first that is free. */
const BUTTON_KEYS = {
  undo: "UZ",
  reset: "RX",
  hint: "?",
  step: "SN",
  play: "PV",
  "zoom-in": "+",
  "zoom-out": "-",
};

/** The first letter of each name, after any beginning that all share, such as "Peg ". */
function initials() {
  let names = PUZZLE.names.map((name) => [...name.toUpperCase()]);
  while (names.every((name) => name.length > 1 && name[0] === names[0][0])) {
    names = names.map((name) => name.slice(1));
  }
  return names.map(([first]) => first);
}

/** Rows with a key for each peg. A row is left out if one of its keys has another meaning. */
function pegKeys() {
  const digits = PEGS.map((_, index) => `${(index + 1) % 10}`);
  const rows = [];
  for (const row of [initials(), [...PUZZLE.symbols], PEGS, digits]) {
    const agrees = (other) => row.every((key, at) => [-1, at].includes(other.indexOf(key)));
    const isNew = !rows.some((other) => `${other}` === `${row}`);
    if (isNew && [row, ...rows].every(agrees)) rows.push(row);
  }
  return rows;
}

function mountKeys(actions) {
  const rows = pegKeys();
  const taken = new Set([...rows.flat(), ...initials()]);
  const buttons = new Map(taken.has("=") ? [] : [["=", "zoom-in"]]);
  const kbd = (key) => element("kbd", {}, key);
  for (const [id, choices] of Object.entries(BUTTON_KEYS)) {
    const key = [...choices].find((choice) => !taken.has(choice));
    if (key === undefined) continue;
    buttons.set(key, id);
    byId(id).title += ` (${key})`;
    document.querySelector(`#keys [data-for="${id}"]`).append(kbd(key));
  }
  const listed = rows.map((row) => element("div", {}, ...row.flatMap((key) => [kbd(key), " "])));
  byId("peg-keys").replaceChildren(...listed);

  addEventListener("keydown", (event) => {
    if (event.key === "Escape") return actions.putBack();
    const typing = event.target.matches("#fields input, textarea");
    const combined = event.ctrlKey || event.metaKey || event.altKey;
    if (typing || combined || !byId("shortcuts").checked) return;
    const key = event.key.toUpperCase();
    const peg = PEGS.find((_, at) => rows.some((row) => row[at] === key));
    if (peg && event.repeat) return;
    if (peg) actions.choose(peg);
    else if (buttons.has(key)) byId(buttons.get(key)).click();
    else return;
    event.preventDefault();
  });
}
