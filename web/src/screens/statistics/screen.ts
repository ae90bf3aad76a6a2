/** Streaks, results against each opponent, and a chart of turns against par. */

import { html } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import type { Bar, Chart, OpponentRow } from "../../generated/bridge";
import { ScreenElement } from "../../ui/component";
import { figureList, link, topBar } from "../../ui/controls";
import { tr } from "../../ui/texts";
import "./statistics.css";

export default class StatisticsScreen extends ScreenElement<"statistics"> {
  protected override firstUpdated(): void {
    void this.send("draw_chart");
  }

  override render() {
    const { figures, opponents, chart } = this.view;
    return html`<div class="column statistics">
      ${topBar(tr("window.menu.statistics"), { subtitle: tr("coach.stats.lead") })}
      ${figureList(figures)} ${link(tr("score.history"), "#history", { primary: true })}
      <section class="panel stack">
        <h2>${tr("coach.stats.chart")}</h2>
        ${
          chart?.bars.length
            ? plot(chart)
            : html`<p class="muted">${tr(chart ? "coach.stats.empty" : "coach.thinking")}</p>`
        }
      </section>
      <section class="panel stack">
        <h2>${tr("coach.stats.opponents")}</h2>
        ${opponents.map(opponent)}
      </section>
    </div>`;
  }
}

function plot({ bars, marks }: Chart) {
  const top = marks.at(-1)!;
  const height = (turns: number) => `${(100 * turns) / top}%`;
  const mark = (turns: number) =>
    html`<small class="mark" aria-hidden="true" style=${styleMap({ bottom: height(turns) })}>
      ${turns}
    </small>`;
  const bar = ({ turns, par, hinted }: Bar) =>
    html`<span class="slot" role="img" aria-label=${tr("web.chart_bar", { turns, par })}>
      <i class=${hinted ? "hinted" : "unaided"} style=${styleMap({ height: height(turns) })}></i>
      <i class="par" style=${styleMap({ bottom: height(par) })}></i>
    </span>`;
  const key = (name: "unaided" | "hinted" | "par") =>
    html`<small><i class=${name}></i>${tr(`coach.stats.${name}`)}</small>`;
  return html`<div class="plot">${marks.map(mark)}${bars.map(bar)}</div>
    <p class="key">${key("unaided")}${key("hinted")}${key("par")}</p>`;
}

function opponent({ name, won, played }: OpponentRow) {
  return html`<p class="opponent">
    <span>${name}</span><span>${won} / ${played}</span>
    <span class="track"
      ><i style=${styleMap({ width: `${(100 * won) / (played || 1)}%` })}></i
    ></span>
  </p>`;
}
