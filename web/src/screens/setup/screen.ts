/** A new bomb's options. */

import { html } from "lit";
import { optionRow } from "../../parts/option-row";
import { ScreenElement } from "../../ui/component";
import { button, link, topBar, warning } from "../../ui/controls";
import { tr } from "../../ui/texts";
import "./setup.css";

export default class SetupScreen extends ScreenElement<"setup"> {
  override render() {
    const { title, lead, options } = this.view;
    return html`<div class="setup column">
      ${topBar(title)}
      <p class="muted">${lead}</p>
      ${options.map((each) => optionRow(each, (place) => this.send("choose", each.name, place)))}
      ${warning(this.view.warning)}
      <div class="foot spread">
        ${link(tr("window.menu.manual"), "#manual")}
        ${button(tr("window.start"), () => this.send("start"), { primary: true })}
      </div>
    </div>`;
  }
}
