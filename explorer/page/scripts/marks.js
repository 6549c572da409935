// What the game adds to the graph, drawn anew in each frame: shades, routes and marks.

const MOST_TREE_EDGES = 800;

function edgesAlong(states) {
  return states.slice(1).map((state, index) => [states[index], state]);
}

/** How deep the colour of an open call is, from 0 to 1. The board's stack has the same. */
function callShade(depth, open) {
  return 0.1 + (0.5 * depth) / Math.max(open - 1, 2);
}

/** Beneath the graph, the part that each open call is crossing. */
function drawCalls(pen, view, theme, game) {
  const calls = openCalls(game.solverStep?.frame);
  const reach = stateShape(view).height / 2 + clamp(view.scale / 7, 3, 9 * view.unit);
  Object.assign(pen, { lineJoin: "round", lineCap: "round" });
  calls.forEach((call, depth) => {
    const { corners, states } = partCrossed(call, game.state);
    const shade = callShade(depth, calls.length);
    // A wider, darker coat first leaves a rim.
    for (const [grow, share] of [
      [1.2, shade + 0.3],
      [0, shade],
    ]) {
      pen.fillStyle = pen.strokeStyle = mix(theme.paper, theme.call, share);
      pen.lineWidth = 2 * (reach + grow);
      pen.beginPath();
      for (const corner of corners) pen.lineTo(...view.point(corner));
      pen.closePath();
      pen.fill();
      pen.stroke();
      // Single states need a deeper shade than a whole triangle does.
      const fill = mix(theme.paper, theme.call, Math.min(share + 0.3, 1));
      const halo = { fill, grow: 1.3 * reach - stateShape(view).height / 2 + grow };
      for (const state of states) drawPill(pen, view.point(state), stateShape(view), halo);
    }
  });
}

/** The search tree, the moves at hand, the path ahead, the trail and the hint. */
function drawRoutes(pen, view, theme, game) {
  const { layer, showPath, playing, hinting } = game.options;
  const line = clamp(view.scale / 9, 2.8, 5 * view.unit);
  const head = view.scale >= 2 * ARROW_SCALE ? clamp(view.scale / 4.5, 9, 16 * view.unit) : 0;
  const draw = (edges, style) => drawLines(pen, view, edges, style);

  const found = game.search.layers.slice(1, layer + 1).flat();
  const tree = found.filter((state) => view.shows(state, view.scale));
  if (view.scale >= ARROW_SCALE && tree.length <= MOST_TREE_EDGES) {
    const edges = tree.map((state) => [game.search.parent[state], state]);
    draw(edges, { color: theme.search, line: line * (PEGS.length > 3 ? 0.3 : 0.5) });
  }

  const choices = SUCCESSORS[game.state].map((next) => [game.state, next]);
  draw(choices, { color: theme.ink, line: 0.4 * line });

  if (showPath || playing) {
    const dash = view.scale < 4 ? [] : [0, 1.8]; // on edges this short, dots would run together
    draw(edgesAlong(game.pathAhead()), { color: theme.path, line: dash.length ? line : 1.5, dash });
  }

  const trail = edgesAlong(game.trail);
  const detours = trail.filter((_, index) => game.isDetour(index + 1));
  const progress = trail.filter((_, index) => !game.isDetour(index + 1));
  draw(progress, { color: theme.path, line, head });
  draw(detours, { color: theme.paper, line: line + 1 });
  draw(detours, { color: theme.detour, line: 0.75 * line, dash: [1, 1.8] });

  if (hinting) {
    draw([[game.state, game.closer()]], { color: theme.path, line, dash: [0, 1.8], head });
  }
}

/** The size of a state that is marked, and so must be seen. */
function markedShape(view) {
  const fitted = stateShape(view);
  const side = Math.max(fitted.width, 9 * view.unit);
  return fitted.font ? fitted : { font: 0, width: side, height: side };
}

/** The start, the goal, the marker at `point`, and the state `pointed` at, if there is one. */
function drawMarks(pen, view, theme, game, point, pointed) {
  const shape = markedShape(view);
  const outline = (state, at, style) => {
    const dash = game.isLost(state) ? LOST_DASH : style.dash;
    const line = style.line * view.unit;
    // The gaps between the dashes must not show another outline.
    if (dash) drawPill(pen, at, shape, { ...style, line, stroke: theme.paper, dash: [] });
    drawPill(pen, at, shape, { ...style, line, dash });
  };
  const ring = (state, style) => outline(state, view.point(state), style);

  if (shape.font) {
    for (const next of SUCCESSORS[game.state]) ring(next, { stroke: theme.ink, line: 1.5 });
  }
  // Where edges pass behind states, only this tells at which of them the trail stops.
  for (const state of PUZZLE.tangled ? game.trail : [])
    ring(state, { stroke: theme.path, line: 2 });
  ring(game.start, { stroke: theme.ink, line: 2, grow: 1 });
  ring(game.goal, { stroke: theme.ink, line: 1.5, grow: 1 });
  ring(game.goal, { stroke: theme.ink, line: 1.5, grow: 4.5 * view.unit });
  if (game.options.hinting) {
    ring(game.closer(), { stroke: theme.path, line: 2, dash: [1, 3], grow: 3 });
  }
  flagDetours(pen, view, theme, game);

  drawPill(pen, point, shape, { fill: theme.ink, grow: 2 });
  outline(game.state, point, { stroke: theme.path, line: 3.5, grow: 2 });
  if (shape.font) {
    drawText(pen, point, stateText(game.state), `bold ${shape.font}px ${theme.mono}`, theme.paper);
  }
  if (pointed !== undefined) ring(pointed, { stroke: theme.search, line: 2.5, grow: 6 });
}

/** A "!" beside each detour, whose dashes may be hidden between two labels. */
function flagDetours(pen, view, theme, game) {
  if (view.scale < ARROW_SCALE) return;
  const radius = clamp(view.scale / 7, 5, 9 * view.unit);
  const lift = stateShape(view).height / 2 + radius;
  const badge = { width: 2 * radius, height: 2 * radius };
  edgesAlong(game.trail).forEach(([source, target], index) => {
    if (!game.isDetour(index + 1)) return;
    const [x, y] = headOf(view, source, target).point;
    const point = [x, y - (Math.abs(view.y(target) - view.y(source)) < lift ? lift : 0)];
    drawPill(pen, point, badge, { fill: theme.detour });
    drawText(pen, point, "!", `bold ${1.5 * radius}px ${theme.sans}`, theme.paper);
  });
}
