// Mouse, pen and fingers on the graph, turned into pans, zooms, taps and hovers.

const TAP_SLACK = 12; // pixels that a pointer may slip before a tap becomes a drag
const IN_A_FRAME = window.self !== window.top;

/** Points are [x, y] within the element. `zoom` returns whether it changed anything. */
function watchGestures(element, { pan, zoom, tap, hover }) {
  const pointers = new Map();
  let tapAt; // where the only pointer went down, for as long as this may still be a tap

  const pointOf = (event) => {
    const box = element.getBoundingClientRect();
    return [event.clientX - box.left, event.clientY - box.top];
  };

  /** The middle of the first two pointers, and how far they are apart. */
  const grip = () => {
    const [a, b = a] = pointers.values();
    return { middle: [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2], span: apart(a, b) };
  };

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOf(event));
    tapAt = pointers.size === 1 ? pointOf(event) : undefined;
  });

  element.addEventListener("pointermove", (event) => {
    const point = pointOf(event);
    if (!pointers.has(event.pointerId)) return hover(point);
    if (tapAt && apart(tapAt, point) < TAP_SLACK) return;
    tapAt = undefined;
    const before = grip();
    pointers.set(event.pointerId, point);
    const after = grip();
    if (before.span > 0 && after.span > 0) zoom(after.span / before.span, before.middle);
    pan(after.middle[0] - before.middle[0], after.middle[1] - before.middle[1]);
  });

  element.addEventListener("pointerup", (event) => {
    if (pointers.delete(event.pointerId) && tapAt) tap(tapAt);
  });
  element.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));
  element.addEventListener("pointerleave", () => hover(undefined));

  // A pinch belongs to the graph, even where one finger would scroll the page.
  const keepPinch = (event) =>
    event.touches.length > 1 && event.cancelable && event.preventDefault();
  element.addEventListener("touchmove", keepPinch, { passive: false });

  const onWheel = (event) => {
    if (IN_A_FRAME && !event.ctrlKey) return; // there the wheel scrolls the page round the frame
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A pinch on a touchpad comes as small turns of the wheel with Ctrl held.
    const factor = Math.exp(-clamp(pixels * (event.ctrlKey ? 0.01 : 0.003), -0.5, 0.5));
    if (zoom(factor, pointOf(event)) || event.ctrlKey) event.preventDefault();
  };
  element.addEventListener("wheel", onWheel, { passive: false });
}
