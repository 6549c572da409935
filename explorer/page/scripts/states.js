// The picture of all states, for a Layer: specks, dots, or words as soon as those fit.

const SMALLEST_FONT = 8.5;
const LARGEST_FONT = 20;
const SPECK = 4; // a dot narrower than this is a square, which is faster and looks the same
const LOST_DASH = [4, 3];

/** The size of a state's word in a pill. A monospaced letter is 0.6 of the font size wide. */
function labelShape(font) {
  const width = font * Math.max(0.6 * stateText(0).length + 0.75, 1.5);
  return { font, width, height: 1.5 * font };
}

/** The size of a state in a view. `font` is 0 where no word fits. */
function stateShape({ scale, unit }) {
  const [across, up] = PUZZLE.room.map((share) => share * scale);
  const perFont = labelShape(1);
  const font = Math.min(across / perFont.width, up / perFont.height, LARGEST_FONT * unit);
  if (font >= SMALLEST_FONT) return labelShape(Math.floor(2 * font) / 2);
  const width = clamp(up, 1, 14 * unit);
  return { font: 0, width, height: width };
}

/** How the states look by what the search has found. They differ in size or outline too. */
function stateLooks(theme, labelled, withHeads) {
  const { paper, ink, quiet, edge, search, found } = theme;
  return {
    plain: labelled ? { fill: paper, stroke: edge, text: ink } : { fill: withHeads ? edge : ink },
    unfound: labelled ? { fill: paper, stroke: edge, text: quiet } : { fill: edge },
    found: { fill: found, stroke: search, text: ink, grow: labelled ? 0 : 0.6, speck: search },
    newest: { fill: search, stroke: ink, text: paper, grow: labelled ? 1 : 1.7 },
  };
}

/** Whatever else is said of a state with no way to the goal, it stays dashed, or a hollow dot. */
function asLost(look, theme, labelled) {
  const stroke = look.speck ?? (labelled ? look.stroke : look.fill);
  const hollow = { ...look, fill: theme.paper, stroke, speck: stroke, text: theme.quiet };
  return labelled
    ? {
        ...hollow,
        fill: look.stroke === theme.edge ? theme.paper : theme.found,
        line: 1.5,
        dash: LOST_DASH,
      }
    : hollow;
}

function* paintStates(pen, view, theme, { layer, fromStart, toGoal }) {
  const shape = stateShape(view);
  const withHeads = view.scale < ARROW_SCALE && EDGES.some(({ oneWay }) => oneWay);
  const looks = stateLooks(theme, shape.font > 0, withHeads);
  const lost = new Map(
    Object.values(looks).map((look) => [look, asLost(look, theme, shape.font > 0)]),
  );
  const isFound = (state) => layer > 0 && fromStart[state] <= layer;
  const isNewest = (state) => layer > 0 && fromStart[state] === layer;
  const lookOf = (state) => {
    let look = layer > 0 ? looks.unfound : looks.plain;
    if (isFound(state)) look = isNewest(state) ? looks.newest : looks.found;
    return toGoal?.[state] === Infinity ? lost.get(look) : look;
  };

  const shown = [...WORDS.keys()].filter((state) => view.shows(state, shape.width));
  let [work, last] = [0, undefined];
  // The newest layer comes last, so that nothing covers it.
  for (const state of shown.filter((state) => !isNewest(state)).concat(shown.filter(isNewest))) {
    const [point, look] = [view.point(state), lookOf(state)];
    const side = shape.width + 2 * (look.grow ?? 0);
    if (side < SPECK) {
      if (look !== last) pen.fillStyle = look.speck ?? look.fill;
      pen.fillRect(point[0] - side / 2, point[1] - side / 2, side, side);
    } else {
      drawPill(pen, point, shape, look);
    }
    if (shape.font) {
      drawText(pen, point, stateText(state), `${shape.font}px ${theme.mono}`, look.text);
      if (isFound(state)) drawDistance(pen, point, shape, fromStart[state], theme);
    }
    last = look;
    work += side < SPECK ? 1 : 5;
    if (work < 2000) continue;
    yield;
    work = 0;
  }
}

/** The number of a state's layer, at its shoulder. */
function drawDistance(pen, [x, y], shape, distance, theme) {
  const size = Math.max(0.72 * shape.font, SMALLEST_FONT);
  const point = [x + shape.width / 2, y - shape.height / 2 - 0.4 * size];
  const pad = { width: size * (0.7 * `${distance}`.length + 0.3), height: size };
  drawPill(pen, point, pad, { fill: theme.paper });
  drawText(pen, point, distance, `bold ${size}px ${theme.sans}`, theme.search);
}
