/** A sheet of the notepad: a grid on which a finger or the mouse can also drag. */

import { nothing, svg } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Counter } from "../../generated/bridge";
import { pawn, piece } from "../../generated/icons";
import { CELL_REACH, Grid, distance } from "../../parts/grid";
import { type Point, SCALE, shapes } from "../../ui/picture";

/** What a tap on a cell puts there. */
export interface Hand {
  counter: Counter;
  doubtful: boolean;
}

export interface Stroke {
  spot: number;
  kind: "wall" | "passage";
  isFirst: boolean;
}

export interface Carry {
  counter: Counter;
  start: number;
  end: number;
}

/** From a counter it carries it, along a line it repeats a mark, and else it draws a passage. */
type Drag = { at: Point; cell: number; drawn: Set<number> } & (
  { kind: Stroke["kind"] } | { kind: "carry"; counter: Counter }
);

// All in cells.
const DRAG_FROM = 0.3;
const DRAG_STEP = 0.1;
const LINE_REACH = 0.25;
const COUNTER_REACH = 0.38;
// A finger is too broad to tell a cell from its edges, so what is in hand decides.
const FINGER_REACH = { holding: 0.46, empty: 0.06 };

/** Besides `pick`, it sends `stroke` and `carry`. */
@customElement("fy-sheet")
export class Sheet extends Grid {
  @property({ attribute: false }) counters!: Record<Counter, number[]>;
  @property({ attribute: false }) hand?: Hand;
  @state() private drag?: Drag;
  private hasDragged = false;

  constructor() {
    super();
    this.addEventListener("pointerup", () => this.released());
    this.addEventListener("pointercancel", () => (this.drag = this.pointerDown = undefined));
  }

  protected override targetOf(event: PointerEvent): number {
    if (event.pointerType !== "touch") return super.targetOf(event, CELL_REACH);
    if (this.hand) return super.targetOf(event, FINGER_REACH.holding);
    const isOnCounter = counterOn(this.counters, this.nearest(this.pointOf(event), "cell"));
    return super.targetOf(event, isOnCounter ? CELL_REACH : FINGER_REACH.empty);
  }

  protected override pressed(event: PointerEvent): void {
    super.pressed(event);
    this.hasDragged = false;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  }

  protected override moved(event: PointerEvent): void {
    super.moved(event);
    if (event.buttons !== 1 || event.pointerId !== this.pointerDown?.pointerId) return;
    const point = this.pointOf(event);
    const drag = this.drag ?? this.dragBetween(this.pointOf(this.pointerDown), point);
    if (!drag) return;
    if (drag.kind === "carry") this.hovered = this.nearest(point, "cell");
    else this.drawTo(drag, drag.kind, point);
    this.drag = { ...drag, at: point };
  }

  protected override clicked(event: MouseEvent): void {
    const endsDrag = this.hasDragged && event.detail > 0;
    // A finger that rests before it drags has not asked for what the other mouse button does.
    const isResting = event.type === "contextmenu" && this.pointerDown?.pointerType === "touch";
    if (isResting) event.preventDefault();
    else if (!endsDrag) super.clicked(event);
  }

  private released(): void {
    const drag = this.drag;
    this.drag = this.hovered = undefined;
    if (drag?.kind !== "carry") return;
    const end = this.nearest(drag.at, "cell");
    if (end !== drag.cell) this.tell("carry", { counter: drag.counter, start: drag.cell, end });
  }

  private dragBetween(start: Point, end: Point): Drag | undefined {
    if (distance(start, end) < DRAG_FROM) return undefined;
    const cell = this.nearest(start, "cell");
    const begun = { at: start, cell, drawn: new Set<number>() };
    const counter = counterOn(this.counters, cell, this.hand);
    if (counter && distance(start, this.centreOf(cell)) < COUNTER_REACH) {
      return { ...begun, kind: "carry", counter };
    }
    const isLevel = Math.abs(end[0] - start[0]) > Math.abs(end[1] - start[1]);
    const aside = start[isLevel ? 1 : 0];
    return {
      ...begun,
      kind: Math.abs(aside - Math.round(aside)) < LINE_REACH ? "wall" : "passage",
    };
  }

  /** A quick pointer jumps, so every point on its way is visited. */
  private drawTo(drag: Drag, kind: Stroke["kind"], [x2, y2]: Point): void {
    const [x1, y1] = drag.at;
    const steps = Math.ceil(distance(drag.at, [x2, y2]) / DRAG_STEP);
    for (let step = 1; step <= steps; step += 1) {
      const point: Point = [x1 + ((x2 - x1) * step) / steps, y1 + ((y2 - y1) * step) / steps];
      const spot = kind === "wall" ? this.edgeUnder(point) : this.edgeCrossed(drag, point);
      if (spot === undefined || drag.drawn.has(spot)) continue;
      this.tell("stroke", { spot, kind, isFirst: drag.drawn.size === 0 });
      drag.drawn.add(spot);
    }
  }

  private edgeUnder(point: Point): number | undefined {
    const edge = this.nearest(point, "edge");
    return distance(point, this.centreOf(edge)) < CELL_REACH ? edge : undefined;
  }

  private edgeCrossed(drag: Drag, point: Point): number | undefined {
    const cell = this.nearest(point, "cell");
    const [from, to] = [this.centreOf(drag.cell), this.centreOf(cell)];
    if (distance(point, to) > COUNTER_REACH) return undefined;
    drag.cell = cell;
    if (distance(from, to) !== 1) return undefined;
    return this.spotAt([(from[0] + to[0]) / 2, (from[1] + to[1]) / 2]);
  }

  private tell(type: string, detail: Stroke | Carry): void {
    this.hasDragged = true;
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }

  protected override renderOverlay(): unknown {
    const drag = this.drag;
    if (drag?.kind !== "carry") return [super.renderOverlay(), nothing];
    const [x, y] = drag.at.map((along) => along * SCALE);
    const carried = svg`<g class="carried ${drag.counter}" transform="translate(${x} ${y})">
      ${shapes(COUNTER_ICONS[drag.counter].shapes)}</g>`;
    return [super.renderOverlay(), carried];
  }
}

export const COUNTER_ICONS = { you: piece, pawn };

/** Of two on one cell, it is the one in hand. */
export function counterOn(counters: Record<Counter, number[]>, cell: number, hand?: Hand) {
  const preferred: Counter[] = [hand?.counter ?? "you", "you", "pawn"];
  return preferred.find((counter) => counters[counter].includes(cell));
}
