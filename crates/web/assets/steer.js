/** Arrow keys among points of the plane. */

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
