// Where the player stands. Every part of the screen watches one Game and shows what it says.
//
// task      The start and the goal.
// trail     The states that the player has passed, up to the one on the board. It begins at the
//           start, or wherever the player last jumped to.
// position  { start, goal, trail }
// detour    A move that could have come closer to the goal and did not.

const MOST_EARLIER = 200; // positions that can be undone

class Game {
  /** What the screen shows besides the position. `lifted` is the peg whose top disk is in hand. */
  options = {
    layer: 0,
    showPath: false,
    recursion: false,
    hinting: false,
    playing: false,
    lifted: undefined,
  };

  /** The positions that `begin` replaced, for `undo`. */
  earlier = [];

  /** The task that the page or a link has set, and whether the player has ever `done` it. */
  assigned = { start: PUZZLE.start, goal: PUZZLE.goal, done: false };

  #watchers = [];

  constructor() {
    this.#take({ start: PUZZLE.start, goal: PUZZLE.goal, trail: [PUZZLE.start] });
  }

  /** Call `watcher` now and after every change. */
  watch(watcher) {
    this.#watchers.push(watcher);
    watcher();
  }

  get state() {
    return this.trail.at(-1);
  }

  get made() {
    return this.trail.length - 1;
  }

  get left() {
    return this.toGoal[this.state];
  }

  /** The fewest moves from where the trail begins. */
  get shortest() {
    return this.toGoal[this.trail[0]];
  }

  /** Whether the trail leads all the way from the start to the goal. */
  get solved() {
    return this.trail[0] === this.start && this.state === this.goal;
  }

  /** Whether the page may tell what it knows of the way. For homework, the task comes first. */
  get tells() {
    return PUZZLE.hints || (this.isOnAssignment && this.assigned.done);
  }

  get isOnAssignment() {
    return this.start === this.assigned.start && this.goal === this.assigned.goal;
  }

  get canUndo() {
    return this.made > 0 || this.earlier.length > 0;
  }

  /** The solver's step from the board's state, if the recursion is shown and passes that state. */
  get solverStep() {
    return this.options.recursion ? this.solver.get(this.state) : undefined;
  }

  /** Whether the move with this number, counted from 1, is to be shown as a detour. */
  isDetour(number) {
    const before = this.toGoal[this.trail[number - 1]];
    return this.tells && before !== Infinity && this.toGoal[this.trail[number]] >= before;
  }

  /** Whether a state is to be shown as having no way to the goal. */
  isLost(state) {
    return this.tells && this.toGoal[state] === Infinity;
  }

  /** A neighbour that is closer to the goal, or undefined: the solver's, or else the first. */
  closer(state = this.state) {
    const best = SUCCESSORS[state].filter((next) => this.toGoal[next] < this.toGoal[state]);
    const solvers = this.options.recursion ? this.solver.get(state)?.next : undefined;
    if (best.includes(solvers)) return solvers;
    return best.length > 0 ? Math.min(...best) : undefined;
  }

  /** The states of a shortest path from the board to the goal; only the board if there is none. */
  pathAhead() {
    const path = [];
    for (let state = this.state; state !== undefined; state = this.closer(state)) path.push(state);
    return path;
  }

  /** Go on to a neighbouring state. */
  advance(state) {
    this.trail.push(state);
    this.#moved();
  }

  /** Begin a new trail, with what is not given staying as it is. */
  begin({ start = this.start, goal = this.goal, trail = [start] } = {}) {
    const same = start === this.start && goal === this.goal && `${trail}` === `${this.trail}`;
    if (!same) this.earlier.push({ start: this.start, goal: this.goal, trail: this.trail });
    this.earlier = this.earlier.slice(-MOST_EARLIER);
    this.#take({ start, goal, trail });
  }

  /** Take up a position, with these before it to undo. */
  load(position, earlier) {
    this.earlier = earlier;
    this.#take(position);
  }

  /** Take back the last move, or else the last `begin`. */
  undo() {
    if (this.made === 0) return this.#take(this.earlier.pop());
    this.trail.pop();
    this.#moved();
  }

  setOptions(changes) {
    Object.assign(this.options, changes);
    if (!this.tells) Object.assign(this.options, { layer: 0, showPath: false, recursion: false });
    const lastLayer = this.search.layers.length - 1;
    this.options.layer = Math.max(0, Math.min(this.options.layer, lastLayer));
    for (const watcher of this.#watchers) watcher();
  }

  #take({ start, goal, trail }) {
    if (start !== this.start) this.search = breadthFirst(start, SUCCESSORS);
    if (goal !== this.goal) this.toGoal = breadthFirst(goal, PREDECESSORS).distance;
    if (start !== this.start || goal !== this.goal) this.solver = runSolver(start, goal);
    Object.assign(this, { start, goal, trail });
    this.#moved();
  }

  #moved() {
    if (this.solved && this.isOnAssignment && this.made > 0) this.assigned.done = true;
    this.setOptions({ hinting: false, lifted: undefined });
  }
}
