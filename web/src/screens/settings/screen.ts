/** The settings that are not about a bomb, and the backup. */

import { html } from "lit";
import { LANGUAGES } from "../../generated/keys";
import { ScreenElement } from "../../ui/component";
import { button, row, select, settingRow, topBar } from "../../ui/controls";
import { changePreferences, preferences } from "../../ui/preferences";
import { chooseFile, download, encodedFile } from "../../ui/sharing";
import { playSound } from "../../ui/sound";
import { tr } from "../../ui/texts";

export default class SettingsScreen extends ScreenElement<"settings"> {
  private async exportBackup(): Promise<void> {
    if (!(await this.send("export_backup")) || !this.view.exported) return;
    download(this.view.exported.name, this.view.exported.text, "application/json");
    await this.send("forget_export");
  }

  private async importBackup(): Promise<void> {
    const file = await chooseFile();
    const content = await encodedFile(file, this.view.backup_megabytes);
    if (content !== null) await this.send("import_backup", file.name, content);
  }

  override render() {
    const languages = select(Object.entries(LANGUAGES), preferences.language, (language) =>
      changePreferences({ language }),
    );
    return html`<div class="column">
      ${topBar(tr("window.menu.settings"), { subtitle: tr("window.settings.lead") })}
      ${row(tr("window.settings.language"), "", languages)}
      ${row(tr("window.settings.volume"), "", volumeSlider())} ${settingRow("mute")}
      ${settingRow("letters")} ${settingRow("reduced_flashing")}
      <section class="panel stack">
        <h2>${tr("backup.title")}</h2>
        <p>${tr("backup.in_browser")}</p>
        <div class="spread">
          ${button(tr("backup.export"), () => this.exportBackup())}
          ${button(tr("backup.import"), () => this.importBackup())}
        </div>
      </section>
    </div>`;
  }
}

function volumeSlider() {
  const change = (event: Event) => {
    changePreferences({ volume: (event.target as HTMLInputElement).valueAsNumber, mute: false });
    playSound("dug");
  };
  const volume = String(preferences.volume);
  return html`<input
    type="range"
    min="10"
    max="100"
    step="10"
    .value=${volume}
    @change=${change}
  />`;
}
