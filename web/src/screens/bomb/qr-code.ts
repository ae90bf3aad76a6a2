import { html } from "lit";
import { encode } from "uqr";

/** The blank border that a QR code needs, in its own squares. */
const QUIET_ZONE = 4;

export function qrCode(text: string, description: string) {
  const { size, data } = encode(text, { ecc: "M", border: QUIET_ZONE });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return html`<svg
    class="qr-code"
    viewBox="0 0 ${size} ${size}"
    role="img"
    aria-label=${description}
  >
    <path d=${squares.join("")} shape-rendering="crispEdges" />
  </svg>`;
}
