// The puzzle, as Python wrote it into the page (see data.py).
//
// disk    A number: 1 is the smallest.
// peg     A letter: "A", "B", "C", ...
// word    A peg for each disk, largest disk first: "AAC" has disk 1 on C.
// state   A number: its word read in base p, with A = 0.
// move    { disk, source, target }

const PUZZLE = JSON.parse(document.getElementById("puzzle").textContent);
const PEGS = [...PUZZLE.pegs];

/** The word of each state. */
const WORDS = wordsOf(PUZZLE.disks, PEGS);
const STATES = new Map(WORDS.map((word, state) => [word, state]));

/** Each state as people read and type it. */
const LABELS = PUZZLE.labels ?? WORDS;

/** The place of state s is (PLACES[2s], PLACES[2s + 1]). The closest states are 1 apart. */
const PLACES = new Float32Array(unpack(PUZZLE.places));

/** Groups of edges. In each, `ends` holds a source, its target, the next source, and so on. */
const EDGES = PUZZLE.edges.map(({ oneWay, ends }) => ({
  oneWay,
  ends: new Uint16Array(unpack(ends)),
}));

/** Every way to put so many disks on these pegs. */
function wordsOf(disks, pegs) {
  return disks ? wordsOf(disks - 1, pegs).flatMap((word) => pegs.map((peg) => word + peg)) : [""];
}

function unpack(base64) {
  const text = atob(base64);
  return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index)).buffer;
}

function placeOf(state) {
  return [PLACES[2 * state], PLACES[2 * state + 1]];
}

/** The state that a word stands for, or undefined. */
function stateOf(word) {
  return STATES.get(word);
}

/** The state with all disks on one peg. */
function towerOn(peg) {
  return stateOf(peg.repeat(PUZZLE.disks));
}

/** The peg that holds all disks, or undefined. */
function pegOfTower(state) {
  return new Set(WORDS[state]).size === 1 ? WORDS[state][0] : undefined;
}

/** The disks on a peg, from the bottom up. */
function stackOn(state, peg) {
  return [...WORDS[state]].flatMap((letter, place) => (letter === peg ? PUZZLE.disks - place : []));
}

/** The smallest disk on a peg, or undefined. */
function topOf(state, peg) {
  return stackOn(state, peg).at(-1);
}

/** The move that joins two neighbouring states. */
function moveBetween(before, after) {
  const [from, to] = [WORDS[before], WORDS[after]];
  let place = 0;
  while (from[place] === to[place]) place++;
  return { disk: PUZZLE.disks - place, source: from[place], target: to[place] };
}

/** The moves along a list of states. */
function movesAlong(states) {
  return states.slice(1).map((state, index) => moveBetween(states[index], state));
}
