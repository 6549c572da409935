// The page's sentences. Those for moves and refusals match the ones in hanoi/puzzle.py.

const NUMBERS = new Intl.NumberFormat("en");

function count(value, noun) {
  return `${NUMBERS.format(value)} ${noun}${value === 1 ? "" : "s"}`;
}

function pegName(peg) {
  return PUZZLE.names[PEGS.indexOf(peg)];
}

/** What stands for a peg in a state's label. */
function pegSymbol(peg) {
  return PUZZLE.symbols[PEGS.indexOf(peg)];
}

function stateText(state) {
  return LABELS[state] || "empty";
}

/** As in "disk 1 from A to C". */
function movePhrase({ disk, source, target }) {
  return `disk ${disk} from ${pegName(source)} to ${pegName(target)}`;
}

/** The line that `explorer solve` prints and `explorer check` reads. */
function moveText(move) {
  return `Move ${movePhrase(move)}`;
}

/** Why the graph has no edge for this move. */
function refusalText(state, source, target) {
  const [disk, below] = [topOf(state, source), topOf(state, target)];
  let reason = `disk ${disk} cannot lie on the smaller disk ${below}`;
  if (disk === undefined) {
    reason = `peg ${pegName(source)} is empty`;
  } else if (!PUZZLE.pairs.includes(source + target)) {
    reason = `the rules allow no move from ${pegName(source)} to ${pegName(target)}`;
  }
  return `Not allowed: ${reason}.`;
}

function buriedText(state, disk) {
  return `Not allowed: disk ${disk} lies under disk ${topOf(state, WORDS[state].at(-disk))}.`;
}

/** What the player is to do. A goal that is no tower has a picture beside this. */
function taskText({ goal }) {
  const rule = "one at a time, and never a larger on a smaller";
  const peg = pegOfTower(goal);
  if (PUZZLE.disks === 0) return "There are no disks to move.";
  if (!peg) return `Move the disks into this position: ${rule}.`;
  const name = /^\d/.test(pegName(peg)) ? `peg ${pegName(peg)}` : pegName(peg);
  return PUZZLE.disks === 1 ? `Move the disk to ${name}.` : `Move all disks to ${name}: ${rule}.`;
}

/** As in "disk 3 on A; disks 2, 1 on B". */
function placesText(state) {
  const places = PEGS.filter((peg) => WORDS[state].includes(peg)).map((peg) => {
    const disks = stackOn(state, peg);
    return `disk${disks.length > 1 ? "s" : ""} ${disks.join(", ")} on ${pegName(peg)}`;
  });
  return places.join("; ");
}

/** What stands above the list of moves, if anything. */
function trailText({ trail, start, made }, listed) {
  const jump = `These moves begin at ${stateText(trail[0])}, not at the start, and so does the command.`;
  if (trail[0] !== start) return jump;
  if (made === 0) return "No moves yet.";
  return listed < made ? `The last ${listed} moves; a copy has all.` : "";
}

/** A peg and its disks, for those who cannot see the board. */
function pegText(state, peg) {
  const disks = stackOn(state, peg).reverse();
  const holds = disks.length > 1 ? `disks ${disks.join(", ")} from the top` : `disk ${disks[0]}`;
  const name = [...new Set([pegSymbol(peg), pegName(peg)])].join(" ");
  return `Peg ${name}: ${disks.length > 0 ? holds : "empty"}`;
}

/** The allowed moves, or nothing where all are. */
function rulesText() {
  if (PUZZLE.pairs.length === PEGS.length * (PEGS.length - 1)) return "";
  const items = PUZZLE.pairs.flatMap(([source, target]) => {
    const [from, to] = [source, target].map(pegSymbol);
    if (!PUZZLE.pairs.includes(target + source)) return `${from}\u00a0→\u00a0${to}`;
    return source < target ? `${from}\u00a0⇄\u00a0${to}` : [];
  });
  return `Allowed moves: ${items.join(", ")}`;
}

/** How the game stands. */
function standingText(game) {
  if (game.state === game.goal) return endingText(game);
  const stuck = SUCCESSORS[game.state].length === 0;
  if (stuck || game.isLost(game.state)) {
    const trouble = stuck
      ? "A dead end: no move is possible."
      : "The goal cannot be reached from here.";
    const hopeless = game.made === 0 || game.isLost(game.trail[0]);
    return `${trouble} ${hopeless ? "Choose another state or goal." : "Undo to go back."}`;
  }
  const distance = game.tells ? `${count(game.left, "move")} to the goal.` : "";
  return `${wrongTowerText(game)} ${distance}`.trim();
}

function endingText({ start, trail, made, shortest, solved }) {
  const task = `the task starts at ${stateText(start)}, so it is not solved.`;
  if (made === 0) return solved ? "This is the goal." : `This is the goal, but ${task}`;
  if (!solved)
    return `That is the goal, ${count(made, "move")} from ${stateText(trail[0])}. But ${task}`;
  const verdict =
    made === shortest
      ? "the fewest possible"
      : `${NUMBERS.format(made - shortest)} more than needed`;
  return `Solved in ${count(made, "move")}, ${verdict}.`;
}

/** A player who has built a tower may well think that the puzzle is done. */
function wrongTowerText({ state, start, goal, made, left }) {
  const [built, wanted] = [pegOfTower(state), pegOfTower(goal)];
  // Under some rules every way to the goal passes another tower.
  const passing = PUZZLE.pairs.length < PEGS.length * (PEGS.length - 1) && left < Infinity;
  if (!built || state === start || made === 0 || PUZZLE.disks < 2) return "";
  const text = `The tower is on ${pegName(built)}`;
  if (!wanted) return `${text}, but the goal is ${placesText(goal)}.`;
  return `${text}, ${passing ? "and must go on to" : "the wrong peg: the goal is"} ${pegName(wanted)}.`;
}

/** A state that the arrow keys have reached on the graph. */
function pointedText(game, state) {
  const left = game.toGoal[state];
  let way = left === Infinity ? ": no way to the goal" : `: ${count(left, "move")} to the goal`;
  if (!game.tells) way = "";
  if (left === 0) way = ": the goal";
  let offer = "Enter jumps there.";
  if (state === game.state) offer = "It is on the board.";
  if (SUCCESSORS[game.state].includes(state)) {
    offer = `Enter moves ${movePhrase(moveBetween(game.state, state))}.`;
  }
  return `${stateText(state)}${way}. ${offer}`;
}

/** What the search from the start has shown so far: the layer, its facts, and a conclusion. */
function searchTexts({ search, goal, options: { layer } }) {
  const { layers, distance } = search;
  const found = layers.slice(0, layer + 1).reduce((sum, states) => sum + states.length, 0);
  const facts = [
    `Layer ${NUMBERS.format(layer)}`,
    ` holds ${count(layers[layer].length, "state")}; ` +
      `${NUMBERS.format(found)} of ${NUMBERS.format(WORDS.length)} found. `,
  ];
  const shortest = count(distance[goal], "move");
  if (distance[goal] === 0) return [...facts, "The start is the goal."];
  if (distance[goal] === layer) {
    return [
      ...facts,
      `The goal is in this layer and in no earlier one, so nothing beats ${shortest}.`,
    ];
  }
  if (distance[goal] < layer) return [...facts, `The goal was found after ${shortest}.`];
  if (layer === layers.length - 1) {
    return [...facts, "No move leads to a new state, so the goal cannot be reached."];
  }
  if (layer === 0) {
    return ["", "Slide to grow the search: layer k holds the states k moves from the start.", ""];
  }
  return [...facts, `The goal is not among them, so it takes more than ${count(layer, "move")}.`];
}

/** As `explorer tree` writes it. Where the pegs' names are long, their symbols stand in. */
function callText({ disks, pegs }) {
  const name = PUZZLE.names.join("").length <= 3 * PEGS.length ? pegName : pegSymbol;
  return `hanoi(${[disks, ...[...pegs].map(name)]})`;
}

/** What the newest call does, or why the stack is empty. */
function recursionText(game) {
  const { solver, solverStep, state, goal } = game;
  if (solver.size === 0) return "The recursion needs two different towers as start and goal.";
  if (state === goal) return "Every call has returned.";
  if (!solverStep) return "The board has left the solver's way. The calls show once it is back.";
  const { disks, smallest, pegs } = solverStep.frame.call;
  const next = movePhrase(moveBetween(state, solverStep.next));
  const [first, last] = [smallest, smallest + disks - 1];
  const way = `from ${pegName(pegs[0])} to ${pegName(pegs[1])}`;
  const carries = `carries ${disks > 1 ? `disks ${first} to ${last}` : `disk ${first}`} ${way}`;
  return `The newest call ${carries}. Next move: ${next}.`;
}

/** The command that grades the trail. On Windows, plain `explorer` is the file manager. */
function checkCommand({ trail, goal }) {
  // A tower goes by its peg's name, since a name wins over a letter on the command line.
  const argument = (state) => PUZZLE.shellNames[PEGS.indexOf(pegOfTower(state))] ?? WORDS[state];
  const ends = ["--start", argument(trail[0]), "--goal", argument(goal)];
  return ["hanoi-explorer check moves.txt", ...PUZZLE.flags, ...(PUZZLE.disks ? ends : [])].join(
    " ",
  );
}

/** The state for what someone typed: a label, or else a peg's name or symbol for its tower. */
function readState(text) {
  const typed = text.trim().toUpperCase();
  const named = PEGS.find((peg) => pegName(peg).toUpperCase() === typed);
  const peg = named ?? PEGS.find((letter) => pegSymbol(letter) === typed);
  const labelled = LABELS.indexOf(typed.replaceAll(" ", ""));
  if (labelled >= 0) return labelled;
  return peg === undefined ? undefined : towerOn(peg);
}

function noStateText() {
  if (PUZZLE.labels) return `No such state: write it like ${LABELS[1] ?? LABELS[0]}.`;
  return `No such state: give ${count(PUZZLE.disks, "letter")}, A to ${PEGS.at(-1)}.`;
}
