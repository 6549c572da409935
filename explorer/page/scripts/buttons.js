// Which button does what.

function mountButtons(game, actions, graph) {
  const clicks = {
    undo: () => actions.undo(),
    reset: () => actions.reset(),
    hint: () => actions.hint(),
    step: () => actions.step(),
    play: () => actions.playOrPause(),
    restore: () => actions.restore(),
    "start-here": () => actions.setStart(game.state),
    "goal-here": () => actions.setGoal(game.state),
    "zoom-in": () => graph.zoom(1),
    "zoom-out": () => graph.zoom(-1),
    "zoom-fit": () => graph.showAll(),
    "zoom-board": () => graph.findBoard(),
  };
  for (const [id, click] of Object.entries(clicks)) byId(id).addEventListener("click", click);

  // These are read once at first too: a browser may restore them on a reload.
  const settings = {
    speed: ({ value }) => (actions.speed = Number(value)),
    "show-path": ({ checked }) => game.setOptions({ showPath: checked }),
    recursion: ({ checked }) => game.setOptions({ recursion: checked }),
  };
  for (const [id, read] of Object.entries(settings)) {
    byId(id).addEventListener("change", () => read(byId(id)));
    read(byId(id));
  }

  game.watch(() => {
    const noWay = game.closer() === undefined;
    const restore = game.isOnAssignment;
    const idle = { undo: !game.canUndo, hint: noWay, step: noWay, play: noWay, restore };
    // Unlike `disabled`, this lets a button keep the focus and say why it does nothing.
    for (const [id, off] of Object.entries(idle)) byId(id).setAttribute("aria-disabled", off);
    byId("play").textContent = game.options.playing ? "Pause" : "Show solution";
    byId("show-path").checked = game.options.showPath;
    byId("recursion").checked = game.options.recursion;
  });
}
