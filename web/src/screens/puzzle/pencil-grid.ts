/** A puzzle's grid, on which the tool in hand decides whether a tap means a cell or an edge. */

import { customElement, property } from "lit/decorators.js";
import { Grid } from "../../parts/grid";

export type Tool = "answer" | "walls" | "you" | "pawn";

@customElement("fy-pencil-grid")
export class PencilGrid extends Grid {
  @property() tool: Tool = "walls";

  /** A mouse is exact enough to reach an edge whatever the tool, and a finger is not. */
  protected override targetOf(event: PointerEvent): number {
    if (this.tool === "walls") return this.nearest(this.pointOf(event), "edge");
    if (event.pointerType === "mouse") return super.targetOf(event);
    return this.nearest(this.pointOf(event), "cell");
  }
}
