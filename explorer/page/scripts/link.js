// A position as a URL fragment, such as #goal=BBB&from=AAC&moves=ABCB&layer=3.
//
// `start` and `goal` appear where they are not the page's own, and `from` where the trail does not
// begin at the start. `moves` has two letters for each move. States are written as words. One that
// is typed by hand may also be a peg for its tower, or be in the page's notation.

const LINK_KEYS = ["start", "goal", "from", "moves", "layer"];

function fragmentOf({ start, goal, trail }, layer = 0) {
  const fields = {
    start: start !== PUZZLE.start && WORDS[start],
    goal: goal !== PUZZLE.goal && WORDS[goal],
    from: trail[0] !== start && WORDS[trail[0]],
    moves: movesAlong(trail)
      .map(({ source, target }) => source + target)
      .join(""),
    layer,
  };
  return new URLSearchParams(Object.entries(fields).filter(([, value]) => value)).toString();
}

/** The position and layer in a fragment, or undefined if any part of it is damaged. */
function readFragment(fragment) {
  const fields = new URLSearchParams(fragment);
  if (![...fields.keys()].every((key) => LINK_KEYS.includes(key))) return undefined;
  const stateIn = (key, usual) => (fields.has(key) ? linkedState(fields.get(key)) : usual);
  const start = stateIn("start", PUZZLE.start);
  const goal = stateIn("goal", PUZZLE.goal);
  const trail = [stateIn("from", start)];
  const layer = fields.get("layer") ?? "0";
  if ([start, goal, trail[0]].includes(undefined) || !/^\d+$/.test(layer)) return undefined;

  const moves = (fields.get("moves") ?? "").toUpperCase();
  for (let index = 0; index < moves.length; index += 2) {
    const next = stateAfter(trail.at(-1), moves[index], moves[index + 1]);
    if (next === undefined) return undefined;
    trail.push(next);
  }
  return { position: { start, goal, trail }, layer: Number(layer) };
}

function linkedState(text) {
  const word = text.toUpperCase();
  return stateOf(word) ?? (PEGS.includes(word) ? towerOn(word) : readState(text));
}
