import "@fontsource/pt-sans/400.css";
import "@fontsource/pt-sans/700.css";
import "@fontsource/pt-mono/400.css";
import "./generated/theme.css";
import "./ui/page.css";
import "./ui/controls.css";
import "./shell/app.css";
import "./shell/fallback.css";
import { keepOffline } from "./offline/offline";
import { App } from "./shell/app";
import { isBrowserRecentEnough } from "./shell/support";
import { preferences } from "./ui/preferences";
import { playSound } from "./ui/sound";
import { type Language, loadTexts } from "./ui/texts";

const fallback = document.getElementById("fallback")!;
if (isBrowserRecentEnough()) {
  const app = new App(); // First, since it starts the worker.
  await loadTexts(preferences.language as Language);
  fallback.replaceWith(app);
  void keepOffline(app);
  document.addEventListener("click", (event) => {
    if (event.target instanceof Element && event.target.closest(".button")) playSound("click");
  });
} else {
  fallback.className = "is-too-old";
}
