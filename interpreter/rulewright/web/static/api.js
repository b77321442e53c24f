// Talks to the server. It holds the whole game, so this page has nothing to lose.

export async function call(name, body, signal) {
  const sent = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
    signal,
  };
  try {
    return await (await fetch(`api/${name}`, sent)).json();
  } catch {
    return { error: "the table cannot be reached: is `rulewright serve` still running?" };
  }
}
