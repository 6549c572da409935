// The board on screen: a button for each peg, the outline of the goal, and the disks over them.

const NAMED = PEGS.some((peg) => pegName(peg) !== pegSymbol(peg));

class Board {
  root = byId("board");
  pegs = PEGS.map((peg) => this.#makePeg(peg));
  disks = this.#makeDisks("div", "disk");
  #outlines = this.#makeDisks("span", "outline");
  #goalDisks = this.#makeDisks("div", "goal-disk");
  #game;
  #actions;
  #shown = false;

  constructor(game, actions) {
    this.#game = game;
    this.#actions = actions;
    byId("game").style.setProperty("--pegs", PEGS.length);
    byId("game").style.setProperty("--disks", PUZZLE.disks);
    const symbols = PEGS.map((peg) => element("span", {}, pegSymbol(peg)));
    byId("goal-board").append(...symbols, ...this.#goalDisks);
    this.root.classList.toggle("named", NAMED);
    this.root.append(...this.pegs, ...this.#outlines, ...this.disks);
    game.watch(() => this.show());
  }

  /** The peg under a pointer, or undefined if it is well clear of the board. */
  pegAt({ clientX, clientY }) {
    const box = this.root.getBoundingClientRect();
    if (clientY < box.top - 60 || clientY > box.bottom + 60) return undefined;
    return PEGS[Math.floor(((clientX - box.left) / box.width) * PEGS.length)];
  }

  /** Let the lifted disk hang from a pointer. */
  dragTo(event) {
    const disk = this.disks[topOf(this.#game.state, this.#game.options.lifted) - 1];
    const box = this.root.getBoundingClientRect();
    const right =
      clamp(event.clientX - box.left, 0, box.width - disk.offsetWidth / 2) - disk.offsetLeft;
    const down = event.clientY - box.top - disk.offsetTop - disk.offsetHeight / 2;
    for (const animation of disk.getAnimations()) animation.cancel();
    disk.classList.add("dragged");
    disk.style.translate = `${right}px ${down}px`;
    const under = this.pegAt(event);
    this.pegs.forEach((button, index) => button.classList.toggle("under", PEGS[index] === under));
  }

  /** Put everything in its place. */
  show() {
    const game = this.#game;
    const { state, goal, options } = game;
    const duration = this.#shown ? moveDuration(game, this.#actions.speed) : 0;
    const before = duration ? this.disks.map((disk) => disk.getBoundingClientRect()) : [];
    const hint = options.hinting ? moveBetween(state, game.closer()) : {};
    const lifted = options.lifted && topOf(state, options.lifted);

    PEGS.forEach((peg, index) => {
      const button = this.pegs[index];
      button.setAttribute("aria-label", pegText(state, peg));
      button.setAttribute("aria-pressed", peg === options.lifted);
      button.classList.toggle("hinted", peg === hint.target);
      button.classList.remove("under");
    });
    // Disks may hide the outlines of a goal that is no tower, so that has a board of its own.
    byId("goal-board").hidden = new Set(WORDS[goal]).size < 2;
    byId("goal-board").setAttribute("aria-label", `The goal: ${placesText(goal)}`);
    this.#place(this.#goalDisks, goal);
    this.#place(this.#outlines, goal);
    this.#place(this.disks, state);
    for (const peg of PEGS) {
      const taken = stackOn(state, peg).length;
      stackOn(goal, peg).forEach((disk, level) => {
        this.#outlines[disk - 1].classList.toggle("covered", level < taken);
      });
    }
    this.disks.forEach(({ style, classList }, index) => {
      style.translate = "";
      classList.remove("dragged");
      classList.toggle("lifted", index + 1 === lifted);
      classList.toggle("hinted", index + 1 === hint.disk);
    });
    this.#shown = true;
    before.forEach((box, index) => this.#fly(this.disks[index], box, duration));
  }

  #place(disks, state) {
    PEGS.forEach((peg, index) => {
      stackOn(state, peg).forEach((disk, level) => {
        disks[disk - 1].style.setProperty("--peg", index);
        disks[disk - 1].style.setProperty("--level", level);
      });
    });
  }

  #makePeg(peg) {
    const button = element("button", { className: "peg" }, element("b", {}, pegSymbol(peg)));
    // States are written in the pegs' symbols, so a named peg keeps its symbol too.
    if (NAMED) button.append(" ", element("small", { title: pegName(peg) }, pegName(peg)));
    button.addEventListener("keydown", (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (step) this.pegs.at((PEGS.indexOf(peg) + step) % PEGS.length).focus();
    });
    return button;
  }

  #makeDisks(tag, className) {
    return Array.from({ length: PUZZLE.disks }, (_, index) => {
      const made = element(tag, { className }, index + 1);
      made.setAttribute("aria-hidden", true);
      made.style.setProperty("--size", (index + 1) / Math.max(PUZZLE.disks, 2));
      return made;
    });
  }

  /** Let a disk that is already in its new place seem to come from `before`: up, over and down. */
  #fly(disk, before, duration) {
    for (const animation of disk.getAnimations()) animation.cancel();
    const after = disk.getBoundingClientRect();
    const [right, down] = [before.left - after.left, before.top - after.top];
    if (Math.hypot(right, down) < 1) return;
    const abovePoles = Math.min(this.root.getBoundingClientRect().top - after.top, down);
    const over =
      Math.abs(right) < 1
        ? []
        : [
            [right, abovePoles],
            [0, abovePoles],
          ];
    const way = [[right, down], ...over, [0, 0]];
    const frames = way.map(([x, y]) => ({ translate: `${x}px ${y}px` }));
    disk.animate(frames, {
      duration: over.length ? duration : duration / 2,
      easing: "ease-in-out",
    });
  }
}
