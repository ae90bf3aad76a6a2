/** A 4×4 grid: a picture, tokens that slide, and cells and edges that can be chosen. */

import { html, nothing, svg } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { GridSpot, GridToken, GridView } from "../generated/bridge";
import { Component } from "../ui/component";
import { type Point, SCALE, picture, shapes } from "../ui/picture";
import { arrowStep } from "./keys";
import "./grid.css";

export interface Pick {
  /** Its place in `SPOTS` of `bridge/parts/grid.py`. */
  spot: number;
  isCell: boolean;
  /** With the other mouse button, or a long touch. */
  secondary: boolean;
  shift: boolean;
  byFinger: boolean;
}

/** A click this near the middle of a cell means the cell, not one of its edges. */
export const CELL_REACH = 0.3;

export function distance([x1, y1]: Point, [x2, y2]: Point): number {
  return Math.hypot(x2 - x1, y2 - y1);
}

export function isCell({ centre: [x, y] }: GridSpot): boolean {
  return !Number.isInteger(x) && !Number.isInteger(y);
}

/** It is square, and as wide as it is let be. If its view has spots, it sends `pick`. */
@customElement("fy-grid")
export class Grid extends Component {
  @property({ attribute: false }) view!: GridView;
  @state() private cursor = 0;
  @state() protected hovered?: number;
  /** Until the click that follows. A screen reader clicks with no such event. */
  protected pointerDown?: PointerEvent;

  protected pick(pick: Pick): void {
    this.dispatchEvent(new CustomEvent("pick", { detail: pick }));
  }

  /** In cells, from the grid's top left corner. */
  protected pointOf({ clientX, clientY }: MouseEvent): Point {
    const box = this.getBoundingClientRect();
    const { left, top, width, height } = this.view.picture;
    return [
      left + (width * (clientX - box.left)) / box.width,
      top + (height * (clientY - box.top)) / box.height,
    ];
  }

  protected nearest(point: Point, kind: "cell" | "edge"): number {
    const distances = this.view.spots.map((spot) =>
      isCell(spot) === (kind === "cell") ? distance(point, spot.centre) : Infinity,
    );
    return distances.indexOf(Math.min(...distances));
  }

  protected centreOf(spot: number): Point {
    return this.view.spots[spot]!.centre;
  }

  protected spotAt([x, y]: Point): number {
    return this.view.spots.findIndex(({ centre }) => centre[0] === x && centre[1] === y);
  }

  protected targetOf(event: PointerEvent, cellReach = CELL_REACH): number {
    const point = this.pointOf(event);
    const [cell, edge] = [this.nearest(point, "cell"), this.nearest(point, "edge")];
    const isNearEdge = distance(point, this.centreOf(edge)) < 0.5;
    return isNearEdge && distance(point, this.centreOf(cell)) > cellReach ? edge : cell;
  }

  protected pressed(event: PointerEvent): void {
    this.pointerDown = event;
  }

  protected moved(event: PointerEvent): void {
    this.hovered = event.pointerType === "mouse" ? this.targetOf(event) : undefined;
  }

  protected clicked(event: MouseEvent): void {
    const secondary = event.type === "contextmenu";
    const down = event.detail || secondary ? this.pointerDown : undefined;
    const buttons = [...this.querySelectorAll(".spot")];
    const spot = down ? this.targetOf(down) : buttons.indexOf(event.target as Element);
    event.preventDefault();
    this.pointerDown = undefined;
    if (spot >= 0) this.choose(spot, secondary, event.shiftKey, down?.pointerType === "touch");
  }

  private choose(spot: number, secondary = false, shift = false, byFinger = false): void {
    this.pick({ spot, isCell: isCell(this.view.spots[spot]!), secondary, shift, byFinger });
  }

  /** The arrows go from cell to cell, and with Shift choose that side of the cell. */
  private keyed(event: KeyboardEvent, spot: number): void {
    const step = arrowStep(event);
    const confirms = event.key === "Enter" || event.key === " ";
    if (!step && !confirms) return;
    event.preventDefault();
    if (!step) return this.choose(spot, false, event.shiftKey);
    const cell = this.nearest(this.centreOf(spot), "cell");
    const [x, y] = this.centreOf(cell);
    const reach = event.shiftKey ? 0.5 : 1;
    const target = this.spotAt([x + step[0] * reach, y + step[1] * reach]);
    if (target < 0) return;
    if (event.shiftKey) return this.choose(target);
    this.cursor = target;
    this.querySelectorAll<HTMLElement>(".spot")[target]?.focus();
  }

  /** Painted over everything else. */
  protected renderOverlay(): unknown {
    return shapes(this.view.overlay);
  }

  override render() {
    const { title, description, tokens, spots } = this.view;
    const overlay = [tokens.map(token), svg`<g>${this.renderOverlay()}</g>`];
    return html`${picture(this.view.picture, `${title}. ${description}`, overlay)}
    ${spots.length ? this.renderSpots() : nothing}`;
  }

  private renderSpots() {
    const { left, top, width } = this.view.picture;
    return html`<div
      class="spots"
      role="group"
      aria-label=${this.view.title}
      style="--cell: ${100 / width}%; --left: ${left}; --top: ${top}"
      @pointerdown=${this.pressed}
      @pointermove=${this.moved}
      @pointerleave=${() => (this.hovered = undefined)}
      @click=${this.clicked}
      @contextmenu=${this.clicked}
    >
      ${this.view.spots.map((spot, number) => this.renderSpot(spot, number))}
    </div>`;
  }

  private renderSpot(spot: GridSpot, number: number) {
    const [x, y] = spot.centre;
    const form = isCell(spot) ? "cell" : Number.isInteger(x) ? "upright" : "level";
    return html`<button
      type="button"
      class="spot ${form} ${number === this.hovered ? "hovered" : ""}"
      style="--x: ${x}; --y: ${y}"
      tabindex=${number === this.cursor ? 0 : -1}
      aria-label=${spot.words}
      @keydown=${(event: KeyboardEvent) => this.keyed(event, number)}
    ></button>`;
  }
}

function token({ shapes: parts, place: [x, y], is_late }: GridToken) {
  return svg`<g class="token ${is_late ? "late" : ""}"
    style="transform: translate(${x * SCALE}px, ${y * SCALE}px)">${shapes(parts)}</g>`;
}
