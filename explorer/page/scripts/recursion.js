// The solver's recursion, as Python wrote it into the page (see recursion.py).
//
// call    { disks, smallest, pegs, parts }: it carries so many disks, from the disk `smallest` up.
//         Its pegs are the source, the target and the spares.
// frame   A call that is open, with the frame of its `caller`.

/**
 * Run the solver from one tower to another. For each state on its way, this gives the state that
 * comes `next` and the `frame` that makes that move. It is empty where no solver applies.
 */
function runSolver(start, goal) {
  const steps = new Map();
  const root = PUZZLE.recursion?.roots[`${pegOfTower(start)}${pegOfTower(goal)}`];
  let state = start;
  const run = (frame) => {
    for (const part of frame.call.parts) {
      if (typeof part === "number") {
        run({ call: PUZZLE.recursion.calls[part], caller: frame });
      } else {
        const next = stateAfter(state, ...part);
        steps.set(state, { next, frame });
        state = next;
      }
    }
  };
  if (root !== undefined) run({ call: PUZZLE.recursion.calls[root] });
  return steps;
}

/** The calls that are open in a frame, the outermost first. */
function openCalls(frame) {
  return frame ? [...openCalls(frame.caller), frame.call] : [];
}

/**
 * The part of the graph that a call crosses, with the other disks where `state` has them.
 *
 * If its disks are the smallest and may go anywhere, the part is a copy of a smaller graph, and
 * its `corners` are given. Otherwise it lies scattered among other states, and its `states` are.
 */
function partCrossed({ disks, smallest, pegs }, state) {
  const end = PUZZLE.disks - smallest + 1;
  const within = (word) =>
    stateOf(WORDS[state].slice(0, end - disks) + word + WORDS[state].slice(end));
  if (smallest === 1 && pegs.length === PEGS.length) {
    return { corners: PEGS.map((peg) => within(peg.repeat(disks))), states: [] };
  }
  return { corners: [], states: wordsOf(disks, [...pegs]).map(within) };
}
