// The position in the address bar, and what Undo leads back to in the tab's own storage.

const ADDRESS_MILLISECONDS = 350; // Safari refuses more than 100 new addresses in 30 seconds

/** In a notebook the page is written straight into a frame, and has no address to share. */
const HAS_ADDRESS = location.protocol !== "about:";

/** A file may be written again with another puzzle. */
const GAME_KEY = [location.pathname, PUZZLE.flags, PUZZLE.start, PUZZLE.goal].join(" ");

function linkTo(game) {
  const hash = fragmentOf(game, game.options.layer);
  return Object.assign(new URL(location.href), { hash }).href;
}

/** Take up the position in the address, and from then on keep the two the same. */
function mountAddress(game, actions) {
  byId("copy-link").hidden = !HAS_ADDRESS;
  // After a reload the tab knows more than the address: what was before, and the very last moves.
  const saved = HAS_ADDRESS ? recall("sessionStorage", GAME_KEY) : null;
  const reloaded = performance.getEntriesByType("navigation")[0]?.type === "reload";
  // A frame is opened anew, at its first address, when the page round it is reloaded.
  const addresses = IN_A_FRAME ? [saved?.hash, saved?.opened] : [saved?.hash];
  const resumed = reloaded || addresses.includes(location.hash) ? saved : null;
  const opened = resumed?.opened ?? location.hash;
  const earlier = (resumed?.earlier ?? []).flatMap((link) => readFragment(link)?.position ?? []);
  actions.follow(resumed?.now ?? location.hash.slice(1), earlier, resumed?.assigned);
  if (!HAS_ADDRESS) return;

  // By the time that this event comes, a late `write` may have changed the address again.
  addEventListener("hashchange", (event) => actions.follow(new URL(event.newURL).hash.slice(1)));
  const save = () =>
    remember("sessionStorage", GAME_KEY, {
      hash: location.hash,
      opened,
      assigned: game.assigned,
      now: fragmentOf(game, game.options.layer),
      earlier: game.earlier.map((position) => fragmentOf(position)),
    });
  const write = () => {
    try {
      history.replaceState(null, "", linkTo(game));
    } catch {
      // A course site may show the page in a frame that forbids this. "Copy link" still works.
    }
    save();
  };
  game.watch(throttled(write, ADDRESS_MILLISECONDS));
  addEventListener("pagehide", save);
}
