// What a player can do. Each action changes the game and says what happened, or why nothing did.

const MAX_TICKS_PER_SECOND = 25; // faster play makes several moves at a time

class Actions {
  /** Moves per second while playing. */
  speed = 2;

  #game;
  #timer;

  /** `say(text, tone)` tells the player a text or several; the tone is "", "warning" or "success". */
  constructor(game, say) {
    this.#game = game;
    this.say = say;
  }

  /** Lift a peg's top disk, or put the lifted disk down there. */
  choose(peg) {
    const { lifted } = this.#game.options;
    if (lifted === undefined) this.lift(peg);
    else if (lifted === peg) this.putBack();
    else this.move(lifted, peg);
  }

  /** Take a disk from a peg in hand, in place of any other. Returns whether that is allowed. */
  lift(peg, disk = topOf(this.#game.state, peg)) {
    const { state } = this.#game;
    this.#stop();
    if (disk !== undefined && disk === topOf(state, peg)) {
      this.#game.setOptions({ lifted: peg });
      this.say(`Disk ${disk} is lifted from ${pegName(peg)}. Choose a peg for it.`);
      return true;
    }
    this.say(disk === undefined ? refusalText(state, peg) : buriedText(state, disk), "warning");
    return false;
  }

  putBack() {
    if (this.#game.options.lifted === undefined) return;
    this.#keep("The disk is back on its peg.");
  }

  move(source, target) {
    this.#stop();
    const next = stateAfter(this.#game.state, source, target);
    if (next === undefined) this.say(refusalText(this.#game.state, source, target), "warning");
    else this.#advance(next);
  }

  /** Put a state on the board: by a move if it is a neighbour, else by a jump. */
  pick(state) {
    const game = this.#game;
    if (SUCCESSORS[game.state].includes(state)) return this.#advance(state);
    if (state === game.state) return this.#keep(`The board is at ${stateText(state)}.`);
    this.#begin({ trail: [state] }, `Jumped to ${stateText(state)}; a new trail begins.`);
  }

  setStart(start) {
    if (start === this.#game.start) return this.#keep(`The start is ${stateText(start)} already.`);
    this.#begin({ start }, `The start is now ${stateText(start)}.`);
  }

  setGoal(goal) {
    if (goal === this.#game.goal) return this.#keep(`The goal is ${stateText(goal)} already.`);
    this.#begin({ goal }, `The goal is now ${stateText(goal)}, and the board is at the start.`);
  }

  restore() {
    if (this.#game.isOnAssignment) return this.#keep("These are the first start and goal.");
    this.#begin(this.#game.assigned, "The first start and goal are back.");
  }

  reset() {
    this.#begin({}, "Back at the start.");
  }

  undo() {
    this.#stop();
    if (!this.#game.canUndo) return this.say("There is nothing to undo.");
    this.#game.undo();
    this.#report(`Back at ${stateText(this.#game.state)}.`);
  }

  hint() {
    const next = this.#nextOrExplain();
    if (next === undefined) return;
    this.#game.setOptions({ hinting: true });
    this.say(`Hint: move ${movePhrase(moveBetween(this.#game.state, next))}.`);
  }

  step() {
    const next = this.#nextOrExplain();
    if (next !== undefined) this.#advance(next);
  }

  playOrPause() {
    if (this.#game.options.playing) return this.#keep(`Paused at ${stateText(this.#game.state)}.`);
    if (this.#nextOrExplain() === undefined) return;
    // One message for the whole run: a screen reader could not keep up with one for each move.
    this.say("Playing a shortest path to the goal.");
    this.#game.setOptions({ playing: true });
    this.#tick();
  }

  /**
   * Take up the position in a URL fragment. Undo leads to `earlier` ones, or else to the present.
   * The fragment sets the task, unless one was `assigned` before.
   */
  follow(fragment, earlier, assigned) {
    this.#stop();
    const link = readFragment(fragment);
    if (link === undefined) {
      return this.say(
        "This link is damaged or made for another puzzle, so it is ignored.",
        "warning",
      );
    }
    const { start, goal } = link.position;
    this.#game.assigned = assigned ?? { start, goal, done: false };
    if (earlier) this.#game.load(link.position, earlier);
    else this.#game.begin(link.position);
    this.#game.setOptions({ layer: link.layer });
    const playable = this.#game.state !== goal && !this.#game.isLost(this.#game.state);
    this.#report(playable ? "Drag a disk, or choose two pegs." : "");
  }

  #tick() {
    const game = this.#game;
    const moves = Math.ceil(this.speed / MAX_TICKS_PER_SECOND);
    for (let move = 0; move < moves && game.left > 0; move++) game.advance(game.closer());
    if (game.left > 0) {
      this.#timer = setTimeout(() => this.#tick(), (1000 * moves) / this.speed);
    } else {
      this.#stop();
      this.#report();
    }
  }

  /** Every action begins with no play running, and with no disk in hand. */
  #stop() {
    clearTimeout(this.#timer);
    const { playing, lifted } = this.#game.options;
    if (playing || lifted) this.#game.setOptions({ playing: false, lifted: undefined });
  }

  #nextOrExplain() {
    this.#stop();
    if (!this.#game.tells) {
      this.say("This page gives no hints until the puzzle is solved.");
      return undefined;
    }
    const next = this.#game.closer();
    if (next === undefined) this.#report();
    return next;
  }

  #advance(next) {
    this.#stop();
    const game = this.#game;
    const move = moveBetween(game.state, next);
    game.advance(next);
    this.#report(`Moved ${movePhrase(move)}${game.isDetour(game.made) ? ": a detour" : ""}.`);
  }

  #keep(news) {
    this.#stop();
    this.#report(news);
  }

  #begin(position, news) {
    this.#stop();
    this.#game.begin(position);
    this.#report(news);
  }

  #report(news = "") {
    const game = this.#game;
    const astray = game.isLost(game.state) || (game.state === game.goal && !game.solved);
    const tone = astray ? "warning" : game.solved && game.made > 0 ? "success" : "";
    this.say([news, standingText(game)], tone);
  }
}
