/** The shapes of `drawing/`, as SVG. */

import { type TemplateResult, html, nothing, svg } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Picture } from "../generated/bridge";

export type Shape = Picture["shapes"][number];
export type Point = [x: number, y: number];

/** Drawn this many times larger, since browsers round or enlarge very small lettering. */
export const SCALE = 100;
const HALF_CAPITAL = 0.35;

/** Icons have two inks that stand for the text around them, and for what lies behind. */
export function cssColour([red, green, blue]: [number, number, number]): string {
  if (red >= 0) return `rgb(${red} ${green} ${blue})`;
  return red === -1 ? "currentColor" : "var(--behind-icon)";
}

/** Screen readers skip a picture that has no description. `overlay` is painted on top. */
export function picture(shown: Picture, description = "", overlay: unknown = nothing) {
  return html`<svg
    class="picture"
    viewBox=${viewBox(shown)}
    role=${description ? "img" : nothing}
    aria-label=${description || nothing}
    aria-hidden=${description ? nothing : "true"}
  >
    ${shapes(shown.shapes)}${overlay}
  </svg>`;
}

/** A symbol as large as the text around it. */
export function icon(symbol: Picture): TemplateResult {
  return html`<span class="icon">${picture(symbol)}</span>`;
}

export function viewBox({ left, top, width, height }: Picture): string {
  return [left, top, width, height].map((length) => length * SCALE).join(" ");
}

/** Most pictures outlast a press, and comparing one is far quicker than drawing it. */
export function shapes(all: Shape[]): unknown {
  const isLabel = (shape: Shape) => Number(shape._type === "Label");
  const draw = () =>
    [...all].sort((first, second) => isLabel(first) - isLabel(second)).map(element);
  return guard([JSON.stringify(all)], draw);
}

function points(path: Point[]): string {
  return path.map(([x, y]) => `${x * SCALE},${y * SCALE}`).join(" ");
}

function element(shape: Shape): TemplateResult {
  const ink = cssColour(shape.colour);
  if (shape._type === "Line") {
    return svg`<polyline points=${points(shape.points)} fill="none" stroke=${ink}
      stroke-width=${shape.width * SCALE} />`;
  }
  if (shape._type === "Polygon") return svg`<polygon points=${points(shape.points)} fill=${ink} />`;
  const x = shape.centre[0] * SCALE;
  const y = shape.centre[1] * SCALE;
  if (shape._type === "Disc") {
    return svg`<circle cx=${x} cy=${y} r=${shape.radius * SCALE} fill=${ink} />`;
  }
  if (shape._type === "Tile") {
    const side = shape.side * SCALE;
    return svg`<rect x=${x - side / 2} y=${y - side / 2} width=${side} height=${side}
      rx=${shape.radius * SCALE} fill=${ink} />`;
  }
  const size = shape.size * SCALE;
  return svg`<text x=${x} y=${y + size * HALF_CAPITAL} font-size=${size} fill=${ink}
    font-weight=${shape.span ? "normal" : "bold"}>${shape.text}</text>`;
}
