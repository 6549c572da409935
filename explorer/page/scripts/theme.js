// Light or dark, and still or moving: as the system prefers, until the player says otherwise.

const PREFERS_DARK = matchMedia("(prefers-color-scheme: dark)");
const PREFERS_STILL = matchMedia("(prefers-reduced-motion: reduce)");

/** The values in theme.css, for the canvas, which CSS does not reach. */
function readTheme() {
  const style = getComputedStyle(document.documentElement);
  const names = "paper ink quiet edge path detour search found call sans mono".split(" ");
  return Object.fromEntries(
    names.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]),
  );
}

/** Call `onChange` with the theme, now and whenever it changes. */
function watchTheme(onChange) {
  const root = document.documentElement;
  const button = byId("theme");
  const setDark = (dark) => {
    root.dataset.theme = dark ? "dark" : "light";
    button.setAttribute("aria-pressed", dark);
    onChange(readTheme());
  };
  const choose = (dark) => {
    // A choice that agrees with the system goes on following it.
    remember("localStorage", "dark", dark === PREFERS_DARK.matches ? null : dark);
    setDark(dark);
  };
  const follow = () => setDark(recall("localStorage", "dark") ?? PREFERS_DARK.matches);
  button.addEventListener("click", () => choose(root.dataset.theme !== "dark"));
  PREFERS_DARK.addEventListener("change", follow);
  follow();
}

/** The milliseconds that a move takes on screen. It ends before the next move of a play begins. */
function moveDuration(game, speed) {
  if (PREFERS_STILL.matches) return 0;
  if (!game.options.playing) return 260;
  return speed > 5 ? 0 : 750 / speed;
}
