// One game, the actions on it, and the parts of the screen that show it.

function main() {
  const game = new Game();
  const actions = new Actions(game, showStatus);
  mountAddress(game, actions);
  mountTask(game);
  mountScore(game);
  mountCalls(game);
  mountTrail(game);
  mountLegend(game);
  mountSearch(game);
  mountFields(game, actions);
  mountClipboard(game, showStatus);
  mountKeys(actions);
  mountHand(game, actions, new Board(game, actions));
  mountButtons(game, actions, new Graph(game, actions));
}

main();
