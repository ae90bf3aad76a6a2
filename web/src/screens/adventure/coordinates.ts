/** Places on a sheet, in the units of its drawing. */

import { type Point, SCALE } from "../../ui/picture";

/** A press that moves fewer pixels than this is a tap. */
export const SHORTEST_DRAG = 8;

export function pointOf(event: MouseEvent, sheet: SVGSVGElement): Point {
  const toSheet = sheet.getScreenCTM()!.inverse();
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toSheet);
  return [x / SCALE, y / SCALE];
}

export function pixelsBetween(first: MouseEvent, second: MouseEvent): number {
  return Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY);
}

export function nearest([x, y]: Point): Point {
  return [Math.round(x), Math.round(y)];
}

export function plus([x, y]: Point, [across, down]: Point): Point {
  return [x + across, y + down];
}

export function minus([x, y]: Point, [across, down]: Point): Point {
  return [x - across, y - down];
}

export function isSame(first: Point | null, second: Point | null): boolean {
  return first?.[0] === second?.[0] && first?.[1] === second?.[1];
}

export function translation([x, y]: Point): string {
  return `translate(${x * SCALE}px, ${y * SCALE}px)`;
}
