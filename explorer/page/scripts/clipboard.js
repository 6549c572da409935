// The three things that can be copied: the moves, a link, and the command that grades the moves.

function movesText(game) {
  return movesAlong(game.trail)
    .map((move) => `${moveText(move)}\n`)
    .join("");
}

function mountClipboard(game, say) {
  const box = byId("copy-text");
  let boxed; // the function whose text the box shows, if it does

  // Browsers keep the clipboard from pages served without HTTPS; there the text is shown instead.
  const copy = async (id, textOf, news) => {
    try {
      await navigator.clipboard.writeText(textOf(game));
      [box.hidden, boxed] = [true, undefined];
      say(news);
      byId(id).classList.add("done");
      setTimeout(() => byId(id).classList.remove("done"), 1500);
    } catch {
      [box.hidden, box.value, boxed] = [false, textOf(game), textOf];
      box.focus();
      box.select();
      say("The browser keeps its clipboard to itself. The text is selected: copy it from there.");
    }
  };
  game.watch(() => {
    if (boxed && box.value !== boxed(game)) box.value = boxed(game);
  });

  byId("copy-moves").addEventListener("click", () => {
    if (game.made === 0) return say("There are no moves to copy yet.");
    const news = `Copied ${count(game.made, "move")}. The command for grading is under the trail.`;
    return copy("copy-moves", movesText, news);
  });
  byId("copy-link").addEventListener("click", () =>
    copy("copy-link", linkTo, "Copied a link to this position."),
  );
  byId("copy-command").addEventListener("click", () =>
    copy("copy-command", checkCommand, "Copied the command."),
  );
}
