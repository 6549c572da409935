// The picture of all edges, for a Layer.

const PIXELS_PER_STEP = 25_000; // of line, between two chances to be interrupted
const MOST_COVER = 0.07; // the share of the picture that one group of edges may ink
const ARROW_SCALE = 13; // pixels between states below which not every edge has room for a head
const LEAST_ARROW_SCALE = 3; // and below which a head would not tell its edge

function* paintEdges(pen, view, theme) {
  yield* paintLines(pen, view);
  // The lines are black until now: faint strokes in colour, rounded to 8 bits, change their hue.
  Object.assign(pen, {
    globalAlpha: 1,
    globalCompositeOperation: "source-in",
    fillStyle: theme.edge,
  });
  pen.fillRect(0, 0, view.width, view.height);
  pen.globalCompositeOperation = "source-over";
  if (view.scale >= LEAST_ARROW_SCALE) yield* paintArrowheads(pen, view, theme);
}

function* paintLines(pen, view) {
  const span = (extent, size) => clamp(extent * view.scale, 1, size);
  const area = span(EXTENT[0], view.width) * span(EXTENT[1], view.height);
  for (const { ends } of EDGES) {
    const lengths = new Float32Array(ends.length / 2);
    let [total, shown] = [0, 0];
    for (let edge = 0; edge < lengths.length; edge++) {
      lengths[edge] = lengthOnScreen(view, ends[2 * edge], ends[2 * edge + 1]);
      total += lengths[edge];
      if (lengths[edge] > 0) shown++;
    }

    // With many pegs, the long edges of the large disks would black out the rest: the more of
    // the picture they cover, the fainter they are. A line of one device pixel is far the fastest.
    const crowded = shown > 1500 || total > 60_000;
    const line = crowded
      ? 1 / view.ratio
      : clamp(view.scale / (10 * PEGS.length), 1, 1.8 * view.unit);
    const alpha = clamp((MOST_COVER * area) / (total * line), 0.012, 1);
    Object.assign(pen, { strokeStyle: "black", lineWidth: line, globalAlpha: alpha });

    let work = 0;
    pen.beginPath();
    for (let edge = 0; edge < lengths.length; edge++) {
      if (lengths[edge] === 0) continue;
      const [source, target] = [ends[2 * edge], ends[2 * edge + 1]];
      pen.moveTo(view.x(source), view.y(source));
      traceEdge(pen, view, source, target);
      work += lengths[edge] + 20;
      if (work < PIXELS_PER_STEP) continue;
      pen.stroke();
      yield;
      pen.beginPath();
      work = 0;
    }
    pen.stroke();
  }
}

/** Where they would run together, only some are drawn. The edges of the largest disks go first. */
function* paintArrowheads(pen, view, theme) {
  const crowded = view.scale < ARROW_SCALE;
  const size = crowded ? 7 : clamp(view.scale / 5, 5.5, 12 * view.unit);
  const taken = new Set();
  const cellOf = ([x, y], right = 0, down = 0) =>
    `${[Math.floor(x / size) + right, Math.floor(y / size) + down]}`;
  let seen = 0;
  for (const { ends } of EDGES.filter(({ oneWay }) => oneWay)) {
    for (let index = 0; index < ends.length; index += 2) {
      if (!view.shows(ends[index + 1], view.scale)) continue;
      if (++seen % 500 === 0) yield;
      const head = headOf(view, ends[index], ends[index + 1]);
      if (taken.has(cellOf(head.point))) continue;
      drawArrowhead(pen, head, size, crowded ? theme.ink : theme.quiet);
      for (const right of crowded ? [-1, 0, 1] : []) {
        for (const down of [-1, 0, 1]) taken.add(cellOf(head.point, right, down));
      }
    }
  }
}
