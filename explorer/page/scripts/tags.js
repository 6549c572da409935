// The words beside some states. Each goes to the nearest room in which it covers nothing.

const TAG_FONT = 14;
const TAG_DIRECTIONS = 16;

/** Each tag is { name, state, text, fill, color }. */
function tagsOf(view, theme, game, pointed) {
  const tags = [];
  // A tag gives a state's role, and the board's word where the state is too small for that.
  for (const state of new Set([game.start, game.goal, game.state, pointed ?? game.state])) {
    const roles = [state === game.start && "start", state === game.goal && "goal"].filter(Boolean);
    const spelled = !stateShape(view).font && (state === game.state || state === pointed);
    const text = [roles.join(" and "), spelled ? stateText(state) : ""].join(" ").trim();
    const [fill, color] = spelled ? [theme.ink, theme.paper] : [undefined, theme.ink];
    const name = roles[0] ?? (state === game.state ? "board" : "pointed");
    tags.push({ name, state, text, fill, color });
  }
  const { layer } = game.options;
  const newest = game.search.layers[layer].filter((state) => layer > 0 && view.shows(state));
  const highest = newest.reduce((a, b) => (view.y(b) < view.y(a) ? b : a), newest[0]);
  const text = `layer ${NUMBERS.format(layer)}`;
  tags.push({ name: "layer", state: highest, text, fill: theme.search, color: theme.paper });
  return tags.filter(({ state, text }) => text && view.shows(state));
}

class Tags {
  #offsets = new Map(); // of each tag from its state, with the picture for which it was found

  /**
   * `inkIn(point, box)` tells how much a tag would cover. It is given only while the picture is
   * finished; meanwhile the tags stay where they were beside their states.
   */
  draw(pen, view, theme, tags, inkIn) {
    const font = `bold ${TAG_FONT * view.unit}px ${theme.sans}`;
    const marked = markedShape(view);
    const own = { width: marked.width + 10 * view.unit, height: marked.height + 10 * view.unit };
    const taken = tags.map(({ state }) => ({ point: view.point(state), box: own }));
    const picture = [view.key, ...tags.flatMap(({ state, text }) => [state, text])].join();
    for (const { name, state, text, fill, color } of tags) {
      pen.font = font;
      const padding = (fill ? 12 : 2) * view.unit;
      const box = {
        width: pen.measureText(text).width + padding,
        height: 1.3 * TAG_FONT * view.unit,
      };
      const from = view.point(state);
      if (inkIn && this.#offsets.get(name)?.picture !== picture) {
        this.#offsets.set(name, { picture, offset: findRoom(view, from, own, box, taken, inkIn) });
      }
      const offset = this.#offsets.get(name)?.offset;
      if (!offset) continue;
      const point = from.map((at, axis) => at + offset[axis]);
      drawLeader(pen, from, own, point, box, fill ?? color);
      drawPill(pen, point, box, { fill });
      drawText(pen, point, text, font, color);
      taken.push({ point, box });
    }
  }
}

/** How far from the middle of a box its rim is, in a direction. */
function rimOf({ width, height }, [u, v]) {
  return Math.min(width / 2 / Math.abs(u), height / 2 / Math.abs(v));
}

/** The offset of the nearest free place; or, in a picture with none, of the emptiest. */
function findRoom(view, from, own, box, taken, inkIn) {
  const both = { width: own.width + box.width, height: own.height + box.height };
  const onScreen = ([x, y]) => [
    clamp(x, box.width / 2 + 1, view.width - box.width / 2 - 1),
    clamp(y, box.height / 2, view.height - box.height / 2),
  ];
  const isOpen = ([x, y]) =>
    taken.every(
      ({ point, box: other }) =>
        Math.abs(point[0] - x) >= (box.width + other.width) / 2 ||
        Math.abs(point[1] - y) >= (box.height + other.height) / 2,
    );
  // Straight down comes first, and then the directions to either side of it in turn.
  const angles = Array.from(
    { length: TAG_DIRECTIONS },
    (_, k) => ((k % 2 ? -1 : 1) * Math.ceil(k / 2) * 2 * Math.PI) / TAG_DIRECTIONS,
  );
  let [best, least] = [undefined, Infinity];
  for (let gap = 1; gap < view.width / 2; gap = 1.3 * gap + 6) {
    for (const direction of angles.map((angle) => [Math.sin(angle), Math.cos(angle)])) {
      const reach = rimOf(both, direction) + gap;
      const point = onScreen(from.map((at, axis) => at + reach * direction[axis]));
      const offset = point.map((at, axis) => at - from[axis]);
      if (!isOpen(point)) continue;
      const ink = inkIn(point, box);
      if (ink === 0) return offset;
      if (ink + gap < least) [best, least] = [offset, ink + gap];
    }
  }
  return best;
}

/** A dotted line from a state to a tag that found no room right beside it. */
function drawLeader(pen, from, own, to, box, color) {
  const { direction } = along([from, to], 0);
  const [first, last] = [rimOf(own, direction) - 3, apart(from, to) - rimOf(box, direction)];
  if (last - first < box.height / 2) return;
  pen.beginPath();
  for (const pixels of [first, last]) pen.lineTo(...along([from, to], pixels).point);
  Object.assign(pen, { strokeStyle: color, lineWidth: box.height / 7, lineCap: "round" });
  pen.setLineDash([0, 1.9 * pen.lineWidth]);
  pen.stroke();
}
