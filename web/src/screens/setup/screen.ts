/** A new bomb's options. */

import { html } from "lit";
import { warningSign } from "../../generated/icons";
import { optionRow } from "../../parts/option-row";
import { ScreenElement } from "../../ui/component";
import { button, link, topBar } from "../../ui/controls";
import { icon } from "../../ui/picture";
import { tr } from "../../ui/texts";
import "./setup.css";

export default class SetupScreen extends ScreenElement<"setup"> {
  override render() {
    const { title, lead, options, warning } = this.view;
    return html`<div class="setup column">
      ${topBar(title)}
      <p class="muted">${lead}</p>
      ${options.map((each) => optionRow(each, (place) => this.send("choose", each.name, place)))}
      <p class="notice">${icon(warningSign)}<span>${warning}</span></p>
      <div class="foot spread">
        ${link(tr("window.menu.manual"), "#manual")}
        ${button(tr("window.start"), () => this.send("start"), { primary: true })}
      </div>
    </div>`;
  }
}
