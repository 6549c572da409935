// The graph on screen: when to draw it, and what pointers and keys do to it.

const ZOOM_STEP = 1.6;
const PAN_STEP = 80; // pixels
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

class Graph {
  #canvas = byId("graph");
  #camera = new Camera();
  #edges = new Layer(paintEdges);
  #states = new Layer(paintStates);
  #tags = new Tags();
  #game;
  #actions;
  #theme;
  #glide; // the marker's last move: { from, to, began, duration }
  #pointed; // the state under the mouse, or the one that the arrow keys have reached
  #frameAsked = false;

  constructor(game, actions) {
    this.#game = game;
    this.#actions = actions;
    const canvas = this.#canvas;
    const resize = () => {
      this.#camera.resize(canvas.clientWidth, canvas.clientHeight, remInPixels() / 16);
      this.#redraw();
    };
    new ResizeObserver(resize).observe(canvas);
    resize();

    watchTheme((theme) => {
      this.#theme = theme;
      this.#redraw();
    });
    game.watch(() => this.#follow());
    watchGestures(canvas, {
      pan: (right, down) => this.#pan(right, down),
      zoom: (factor, point) => this.#zoomAt(factor, point),
      hover: (point) => this.#point(point && this.#stateAt(point)),
      tap: (point) => {
        const state = this.#stateAt(point);
        if (state !== undefined) actions.pick(state);
      },
    });
    canvas.addEventListener("keydown", (event) => this.#onKey(event));
    canvas.addEventListener("blur", () => this.#point(undefined));
  }

  /** Zoom in or out by steps, towards the marker if it is in view. */
  zoom(steps) {
    const { view } = this.#camera;
    const state = this.#pointed ?? this.#game.state;
    this.#zoomAt(ZOOM_STEP ** steps, view.shows(state) ? view.point(state) : undefined);
  }

  showAll() {
    this.#camera.showAll();
    this.#redraw();
  }

  /** Bring the board's state to the middle, near enough to read it. */
  findBoard() {
    const camera = this.#camera;
    for (let steps = 0; steps < 20 && !stateShape(camera.view).font; steps++)
      camera.zoom(ZOOM_STEP);
    camera.centreOn(this.#game.state);
    this.#redraw();
  }

  #zoomAt(factor, point) {
    const before = this.#camera.view.scale;
    this.#camera.zoom(factor, point);
    this.#redraw();
    return this.#camera.view.scale !== before;
  }

  #pan(right, down) {
    this.#camera.pan(right, down);
    this.#redraw();
  }

  #stateAt(point) {
    const { view } = this.#camera;
    const reach = Math.max(22, stateShape(view).width / 2 + 4);
    return view.nearest(point, (right, down) => {
      const square = right * right + down * down;
      return square <= reach * reach ? square : Infinity;
    });
  }

  #point(state) {
    if (state === this.#pointed) return;
    this.#pointed = state;
    this.#canvas.classList.toggle("pointing", state !== undefined);
    this.#redraw();
  }

  #onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    if (arrow && event.shiftKey) this.#pan(-PAN_STEP * arrow[0], -PAN_STEP * arrow[1]);
    else if (arrow) this.#pointTowards(arrow);
    else if (event.key === "Home") this.showAll();
    else if (["Enter", " "].includes(event.key))
      this.#actions.pick(this.#pointed ?? this.#game.state);
    else return;
    event.preventDefault();
  }

  /** Go to the nearest state in about this direction, and say which it is. */
  #pointTowards([x, y]) {
    const { view } = this.#camera;
    const from = this.#pointed ?? this.#game.state;
    const nearest = view.nearest(view.point(from), (right, down) => {
      const [ahead, aside] = [right * x + down * y, Math.abs(right * y - down * x)];
      return ahead > 0.1 * view.scale ? Math.hypot(ahead, 1.2 * aside) : Infinity;
    });
    const state = nearest ?? from;
    this.#camera.reveal(state);
    this.#point(state);
    this.#redraw();
    this.#actions.say(pointedText(this.#game, state));
  }

  /** Send the marker after the board. */
  #follow() {
    const [from, to] = [this.#glide?.to ?? this.#game.state, this.#game.state];
    if (to !== this.#glide?.to) {
      const duration = from === to ? 0 : moveDuration(this.#game, this.#actions.speed);
      this.#glide = { from, to, began: performance.now(), duration };
      this.#pointed = undefined;
      this.#camera.reveal(to);
    }
    this.#redraw();
  }

  #redraw() {
    if (this.#frameAsked) return;
    this.#frameAsked = true;
    this.#canvas.setAttribute("aria-busy", true);
    requestAnimationFrame(() => {
      this.#frameAsked = false;
      if (this.#draw()) this.#canvas.setAttribute("aria-busy", false);
      else this.#redraw();
    });
  }

  /** Draw a frame, and return whether the picture has come to rest. */
  #draw() {
    const [game, theme, view] = [this.#game, this.#theme, this.#camera.view];
    const pen = freshPen(this.#canvas, view);
    this.#canvas.classList.toggle("zoomed", !view.whole);

    drawCalls(pen, view, theme, game);
    const edgesDone = this.#edges.draw(pen, view, theme.paper, theme);
    const routesOnTop = stateShape(view).width < SPECK; // or a row of specks would hide them
    if (!routesOnTop) drawRoutes(pen, view, theme, game);
    const { layer } = game.options;
    const subject = [theme.paper, game.start, game.goal, layer, game.tells].join();
    const toGoal = game.tells ? game.toGoal : undefined;
    const distances = { layer, fromStart: game.search.distance, toGoal };
    const statesDone = this.#states.draw(pen, view, subject, theme, distances);
    if (routesOnTop) drawRoutes(pen, view, theme, game);

    const { from, to, began, duration } = this.#glide;
    const time = duration ? Math.min((performance.now() - began) / duration, 1) : 1;
    const share = time * time * (3 - 2 * time); // slow at both ends
    const route = routeOf(view, from, to);
    drawMarks(pen, view, theme, game, along(route, share * lengthOf(route)).point, this.#pointed);
    const inkIn = (point, box) => this.#edges.inkIn(point, box) + this.#states.inkIn(point, box);
    const tags = tagsOf(view, theme, game, this.#pointed);
    this.#tags.draw(pen, view, theme, tags, edgesDone && statesDone ? inkIn : undefined);
    return edgesDone && statesDone && time === 1;
  }
}
