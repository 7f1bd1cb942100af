import { type Reason, server } from "./server";

interface Upload {
  body: string | File;

  /** Each is sent as JSON. */
  parameters?: Record<string, unknown>;
  mostBytes: number;
}

/** A file goes as its bytes, so that the server can work out how it was saved. */
export async function upload<Answer>(
  path: string,
  { body, parameters = {}, mostBytes }: Upload,
): Promise<Answer | { reason: Reason }> {
  if (new Blob([body]).size > mostBytes) {
    return { reason: { type: "bad_list", problem: "too_large" } };
  }
  const query = new URLSearchParams(
    Object.entries(parameters).map(([name, value]) => [name, JSON.stringify(value)]),
  );
  try {
    const headers = { Authorization: `Bearer ${server.secret.value}` };
    return await (await fetch(`${path}?${query}`, { method: "POST", headers, body })).json();
  } catch {
    return { reason: { type: "unavailable" } };
  }
}
