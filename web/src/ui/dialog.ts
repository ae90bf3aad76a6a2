/** A box over the screen, which holds the focus until it closes. */

import { type TemplateResult, html } from "lit";
import { ref } from "lit/directives/ref.js";
import { button } from "./controls";

function openOnceInPage(element?: Element): void {
  queueMicrotask(() => {
    if (!(element instanceof HTMLDialogElement) || !element.isConnected || element.open) return;
    const opener = document.activeElement;
    element.showModal();
    // A dialog that is taken out of the page does not hand the focus back by itself.
    new MutationObserver((_, observer) => {
      if (element.isConnected) return;
      observer.disconnect();
      if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
    }).observe(element.parentNode!, { childList: true });
  });
}

/** It is open for as long as it is rendered. Escape, or a tap beside it, calls `dismiss`. */
export function dialog(title: string, content: unknown, dismiss: () => unknown): TemplateResult {
  const dismissIfOutside = (event: Event) => event.target === event.currentTarget && dismiss();
  return html`<dialog
    ${ref(openOnceInPage)}
    aria-label=${title}
    @close=${dismiss}
    @click=${dismissIfOutside}
  >
    <div class="panel stack">
      <h2>${title}</h2>
      ${content}
    </div>
  </dialog>`;
}

export interface Question {
  title: string;
  detail: string;
  no: string;
  yes: string;
}

/** Ask before something is lost. Either answer closes it, and the safe one is offered first. */
export function confirmation(question: Question, act: () => unknown, close: () => unknown) {
  const accept = () => {
    close();
    act();
  };
  const content = html`<p>${question.detail}</p>
    <div class="spread">
      ${button(question.no, close, { primary: true })} ${button(question.yes, accept)}
    </div>`;
  return dialog(question.title, content, close);
}
