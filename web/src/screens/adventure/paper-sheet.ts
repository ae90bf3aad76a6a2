/** Squared paper to draw on, with a pencil, an eraser, and notes typed into squares. */

import { type PropertyValues, html, nothing, svg } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import type { PaperSheet } from "../../generated/bridge";
import { undo } from "../../generated/icons";
import { ARROW_STEPS } from "../../parts/keys";
import { Component, type Send } from "../../ui/component";
import { button } from "../../ui/controls";
import { announce } from "../../ui/notices";
import { type Point, SCALE, shapes } from "../../ui/picture";
import { playSound } from "../../ui/sound";
import { tr } from "../../ui/texts";
import {
  SHORTEST_DRAG,
  isSame,
  minus,
  nearest,
  pixelsBetween,
  plus,
  pointOf,
  translation,
} from "./coordinates";
import { keyName } from "./groups";

const TOOLS = ["pencil", "eraser", "move"] as const;
/** The side of a square in pixels, at each step of the zoom. */
const UNITS = [10, 13, 17, 22, 28, 36, 46];
/** A press of Delete rubs along the edges and the diagonal of the cursor's square. */
const AROUND_A_SQUARE: Point[] = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
  [0, 0],
  [1, 1],
];

/** What is being drawn or rubbed out. It shows until the paper itself has it. */
interface Draft {
  isErasing: boolean;
  path: Point[];
}

/** A line goes diagonally first, and then straight. */
function pathBetween(start: Point, end: Point): Point[] {
  const [across, down] = minus(end, start);
  const diagonal = Math.min(Math.abs(across), Math.abs(down));
  return [start, plus(start, [Math.sign(across) * diagonal, Math.sign(down) * diagonal]), end];
}

@customElement("fy-paper-sheet")
export class PaperSheetElement extends Component {
  @property({ attribute: false }) sheet!: PaperSheet;
  @property({ attribute: false }) act!: Send<"adventure">;
  @state() private tool: (typeof TOOLS)[number] = "pencil";
  @state() private zoom = matchMedia("(pointer: coarse)").matches ? 4 : 3;
  /** The point of the paper in the middle of the view. */
  @state() private middle: Point = [0, 0];
  /** The corner where the keyboard draws. Its square is the one that gets a note. */
  @state() private cursor: Point = [0, 0];
  @state() private isWriting = false;
  @state() private draft?: Draft;
  @query(".squared") private area!: HTMLElement;
  @query(".squared svg") private marks!: SVGSVGElement;
  private press?: { start: PointerEvent; at: Point };
  private hasDragged = false;

  override connectedCallback(): void {
    super.connectedCallback();
    this.middle = this.sheet.middle;
    this.cursor = nearest(this.middle);
    this.listen(window, "keydown", (event: KeyboardEvent) => {
      const isTyping = (event.target as Partial<HTMLInputElement>).value;
      if (keyName(event) !== "ctrl+z" || isTyping) return;
      event.preventDefault();
      void this.act("undo_drawing");
    });
  }

  private get note(): string {
    return this.sheet.notes.find(([square]) => isSame(square, this.cursor))?.[1] ?? "";
  }

  private pointAt(event: MouseEvent): Point {
    return plus(pointOf(event, this.marks), this.middle);
  }

  private zoomBy(step: number): void {
    this.zoom = Math.min(Math.max(0, this.zoom + step), UNITS.length - 1);
  }

  private begin(start: PointerEvent): void {
    if (!start.isPrimary) return;
    this.area.setPointerCapture(start.pointerId);
    this.press = { start, at: this.pointAt(start) };
    this.hasDragged = false;
    const isErasing = this.tool === "eraser" || start.button === 2;
    this.draft = isErasing ? { isErasing, path: [this.press.at, this.press.at] } : undefined;
  }

  private drag(event: PointerEvent): void {
    const { press, draft } = this;
    if (!press || !event.isPrimary) return;
    const point = this.pointAt(event);
    this.hasDragged ||= pixelsBetween(press.start, event) >= SHORTEST_DRAG;
    if (draft?.isErasing) this.draft = { ...draft, path: [...draft.path, point] };
    else if (this.tool === "move") this.middle = plus(this.middle, minus(press.at, point));
    else if (this.hasDragged) {
      this.draft = { isErasing: false, path: pathBetween(nearest(press.at), nearest(point)) };
    }
  }

  private async finish(): Promise<void> {
    const { press, draft } = this;
    this.press = undefined;
    if (!press || !draft) return;
    const { isErasing, path } = draft;
    playSound("pencil");
    await (isErasing ? this.act("erase", path) : this.act("draw_line", ...path[0]!, ...path[2]!));
    if (this.draft === draft) this.draft = undefined;
  }

  private tap(event: MouseEvent): void {
    if (this.tool !== "pencil" || this.hasDragged) return;
    this.cursor = nearest(minus(this.pointAt(event), [0.5, 0.5]));
    this.isWriting = true;
  }

  private onWheel(event: WheelEvent): void {
    event.preventDefault();
    this.zoomBy(-Math.sign(event.deltaY));
  }

  private onKey(event: KeyboardEvent): void {
    const step = ARROW_STEPS[event.key];
    if (step) this.moveCursor(plus(this.cursor, step), event.shiftKey);
    else if (event.key === "Enter") this.isWriting = true;
    else if (event.key === "Delete" || event.key === "Backspace") {
      const path = AROUND_A_SQUARE.map((corner) => plus(this.cursor, corner));
      void this.act("erase", path);
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }

  private moveCursor(to: Point, isDrawing: boolean): void {
    if (isDrawing) void this.act("draw_line", ...this.cursor, ...to);
    this.cursor = to;
    const [across, down] = minus(to, this.middle).map((n) => (Math.abs(n) + 1) * UNITS[this.zoom]!);
    const { clientWidth, clientHeight } = this.area;
    if (across! > clientWidth / 2 || down! > clientHeight / 2) this.middle = to;
    announce(`${to.join(", ")} ${this.note}`);
  }

  private keepNote(event: Event): void {
    this.isWriting = false;
    void this.act("write_note", ...this.cursor, (event.target as HTMLInputElement).value);
  }

  private onNoteKey(event: KeyboardEvent): void {
    event.stopPropagation();
    if (event.key === "Enter" || event.key === "Escape") this.area.focus();
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has("isWriting")) this.querySelector("input")?.focus();
  }

  override render() {
    const undoLook = { icon: undo, disabled: !this.sheet.can_undo };
    const toolButton = (tool: typeof this.tool) =>
      button(tr(`panels.tool.${tool}`), () => (this.tool = tool), { pressed: tool === this.tool });
    return html`<div class="area">
        ${this.renderPaper()}
        <div class="zoom">
          <button
            class="button square"
            aria-label=${tr("web_story.zoom_in")}
            @click=${() => this.zoomBy(1)}
          >
            +
          </button>
          <button
            class="button square"
            aria-label=${tr("web_story.zoom_out")}
            @click=${() => this.zoomBy(-1)}
          >
            −
          </button>
        </div>
        ${this.isWriting ? this.renderNoteField() : nothing}
      </div>
      <div class="sheet-tools">
        ${TOOLS.map(toolButton)}
        ${button(tr("panels.tool.undo"), () => this.act("undo_drawing"), undoLook)}
      </div>`;
  }

  private renderPaper() {
    const { sheet, draft, middle } = this;
    const unit = UNITS[this.zoom]!;
    const path = draft?.path.map(([x, y]) => `${x * SCALE},${y * SCALE}`).join(" ");
    const isBlank = sheet.shapes.length === 0 && !draft && !this.isWriting;
    return html`<div
      class="squared ${this.isWriting ? "writing" : ""}"
      style="--unit: ${unit}px; --x: ${middle[0]}; --y: ${middle[1]}"
      role="application"
      tabindex="0"
      aria-label="${sheet.title}. ${tr("web_story.paper.keys")}"
      @pointerdown=${this.begin}
      @pointermove=${this.drag}
      @pointerup=${this.finish}
      @pointercancel=${this.finish}
      @click=${this.tap}
      @contextmenu=${(event: Event) => event.preventDefault()}
      @wheel=${this.onWheel}
      @keydown=${this.onKey}
    >
      <svg class="picture" viewBox="0 0 ${SCALE} ${SCALE}" aria-hidden="true">
        <g style="transform: ${translation(minus([0, 0], middle))}">
          <g class="cursor" style="transform: ${translation(this.cursor)}">
            <rect width=${SCALE} height=${SCALE} />
            <circle r=${SCALE / 5} />
          </g>
          ${guard([sheet], () => shapes(sheet.shapes))}
          ${draft && svg`<polyline class=${draft.isErasing ? "rubbed" : "drawn"} points=${path} />`}
        </g>
      </svg>
      ${isBlank ? html`<p>${tr("web_story.paper.how")}</p>` : nothing}
      <p class="paper-keys">${tr("web_story.paper.keys")}</p>
    </div>`;
  }

  private renderNoteField() {
    return html`<input
      type="text"
      aria-label=${tr("panels.tip.note")}
      placeholder=${tr("panels.tip.note")}
      autocapitalize="none"
      enterkeyhint="done"
      maxlength=${this.sheet.longest_note}
      value=${this.note}
      @keydown=${this.onNoteKey}
      @blur=${this.keepNote}
    />`;
  }
}
