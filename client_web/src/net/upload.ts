import type { Reason } from "./server";

interface Upload {
  body: string | File;
  /** The sender's secret, or a key that the route asks for. */
  secret: string;
  /** Each is sent as JSON. */
  parameters?: Record<string, unknown>;
  mostBytes: number;
}

/** A file goes as its bytes, so that the server can work out how it was saved. */
export async function upload<Answer>(
  path: string,
  { body, secret, parameters = {}, mostBytes }: Upload,
): Promise<Answer | { reason: Reason }> {
  if (new Blob([body]).size > mostBytes) {
    return { reason: { type: "bad_list", problem: "too_large" } };
  }
  const query = new URLSearchParams(
    Object.entries(parameters).map(([name, value]) => [name, JSON.stringify(value)]),
  );
  try {
    const headers = { Authorization: `Bearer ${secret}` };
    return await (await fetch(`${path}?${query}`, { method: "POST", headers, body })).json();
  } catch {
    return { reason: { type: "unavailable" } };
  }
}
