import { encode } from "uqr";
import text from "#text/common";

export function QrCode({ url }: { url: string }) {
  const { size, data } = encode(url, { border: 3 });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg class="qr" role="img" aria-label={text.qrCode} viewBox={`0 0 ${size} ${size}`}>
      <path d={squares.join("")} />
    </svg>
  );
}
