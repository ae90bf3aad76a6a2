/** Shapes that fit a unit square round the origin, as `drawing/symbols.py` makes them. */

import { type Shape, icon } from "../ui/picture";

export function symbol(shapes: Shape[]) {
  return icon({ _type: "Picture", shapes, left: -0.5, top: -0.5, width: 1, height: 1 });
}
