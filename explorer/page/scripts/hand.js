// A mouse, pen or finger on the board. A press that ends about where it began is a tap.

const BOARD_SLACK = 28; // pixels by which a tap may slip, though the disk has begun to follow it
const CLICK_DELAY = 600; // milliseconds within which a browser sends the click for a press

function mountHand(game, actions, board) {
  let press; // a pointer that is down: { id, from, peg, disk, held, farthest, dragging }
  let lastRelease = -Infinity;

  board.root.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    const disk = board.disks.indexOf(event.target) + 1 || undefined;
    const { pointerId: id, clientX, clientY } = event;
    const held = game.options.lifted;
    press = { id, from: [clientX, clientY], peg: board.pegAt(event), disk, held, farthest: 0 };
  });

  // On the window, since a quick drag may leave the board with its very first step.
  addEventListener("pointermove", (event) => {
    if (press?.id !== event.pointerId || event.buttons === 0) return;
    press.farthest = Math.max(press.farthest, apart(press.from, [event.clientX, event.clientY]));
    if (press.dragging === undefined && press.farthest >= TAP_SLACK) {
      press.dragging = actions.lift(press.peg, press.disk);
      board.root.setPointerCapture(press.id);
    }
    if (press.dragging && game.options.lifted === press.peg) board.dragTo(event);
  });

  addEventListener("pointerup", (event) => {
    if (press?.id !== event.pointerId) return;
    const [{ peg, held, farthest, dragging }, over] = [press, board.pegAt(event)];
    [press, lastRelease] = [undefined, event.timeStamp];
    if (dragging === undefined) return actions.choose(peg);
    if (farthest < BOARD_SLACK && over === peg) {
      game.setOptions({ lifted: held });
      actions.choose(peg);
    } else if (dragging && game.options.lifted === peg) {
      actions.choose(over ?? peg);
    }
  });

  addEventListener("pointercancel", () => {
    if (press?.dragging) actions.putBack();
    press = undefined;
  });

  // A key or a screen reader clicks without a press.
  board.pegs.forEach((button, index) =>
    button.addEventListener("click", (event) => {
      const followsPress = event.detail > 0 && event.timeStamp - lastRelease < CLICK_DELAY;
      if (!followsPress) actions.choose(PEGS[index]);
    }),
  );
}
