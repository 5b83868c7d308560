/** Arrow keys among points of the plane, and among buttons. */

/** @type {Record<string, [number, number] | undefined>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * The point that an arrow key leads to: the nearest in its direction, where sideways distance counts
 * more. With none there it is the next or the last in order. Any other key leads nowhere.
 * @param {KeyboardEvent} event
 * @param {() => {x: number, y: number}[]} measure
 * @param {number} from
 */
export function steer(event, measure, from) {
  const direction = DIRECTIONS[event.key];
  if (!direction || event.altKey || event.ctrlKey || event.metaKey) return undefined;
  event.preventDefault();
  const [[dx, dy], points] = [direction, measure()];
  const costs = points.map(({ x, y }) => {
    const [across, down] = [x - points[from].x, y - points[from].y];
    const ahead = across * dx + down * dy;
    return ahead > 1e-6 ? ahead + 2.5 * Math.abs(across * dy - down * dx) : Infinity;
  });
  const least = Math.min(...costs);
  return least < Infinity ? costs.indexOf(least) : (from + dx + dy + points.length) % points.length;
}

/**
 * Makes one of a group's buttons its only stop for the Tab key.
 * @param {Element} group
 * @param {EventTarget | null} [stop] By default the first.
 */
export function tabStop(group, stop) {
  const buttons = [...group.querySelectorAll("button")];
  const at = Math.max(
    0,
    buttons.findIndex((button) => button === stop),
  );
  buttons.forEach((button, i) => (button.tabIndex = i === at ? 0 : -1));
}

/**
 * Lets the arrows, Home and End go among a group's buttons, and the Tab stop follow the focus.
 * @param {HTMLElement} group
 */
export function rove(group) {
  group.addEventListener("focusin", ({ target }) => tabStop(group, target));
  group.addEventListener("keydown", (event) => {
    const buttons = [...group.querySelectorAll("button")];
    const from = buttons.findIndex((button) => button === event.target);
    if (from < 0) return;
    const corners = () => buttons.map((button) => button.getBoundingClientRect());
    const to = { Home: 0, End: buttons.length - 1 }[event.key] ?? steer(event, corners, from);
    if (to === undefined) return;
    event.preventDefault();
    buttons[to].focus();
  });
}
