// Requests to `plyboard serve`.

/** Post JSON or a file, and resolve to the reply. A refusal rejects with the server's words. */
export async function api(route, body = {}) {
  const isFile = body instanceof Blob;
  const response = await fetch(`api/${route}`, {
    method: "POST",
    headers: { "Content-Type": isFile ? "application/octet-stream" : "application/json" },
    body: isFile ? body : JSON.stringify(body),
  });
  const reply = await response.json();
  if (!response.ok) throw new Error(reply.error.message);
  return reply;
}
