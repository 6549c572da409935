// Where the edges run. Python has led some round the states in their way (see routes.py).
//
// route   An edge's points on screen, from its source to its target.

function edgeKey(source, target) {
  return source * WORDS.length + target;
}

/** The places along each edge that bends, in both directions. */
const BENT = new Map(
  PUZZLE.routes.flatMap(([source, target, packed]) => {
    const numbers = new Float32Array(unpack(packed));
    const places = Array.from({ length: numbers.length / 2 }, (_, k) =>
      numbers.slice(2 * k, 2 * k + 2),
    );
    return [
      [edgeKey(source, target), places],
      [edgeKey(target, source), [...places].reverse()],
    ];
  }),
);

function routeOf(view, source, target) {
  const places = BENT.get(edgeKey(source, target)) ?? [placeOf(source), placeOf(target)];
  return places.map((place) => view.pixel(place));
}

function apart(a, b) {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

function lengthOf(route) {
  return route.slice(1).reduce((sum, point, index) => sum + apart(route[index], point), 0);
}

/** The point so many pixels along a route, and the direction there. It may lie past the end. */
function along(route, pixels) {
  let index = 1;
  while (index < route.length - 1 && pixels > apart(route[index - 1], route[index])) {
    pixels -= apart(route[index - 1], route[index++]);
  }
  const [from, to] = [route[index - 1], route[index]];
  const direction = to.map((at, axis) => (at - from[axis]) / (apart(from, to) || 1));
  return { point: from.map((at, axis) => at + pixels * direction[axis]), direction };
}

/** About how many pixels of an edge are on screen. 0 means certainly none. */
function lengthOnScreen(view, source, target) {
  const swerve = BENT.size > 0 ? 2 * view.scale : 0; // no route strays farther from its chord
  const [halfWidth, halfHeight] = [view.width / 2 + 4 + swerve, view.height / 2 + 4 + swerve];
  const x = view.x(source) - view.width / 2;
  const y = view.y(source) - view.height / 2;
  const right = view.x(target) - view.x(source);
  const down = view.y(target) - view.y(source);
  // A line misses a box when a gap shows along the x axis, the y axis or the line's own normal.
  if (Math.abs(x + right / 2) > halfWidth + Math.abs(right) / 2) return 0;
  if (Math.abs(y + down / 2) > halfHeight + Math.abs(down) / 2) return 0;
  const reach = halfWidth * Math.abs(down) + halfHeight * Math.abs(right);
  if (Math.abs(x * down - y * right) > reach) return 0;
  return Math.min(Math.sqrt(right * right + down * down), halfWidth + halfHeight);
}
