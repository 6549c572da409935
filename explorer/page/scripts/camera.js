// Which part of the graph shows. Places have y upwards; the screen has it downwards, in CSS pixels.

const EXTENT = [0, 1].map((axis) =>
  WORDS.reduce((most, _, state) => Math.max(most, PLACES[2 * state + axis]), 0),
);
const LARGEST_SCALE = 170; // pixels between the closest states, at which any label fits
const [RIM, TAG_ROW] = [11, 20]; // pixels round the whole graph, and more below it
const IN_SIGHT = 0.35; // some state stays within this share of the window from its middle

function clamp(value, least, most) {
  return Math.max(least, Math.min(value, most));
}

/**
 * One fixed look at the graph: the place (0, 0) is at the pixel (left, bottom).
 * Sizes of text and lines are multiplied by `unit`, which is 1 on a laptop and more on a projector.
 */
class View {
  constructor(fields) {
    Object.assign(this, fields);
    this.key = Object.values(fields).join();
  }

  x(state) {
    return this.left + PLACES[2 * state] * this.scale;
  }

  y(state) {
    return this.bottom - PLACES[2 * state + 1] * this.scale;
  }

  point(state) {
    return [this.x(state), this.y(state)];
  }

  pixel([x, y]) {
    return [this.left + x * this.scale, this.bottom - y * this.scale];
  }

  /** Whether a state is on screen, or no more than `slack` pixels off it. */
  shows(state, slack = 0) {
    const across = Math.abs(this.x(state) - this.width / 2) <= this.width / 2 + slack;
    return across && Math.abs(this.y(state) - this.height / 2) <= this.height / 2 + slack;
  }

  /** The state for which `cost(right, down)` from a point is least, or undefined if none has one. */
  nearest([x, y], cost) {
    let [best, least] = [undefined, Infinity];
    for (let state = 0; state < WORDS.length; state++) {
      const value = cost(this.x(state) - x, this.y(state) - y);
      if (value < least) [best, least] = [state, value];
    }
    return best;
  }
}

class Camera {
  #size = [1, 1];
  #unit = 1;
  #zoom = 1; // 1 shows the whole graph
  #centre = EXTENT.map((extent) => extent / 2);

  get view() {
    const [width, height] = this.#size;
    const scale = this.#wholeScale * this.#zoom;
    return new View({
      width,
      height,
      scale,
      left: this.#middle[0] - this.#centre[0] * scale,
      bottom: this.#middle[1] + this.#centre[1] * scale,
      unit: this.#unit,
      ratio: devicePixelRatio,
      whole: this.#zoom === 1,
    });
  }

  /** The pixel that shows the camera's centre. It lies a little high, to leave the tags a row. */
  get #middle() {
    return [this.#size[0] / 2, (this.#size[1] - TAG_ROW * this.#unit) / 2];
  }

  get #wholeScale() {
    const room = this.#middle.map((half) => 2 * (half - RIM * this.#unit));
    const fits = EXTENT.map((extent, axis) => room[axis] / (extent + PUZZLE.room[axis]));
    return clamp(Math.min(...fits), 0.01, 1.5 * LARGEST_SCALE * this.#unit);
  }

  resize(width, height, unit) {
    this.#size = [Math.max(width, 1), Math.max(height, 1)];
    this.#unit = unit;
    this.pan(0, 0);
  }

  /** Slide the graph by so many pixels. */
  pan(right, down) {
    const { scale } = this.view;
    this.#lookAt(this.#centre[0] - right / scale, this.#centre[1] + down / scale);
  }

  /** Zoom so that what is at `point` stays there. */
  zoom(factor, point = this.#middle) {
    const before = this.#zoom;
    const most = Math.max(2, (LARGEST_SCALE * this.#unit) / this.#wholeScale);
    const after = clamp(before * factor, 1, most);
    this.#zoom = after < 1.001 ? 1 : after;
    const [right, down] = point.map(
      (pixel, axis) => (pixel - this.#middle[axis]) * (1 - this.#zoom / before),
    );
    this.pan(right, down);
  }

  showAll() {
    this.zoom(0);
  }

  /** Bring a state into view, if it is off screen or nearly so. */
  reveal(state) {
    if (!this.view.shows(state, -20)) this.centreOn(state);
  }

  centreOn(state) {
    this.#lookAt(...placeOf(state));
  }

  /** The farther out the zoom, the less the centre may stray, so the graph is never lost. */
  #lookAt(...place) {
    const freedom = Math.min(1, 1.5 * (1 - 1 / this.#zoom));
    this.#centre = EXTENT.map((extent, axis) =>
      clamp(place[axis], (extent / 2) * (1 - freedom), (extent / 2) * (1 + freedom)),
    );
    if (this.#zoom > 1) this.#keepOutOfHoles();
  }

  /** The graph has holes that are wider than the window, so go no farther than their rims. */
  #keepOutOfHoles() {
    const { view } = this;
    const reach = this.#size.map((size) => IN_SIGHT * size);
    const beyond = (offset, axis) => Math.max(Math.abs(offset) - reach[axis], 0) ** 2;
    const nearest = view.nearest(this.#middle, (right, down) => beyond(right, 0) + beyond(down, 1));
    this.#centre = placeOf(nearest).map((at, axis) =>
      clamp(this.#centre[axis], at - reach[axis] / view.scale, at + reach[axis] / view.scale),
    );
  }
}
