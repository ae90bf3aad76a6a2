/** The notepad: its two sheets, its tools, and the line that says how to use them. */

import { type ReactiveControllerHost, html, nothing } from "lit";
import type { AidsView, Grid, Picture } from "../../generated/bridge";
import { magnifier, redo, undo, wasteBin } from "../../generated/icons";
import type { Pick } from "../../parts/grid";
import { isTouchScreen } from "../../parts/keys";
import type { Send } from "../../ui/component";
import { button } from "../../ui/controls";
import { announce } from "../../ui/notices";
import { playSound } from "../../ui/sound";
import { tr } from "../../ui/texts";
import { COUNTER_ICONS, type Carry, type Hand, type Stroke, counterOn } from "./sheet";

const HANDS = {
  piece: { counter: "you", doubtful: false },
  pawn: { counter: "pawn", doubtful: false },
  maybe_piece: { counter: "you", doubtful: true },
  maybe_pawn: { counter: "pawn", doubtful: true },
} satisfies Record<string, Hand>;
type HandName = keyof typeof HANDS;

export class Notepad {
  /** With nothing in hand, a finger marks edges. */
  private hand?: HandName = isTouchScreen() ? undefined : "piece";
  /** On a small screen, the grid that the player has chosen to have large. */
  private enlarged?: Grid;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly send: Send<"bomb">,
    private readonly latest: () => AidsView | undefined,
  ) {}

  private take(hand?: HandName): void {
    this.hand = hand;
    this.host.requestUpdate();
  }

  /** With none, it is the one that there is work to do on. */
  enlarge(grid?: Grid): void {
    this.enlarged = grid;
    this.host.requestUpdate();
  }

  private async edited(sent: Promise<boolean>, grid: Grid, spot: number): Promise<void> {
    playSound("pencil");
    if (await sent) announce(this.latest()?.sheets[grid].grid.spots[spot]?.words ?? "");
  }

  private picked(grid: Grid, { spot, isCell, secondary, shift, byFinger }: Pick): void {
    if (!isCell) return void this.edited(this.send("mark_edge", grid, spot, secondary), grid, spot);
    const counters = this.latest()?.sheets[grid].counters;
    const lifted = !this.hand && !secondary && counters && counterOn(counters, spot);
    if (lifted) return this.take(lifted === "you" ? "piece" : "pawn");
    const { counter, doubtful } = HANDS[secondary ? "pawn" : (this.hand ?? "piece")];
    void this.edited(this.send("put_counter", grid, counter, spot, doubtful || shift), grid, spot);
    if (byFinger && !doubtful) this.take(undefined);
  }

  private stroked(grid: Grid, { spot, kind, isFirst }: Stroke): void {
    let sent;
    if (!isFirst) sent = this.send("continue_stroke", grid, spot);
    else if (kind === "wall") sent = this.send("mark_edge", grid, spot, false);
    else sent = this.send("begin_passage", grid, spot);
    void this.edited(sent, grid, spot);
  }

  private carried(grid: Grid, { counter, start, end }: Carry): void {
    void this.edited(this.send("carry_counter", grid, counter, start, end), grid, end);
  }

  /** A title over a grid that is as large as fits. */
  sheet(aids: AidsView, grid: Grid) {
    const { grid: view, counters } = aids.sheets[grid];
    const ask = ({ detail }: CustomEvent<Pick>) =>
      this.send("ask_fact", detail.spot, detail.secondary || detail.shift);
    const drawn = counters
      ? html`<fy-sheet
          .view=${view}
          .counters=${counters}
          .hand=${this.hand && HANDS[this.hand]}
          @pick=${({ detail }: CustomEvent<Pick>) => this.picked(grid, detail)}
          @stroke=${({ detail }: CustomEvent<Stroke>) => this.stroked(grid, detail)}
          @carry=${({ detail }: CustomEvent<Carry>) => this.carried(grid, detail)}
        ></fy-sheet>`
      : html`<fy-grid .view=${view} @pick=${ask}></fy-grid>`;
    return html`<h2>${view.title}</h2>
      <div class="fitted">${drawn}</div>`;
  }

  large(aids: AidsView): Grid {
    return this.enlarged ?? (aids.needs_table && aids.pad === "notes" ? "own" : "hidden");
  }

  /** For a small screen: one grid to work on, and the other to watch, which a tap makes large. */
  sheets(aids: AidsView, switches: unknown) {
    const large = this.large(aids);
    const small = large === "own" ? "hidden" : "own";
    const [view, title] = [aids.sheets[small].grid, tr(`game.${small}_grid`)];
    return html`<div class="sheets">
      <div class="large" data-grid=${large}>${this.sheet(aids, large)}</div>
      <div class="small" data-grid=${small}>
        <div class="thumbnail ${aids.sheets[small].is_paper ? "paper" : "panel"}">
          <h2>${title}</h2>
          <fy-grid .view=${{ ...view, spots: [] }}></fy-grid>
          <button
            type="button"
            aria-label=${tr("web_bomb.enlarge", { grid: title })}
            @click=${() => this.enlarge(small)}
          ></button>
        </div>
        <div class="switches">${switches}</div>
      </div>
    </div>`;
  }

  tools(aids: AidsView) {
    const hand = (name: HandName) => {
      const { counter, doubtful } = HANDS[name];
      const pressed = name === this.hand;
      const look = {
        icon: COUNTER_ICONS[counter],
        pressed,
        class: `${counter} doubtful-${doubtful}`,
      };
      return button(tr(`web_bomb.hand.${name}`), () => this.take(pressed ? undefined : name), look);
    };
    const tool = (words: string, icon: Picture, act: () => unknown, look = {}) =>
      button(words, act, { icon, ...look });
    return html`<div class="tools" role="group" aria-label=${tr("web_bomb.tools")}>
      ${(Object.keys(HANDS) as HandName[]).map(hand)}
      ${tool(tr("notepad.tip.undo_note"), undo, () => this.send("undo_note"), {
        disabled: !aids.can_undo_note,
      })}
      ${tool(tr("notepad.tip.redo_note"), redo, () => this.send("redo_note"), {
        disabled: !aids.can_redo_note,
      })}
      ${tool(tr("notepad.tip.check"), magnifier, () => this.send("check_notes"), {
        pressed: aids.is_checking,
      })}
      ${tool(tr("notepad.tip.clear"), wasteBin, () => this.send("clear_notes"))}
    </div>`;
  }

  help(aids: AidsView) {
    const words = (!aids.is_help_urgent && this.touchTip(aids)) || aids.help;
    return html`<p class="help ${aids.is_help_urgent ? "urgent" : ""}" aria-live="polite">
      ${words || nothing}
    </p>`;
  }

  /** A finger cannot hover for a tooltip. */
  private touchTip(aids: AidsView): string {
    if (!isTouchScreen() || aids.pad !== "notes" || aids.is_checking) return "";
    if (this.hand) return tr(`web_bomb.touch.${HANDS[this.hand].doubtful ? "doubt" : "put"}`);
    return aids.needs_table || aids.can_undo_note ? "" : tr("web_bomb.touch.begin");
  }
}

/** What the keys' list and the marks' legend are to a mouse. */
export function gestures() {
  return html`<section class="panel stack gestures" aria-live="off" tabindex="0">
    <h2>${tr("web_bomb.touch.title")}</h2>
    <p class="prose">${tr("web_bomb.touch.all")}</p>
  </section>`;
}
