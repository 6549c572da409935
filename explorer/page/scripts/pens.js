// Shapes on a canvas. A `pen` is a 2D context that measures in CSS pixels.

/** Wipe a canvas, size it for a view, and return its pen. */
function freshPen(canvas, { width, height, ratio }, settings) {
  const pen = canvas.getContext("2d", settings);
  const [columns, rows] = [Math.ceil(width * ratio), Math.ceil(height * ratio)];
  if (canvas.width !== columns || canvas.height !== rows) {
    [canvas.width, canvas.height] = [columns, rows];
  }
  pen.setTransform(columns / width, 0, 0, rows / height, 0, 0);
  pen.clearRect(0, 0, width, height);
  pen.setLineDash([]);
  return Object.assign(pen, { globalAlpha: 1, textAlign: "center", textBaseline: "middle" });
}

/** A box with round ends about a point. One as wide as it is high is a circle. */
function drawPill(pen, [x, y], { width, height }, { fill, stroke, line = 1, dash = [], grow = 0 }) {
  const [across, up] = [width / 2 + grow, height / 2 + grow];
  pen.beginPath();
  pen.roundRect(x - across, y - up, 2 * across, 2 * up, up);
  if (fill) {
    pen.fillStyle = fill;
    pen.fill();
  }
  if (stroke) {
    Object.assign(pen, { strokeStyle: stroke, lineWidth: line, lineCap: "butt" });
    pen.setLineDash(dash);
    pen.stroke();
  }
}

function drawText(pen, [x, y], text, font, color) {
  Object.assign(pen, { font, fillStyle: color });
  pen.fillText(text, x, y + 0.5);
}

/** An arrowhead whose middle is at a point. */
function drawArrowhead(pen, { point: [x, y], direction: [u, v] }, size, color) {
  const corner = (ahead, aside) => [
    x + size * (ahead * u - aside * v),
    y + size * (ahead * v + aside * u),
  ];
  pen.beginPath();
  pen.moveTo(...corner(0.55, 0));
  pen.lineTo(...corner(-0.45, 0.42));
  pen.lineTo(...corner(-0.45, -0.42));
  pen.fillStyle = color;
  pen.fill();
}

/** Where an edge's arrowhead goes: half a step before its target, and so between two states. */
function headOf(view, source, target) {
  const route = routeOf(view, source, target);
  return along(route, lengthOf(route) - view.scale / 2);
}

/** Add an edge to the pen's path, which is at its source already. */
function traceEdge(pen, view, source, target) {
  const places = BENT.size > 0 && BENT.get(edgeKey(source, target));
  if (places) for (const place of places) pen.lineTo(...view.pixel(place));
  else pen.lineTo(view.x(target), view.y(target));
}

/** Edges, each given as [source, target], with arrowheads of size `head` if that is not 0. */
function drawLines(pen, view, edges, { color, line, dash = [], head = 0 }) {
  const shown = edges.filter(([source, target]) => lengthOnScreen(view, source, target) > 0);
  Object.assign(pen, { strokeStyle: color, lineWidth: line, lineCap: "round", lineJoin: "round" });
  pen.setLineDash(dash.map((length) => length * line));
  pen.beginPath();
  shown.forEach(([source, target], index) => {
    if (source !== shown[index - 1]?.[1]) pen.moveTo(view.x(source), view.y(source));
    traceEdge(pen, view, source, target);
  });
  pen.stroke();
  if (head) for (const edge of shown) drawArrowhead(pen, headOf(view, ...edge), head, color);
}

/** A colour that is `share` of the way from one to another. All are written as #rrggbb. */
function mix(one, other, share) {
  const channel = (color, at) => parseInt(color.slice(at, at + 2), 16);
  const mixed = [1, 3, 5].map((at) => channel(one, at) * (1 - share) + channel(other, at) * share);
  return `rgb(${mixed.map(Math.round)})`;
}
