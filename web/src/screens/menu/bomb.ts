/** The bomb that decorates the menu on a wide screen. */

import { html } from "lit";
import drawn from "../../generated/menu-bomb.json";
import { type Bomb, betweenCharges, casing } from "../../parts/casing";
import { tr } from "../../ui/texts";

const bomb = drawn as unknown as Bomb;

export function menuBomb() {
  const motto = { headline: tr("window.menu.motto"), detail: tr("window.menu.motto_detail") };
  Object.assign(bomb.keypad.reading, motto);
  bomb.instruments.caption = "";
  const keys = html`<fy-keypad .view=${bomb.keypad} locked></fy-keypad>`;
  return html`<div class="ornament" inert aria-hidden="true">
    ${betweenCharges(casing(bomb, { keys }), 1)}
  </div>`;
}
