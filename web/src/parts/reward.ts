/** What a designer has hidden behind a bomb or a puzzle. */

import { html, nothing } from "lit";
import { tr } from "../ui/texts";
import "./reward.css";

export function rewardCard(reward: string) {
  if (!reward) return nothing;
  return html`<section class="paper reward">
    <h2>${tr("game.reward")}</h2>
    <p>${reward}</p>
  </section>`;
}
