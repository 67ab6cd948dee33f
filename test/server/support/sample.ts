import { type Client, PASSWORD } from "./client.ts";
import { enter, settled, startSeason } from "./league.ts";
import { CORRIDOR, IDLER, type Site, WINNER } from "./site.ts";

/** Puts some of everything on a site. Returns the routes that show it all to Ada. */
export async function fillSite({ stranger, makeAdmin }: Site): Promise<string[]> {
  const admin = await makeAdmin();
  await admin.ok("POST /fields", { source: CORRIDOR, status: "draft" });
  await admin.ok("POST /boards", { source: '{ "name": "Città", "squares": 20 }' });
  const [ada, bo, cy] = [await stranger.signUp("Ada"), await stranger.signUp("Niccolò"), await stranger.signUp("Cy")];
  const id = await ada.use(IDLER);
  await ada.ok(`PATCH /strategies/${id}`, {
    revision: 1,
    source: `# è "mia"\r\nif chance 30% then turn left\n${WINNER}`,
    draft: "if enemy",
  });
  await ada.ok("PUT /me/files/field-1", { source: CORRIDOR, replaces: "" });
  const battles = [
    await cy.ok("POST /battles", { opponent: "Ada" }),
    await ada.ok("POST /battles"),
    await bo.ok("POST /battles", { opponent: "Ada" }),
  ];
  await cy.ok("DELETE /me", { password: PASSWORD });
  const lobby = await ada.ok("POST /lobbies", { houseTanks: ["sapper"], equalLevel: 3 });
  await bo.ok(`PUT /lobbies/${lobby.code}/me`, { ready: true });
  battles.push((await ada.ok(`POST /lobbies/${lobby.code}/start`)).battle);
  const table = await stranger.ok("POST /tables", { level: "strength-gold", players: ["Ada", "Niccolò"] });
  for (const after of [0, 1, 2]) await stranger.bearing(table.token).ok(`POST /tables/${table.code}/throws`, { after });
  await startSeason(admin);
  await enter(ada, WINNER);
  await admin.ok("POST /league/seasons", { level: 2, fields: (await settled(ada)).season.fields });
  await enter(bo, IDLER);
  await settled(ada);
  await admin.ok("PATCH /admin/settings", { signUpOpen: false });
  return [
    ...["/league", "/league/seasons/2", "/league/me", `/league/entries/${(await ada.ok("GET /league/me")).entry.id}`],
    ...["/me", "/me/away", "/strategies", `/strategies/${id}`, `/strategies/${id}/versions`, "/fields", "/boards"],
    ...[
      "/me/files",
      "/tanks",
      "/tanks/Ada/battles",
      "/tanks/Ada/levels",
      `/tables/${table.code}`,
      `/lobbies/${lobby.code}`,
    ],
    ...battles.map((battle) => `/battles/${battle.id}`),
  ];
}

export async function signInAda(stranger: Client): Promise<Client> {
  return stranger.bearing((await stranger.ok("POST /sessions", { name: "Ada", password: PASSWORD })).token);
}

/** The answers by path, without the server's clock. */
export async function answersTo(client: Client, paths: readonly string[]): Promise<Record<string, object>> {
  const answers: Record<string, object> = {};
  for (const path of paths) {
    // The samples are from when the ladder also listed tanks that had never fought.
    const { now, ...answer } = await client.ok(`GET ${path === "/tanks" ? "/tanks?all=true" : path}`);
    answers[path] = answer;
  }
  return answers;
}
