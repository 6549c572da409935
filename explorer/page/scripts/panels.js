// The read-outs: task, score, calls, trail, legend, the search's slider, and the fields for states.

const LISTED_MOVES = 100; // the latest; a copy has them all

function mountTask(game) {
  byId("rules").textContent = rulesText();
  byId("rules").hidden = !rulesText();
  game.watch(() => {
    byId("task").textContent = taskText(game);
    for (const part of document.querySelectorAll(".telling")) part.hidden = !game.tells;
  });
}

function mountScore(game) {
  game.watch(() => {
    let detours = 0;
    for (let number = 1; number <= game.made; number++) detours += game.isDetour(number);
    const { made, left, shortest, trail, start } = game;
    const jumped = trail[0] !== start;
    byId("made-label").textContent = jumped ? `Moves from ${stateText(trail[0])}` : "Moves made";
    for (const [id, value] of Object.entries({ made, left, detours, shortest })) {
      const text = value === Infinity ? "none" : NUMBERS.format(value);
      byId(id).textContent = game.tells || id === "made" ? text : "";
    }
  });
}

function mountCalls(game) {
  byId("recursion").closest("label").hidden = !PUZZLE.recursion;
  byId("table").classList.toggle("wide-calls", PEGS.length > 4);
  game.watch(() => {
    const calls = openCalls(game.solverStep?.frame);
    const items = calls.map((call, depth) => {
      const item = element("li", {}, callText(call));
      item.style.setProperty("--shade", callShade(depth, calls.length));
      return item;
    });
    byId("calls").replaceChildren(...items);
    byId("calls").hidden = !game.options.recursion || game.solver.size === 0;
    byId("calls-note").hidden = !game.options.recursion;
    byId("calls-note").textContent = recursionText(game);
  });
}

function mountTrail(game) {
  const list = byId("trail");
  const item = (number) => {
    const [before, after] = game.trail.slice(number - 1, number + 1);
    const detour = game.isDetour(number) ? [element("strong", {}, "detour"), " "] : [];
    const word = element("code", {}, stateText(after));
    return element("li", {}, `${moveText(moveBetween(before, after))} `, ...detour, word);
  };
  const show = () => {
    const length = Math.min(game.made, LISTED_MOVES);
    list.start = game.made - length + 1;
    list.replaceChildren(...Array.from({ length }, (_, index) => item(list.start + index)));
    list.hidden = length === 0;
    list.scrollTop = -list.scrollHeight; // the newest stands at the top
    byId("trail-note").textContent = trailText(game, length);
    byId("trail-note").hidden = !trailText(game, length);
    // Each word is a box of its own, or a line could break between the two dashes of a flag.
    const words = checkCommand(game).match(/\S+\s*/g);
    byId("command").replaceChildren(...words.map((word) => element("span", {}, word)));
  };
  game.watch(throttled(show, 150));
}

function mountLegend(game) {
  game.watch(() => {
    const { layer, showPath, playing } = game.options;
    byId("key-path").hidden = !showPath && !playing;
    byId("key-found").hidden = byId("key-newest").hidden = layer === 0;
    byId("key-lost").hidden = !game.tells || !game.toGoal.includes(Infinity);
    byId("key-call").hidden = !game.solverStep;
    byId("key-tangled").hidden = !PUZZLE.tangled;
  });
}

function mountSearch(game) {
  const slider = byId("layer");
  slider.addEventListener("input", () => game.setOptions({ layer: slider.valueAsNumber }));
  for (const [id, step] of Object.entries({ "layer-less": -1, "layer-more": 1 })) {
    byId(id).addEventListener("click", () => {
      game.setOptions({ layer: game.options.layer + step });
      byId("layer-spoken").textContent = searchTexts(game).join("");
    });
  }
  game.watch(() => {
    slider.max = game.search.layers.length - 1;
    slider.value = game.options.layer;
    const [layer, facts, conclusion] = searchTexts(game);
    const parts = [element("b", {}, layer), facts, element("strong", {}, conclusion)];
    byId("layer-text").replaceChildren(...(game.tells ? parts : []));
    byId("search").classList.toggle("in-use", game.options.layer > 0);
    slider.setAttribute("aria-valuetext", byId("layer-text").textContent);
  });
}

function mountFields(game, actions) {
  const setters = {
    state: (state) => actions.pick(state),
    start: (state) => actions.setStart(state),
    goal: (state) => actions.setGoal(state),
  };
  // The refusal takes the place of the advice: a new line would push buttons from under a click.
  const note = byId("field-note");
  const advice = (note.textContent = PUZZLE.howToType);
  const showRefusal = (refused) => {
    if (refused || note.matches(".warning")) note.textContent = refused ? noStateText() : advice;
    note.classList.toggle("warning", refused);
  };
  game.watch(() => showRefusal(false));
  for (const [name, set] of Object.entries(setters)) {
    const field = byId(name);
    field.addEventListener("change", () => {
      const state = readState(field.value);
      showRefusal(state === undefined);
      if (state !== undefined) set(state);
      field.value = LABELS[game[name]];
    });
    let shown; // a field is rewritten only for a new state, so that play does not upset typing
    game.watch(() => {
      if (shown !== game[name]) field.value = LABELS[(shown = game[name])];
    });
  }
}
