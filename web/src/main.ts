import "@fontsource/pt-sans/400.css";
import "@fontsource/pt-sans/700.css";
import "@fontsource/pt-mono/400.css";
import "./generated/theme.css";
import "./ui/page.css";
import "./ui/controls.css";
import "./shell/app.css";
import { App } from "./shell/app";
import { preferences } from "./ui/preferences";
import { playSound } from "./ui/sound";
import { type Language, loadTexts } from "./ui/texts";

await loadTexts(preferences.language as Language);
document.body.prepend(new App());
document.addEventListener("click", (event) => {
  if (event.target instanceof Element && event.target.closest(".button")) playSound("click");
});
