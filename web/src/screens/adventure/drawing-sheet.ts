/** A drawing, with its caption, its links, and a tray of pieces that slide over it. */

import { type PropertyValues, html, nothing, svg } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import type { Drawing, Picture } from "../../generated/bridge";
import { magnifier } from "../../generated/icons";
import { ARROW_STEPS } from "../../parts/keys";
import { Component, type Send } from "../../ui/component";
import { button } from "../../ui/controls";
import { type Point, SCALE, picture, shapes, viewBox } from "../../ui/picture";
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

type Piece = Drawing["pieces"][number];
type Link = Drawing["links"][number];

interface Press {
  start: PointerEvent;
  piece: Piece;
  /** The point of the piece that is held, in its own units. */
  grip: Point;
}

/** In pixels: a finger that comes this near to a small link means it. */
const REACH = 22;
/** In pixels: the side of a sheet that is large enough to show any picture whole. */
const ROOMY = 380;

/** The top left and the bottom right of a piece that has been laid. */
function cornersOf({ at, picture: { left, top, width, height } }: Piece): Point[] {
  return at ? [plus(at, [left, top]), plus(at, [left + width, top + height])] : [];
}

function covers(piece: Piece, point: Point): boolean {
  const [first, last] = cornersOf(piece);
  return !!first && !!last && Math.min(...minus(point, first), ...minus(last, point)) >= 0;
}

/** The part of a picture that holds those points, with a margin. */
function cropped(whole: Picture, points: Point[]): Picture {
  const extent = (axis: 0 | 1, start: number, length: number): Point => {
    const places = points.map((point) => point[axis]);
    const first = Math.max(start, Math.min(...places) - length / 25);
    return [first, Math.min(start + length, Math.max(...places) + length / 25) - first];
  };
  const [left, width] = extent(0, whole.left, whole.width);
  const [top, height] = extent(1, whole.top, whole.height);
  return { ...whole, left, top, width, height };
}

function square([x, y]: Point, side: number): string {
  const corner = `${(x - side / 2) * SCALE} ${(y - side / 2) * SCALE}`;
  return `M${corner}h${side * SCALE}v${side * SCALE}h${-side * SCALE}z`;
}

@customElement("fy-drawing-sheet")
export class DrawingSheet extends Component {
  @property({ attribute: false }) sheet!: Drawing;
  @property({ attribute: false }) act!: Send<"adventure">;
  @state() private chosenName = "";
  /** Where the chosen piece is being dragged. It moves at once, and the verdict follows. */
  @state() private dragged?: { at: Point | null };
  @state() private isEnlarged = false;
  @query(".pane") private pane!: HTMLElement;
  @query(".pane svg") private area!: SVGSVGElement;
  private press?: Press;
  private hasDragged = false;
  private laying: Promise<unknown> = Promise.resolve();

  override connectedCallback(): void {
    super.connectedCallback();
    this.listen(window, "resize", () => this.requestUpdate());
    this.listen(window, "keydown", (event: KeyboardEvent) => this.onKey(event));
    this.listen(window, "pointermove", (event: PointerEvent) => this.drag(event));
    this.listen(window, "pointerup", () => void this.letGo());
    this.listen(window, "pointercancel", () => void this.letGo());
  }

  private get chosen(): Piece | undefined {
    const { pieces } = this.sheet;
    return pieces.find((piece) => piece.name === this.chosenName) ?? pieces[0];
  }

  /** The chosen piece lies on top. */
  private get topFirst(): Piece[] {
    const { chosen } = this;
    return chosen ? [chosen, ...this.sheet.pieces.filter((piece) => piece !== chosen)] : [];
  }

  private grab(start: PointerEvent, fromTray?: Piece): void {
    const point = pointOf(start, this.area);
    const piece = fromTray ?? this.topFirst.find((each) => covers(each, point));
    this.hasDragged = false;
    if (!piece || start.button !== 0) return;
    this.press = { start, piece, grip: fromTray ? [0, 0] : minus(point, piece.at!) };
  }

  private drag(event: PointerEvent): void {
    const { press } = this;
    if (!press || (!this.hasDragged && pixelsBetween(press.start, event) < SHORTEST_DRAG)) return;
    const isOver = this.area.contains(document.elementFromPoint(event.clientX, event.clientY));
    const at = isOver ? nearest(minus(pointOf(event, this.area), press.grip)) : null;
    if (this.hasDragged && isSame(at, this.dragged!.at)) return;
    this.hasDragged = true;
    this.chosenName = press.piece.name;
    this.dragged = { at };
    this.laying = this.act("lay", press.piece.name, at);
  }

  private async letGo(): Promise<void> {
    if (this.press && this.hasDragged) playSound("pencil");
    this.press = undefined;
    await this.laying;
    if (!this.press) this.dragged = undefined;
  }

  private tap(event: MouseEvent): void {
    if (this.hasDragged) return;
    const point = pointOf(event, this.area);
    const reach = REACH / SCALE / this.area.getScreenCTM()!.a;
    const distance = (link: Link) => Math.max(...minus(link.centre, point).map(Math.abs));
    const [link] = this.sheet.links
      .filter((each) => distance(each) <= Math.max(each.side / 2, reach))
      .sort((first, second) => distance(first) - distance(second));
    if (link) void this.act("say", link.line);
    else if (this.chosen) void this.act("tap_cell", ...nearest(point), this.chosen.name);
  }

  private lift(event: MouseEvent): void {
    const piece = this.topFirst.find((each) => covers(each, pointOf(event, this.area)));
    if (!piece) return;
    event.preventDefault();
    if (!this.press) void this.act("lay", piece.name, null);
  }

  private tryNextPlace(piece: Piece): void {
    this.chosenName = piece.name;
    playSound("pencil");
    void this.act("try_next_place", piece.name);
  }

  private onKey(event: KeyboardEvent): void {
    const { chosen } = this;
    const { pieces } = this.sheet;
    const [name, step] = [keyName(event), ARROW_STEPS[event.key]];
    if (!chosen) return;
    if (name === "f2") this.tryNextPlace(chosen);
    else if (name === "shift+f2") {
      this.chosenName = pieces[(pieces.indexOf(chosen) + 1) % pieces.length]!.name;
    } else if (step && name.startsWith("ctrl+shift+")) {
      void this.act("lay", chosen.name, plus(chosen.at ?? [0, 0], step));
    } else return;
    event.preventDefault();
  }

  /** Where room is short, the blank margins of the picture are left out. */
  private frame(): void {
    if (this.dragged) return;
    const whole = this.sheet.picture;
    const isCramped = Math.min(this.pane.clientWidth, this.pane.clientHeight) < ROOMY;
    const { x, y, width, height } = this.querySelector<SVGGElement>(".ground")!.getBBox();
    const corners: Point[] = [
      [x / SCALE, y / SCALE],
      [(x + width) / SCALE, (y + height) / SCALE],
      ...this.sheet.pieces.flatMap(cornersOf),
    ];
    this.area.setAttribute("viewBox", viewBox(isCramped ? cropped(whole, corners) : whole));
  }

  protected override updated(changed: PropertyValues): void {
    this.frame();
    if (!changed.has("isEnlarged")) return;
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = this.pane;
    this.pane.scrollTo((scrollWidth - clientWidth) / 2, (scrollHeight - clientHeight) / 2);
  }

  override render() {
    const { caption, pieces } = this.sheet;
    const enlarge = () => (this.isEnlarged = !this.isEnlarged);
    const look = { icon: magnifier, pressed: this.isEnlarged, class: "enlarge" };
    return html`<div class="area ${pieces.length > 0 ? "with-pieces" : ""}">
        <div
          class="pane ${this.isEnlarged ? "enlarged" : ""}"
          tabindex=${this.isEnlarged ? 0 : nothing}
        >
          ${this.renderPicture()}
        </div>
        ${button(tr("web_story.zoom_in"), enlarge, look)}
      </div>
      <p class="caption" aria-live=${pieces.some((each) => each.at) ? "polite" : "off"}>
        ${caption}
      </p>
      <div class="tray">${pieces.map((piece) => this.renderSlot(piece))}</div>`;
  }

  private renderPicture() {
    const { title, links, overlay } = this.sheet;
    const places = this.dragged ? (this.chosen?.places ?? []) : [];
    return html`<svg
      class="picture"
      role=${links.length > 0 ? "group" : "img"}
      aria-label=${title}
      @pointerdown=${(event: PointerEvent) => this.grab(event)}
      @click=${this.tap}
      @contextmenu=${this.lift}
    >
      <g class="ground">${shapes(this.sheet.picture.shapes)}</g>
      ${places.map((place) => svg`<path class="place" d=${square(place, 0.9)} />`)}
      ${this.topFirst.reverse().map((piece) => this.renderLaid(piece))} ${shapes(overlay)}
      ${links.map((link) => this.renderLink(link))}
    </svg>`;
  }

  private renderLaid(piece: Piece) {
    const { at } = (piece === this.chosen && this.dragged) || piece;
    if (!at) return nothing;
    return svg`<g class="laid" style="transform: ${translation(at)}">
      ${shapes(piece.picture.shapes)}
    </g>`;
  }

  private renderLink({ centre, side, line }: Link) {
    const follow = (event: Event) => {
      event.stopPropagation();
      void this.act("say", line);
    };
    const onKey = (event: KeyboardEvent) => ["Enter", " "].includes(event.key) && follow(event);
    return svg`<path class="link" d=${square(centre, side)} role="button" tabindex="0"
      @click=${follow} @keydown=${onKey}><title>${line}</title></path>`;
  }

  private renderSlot(piece: Piece) {
    const isChosen = piece === this.chosen && this.sheet.pieces.length > 1;
    // A click from the keyboard has no count, and follows no drag.
    const onClick = ({ detail }: MouseEvent) =>
      (detail && this.hasDragged) || this.tryNextPlace(piece);
    return html`<button
      class="slot ${piece.at ? "emptied" : ""}"
      title=${tr("panels.tip.pieces")}
      aria-current=${isChosen || nothing}
      @pointerdown=${(event: PointerEvent) => this.grab(event, piece)}
      @click=${onClick}
    >
      ${picture(piece.picture)}<span>${piece.title}</span>
    </button>`;
  }
}
