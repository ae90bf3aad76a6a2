/** The bases of the page's elements. */

import { LitElement } from "lit";
import { property } from "lit/decorators.js";
import type { Screens } from "../generated/bridge";
import { preferenceEvents } from "./preferences";

/** It draws into the page itself, so styles and ARIA references reach it, and follows settings. */
export class Component extends LitElement {
  private connection = new AbortController();

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.connection = new AbortController();
    this.listen(preferenceEvents, "change", () => this.requestUpdate());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.connection.abort();
  }

  /** Listen for as long as this element is in the page. Call it from `connectedCallback`. */
  protected listen<E extends Event>(target: EventTarget, type: string, act: (event: E) => void) {
    target.addEventListener(type, act as EventListener, { signal: this.connection.signal });
  }
}

export type ScreenKind = keyof Screens;
type Actions<K extends ScreenKind> = Screens[K]["actions"];
export type Sender = (action: string, values: unknown[]) => Promise<boolean>;
/** Calls an action of a screen's Python half. */
export type Send<K extends ScreenKind> = <A extends keyof Actions<K> & string>(
  action: A,
  ...values: Extract<Actions<K>[A], unknown[]>
) => Promise<boolean>;

/** One screen. It draws the view of its namesake in `bridge/screens`, and calls its actions. */
export class ScreenElement<K extends ScreenKind, V = Screens[K]["view"]> extends Component {
  @property({ attribute: false }) view!: V;
  sender!: Sender;

  /** Whether a game is on, during which the page fetches and offers nothing unasked. */
  get isGame(): boolean {
    return false;
  }

  /** Resolves once the new view is set: to false if the request failed, or the screen has gone. */
  protected readonly send: Send<K> = (action, ...values) => this.sender(action, values);
}
