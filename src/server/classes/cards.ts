import type { LoginCard } from "../../api/classes.ts";
import { tidyCode } from "../../api/codes.ts";
import { CARD_LENGTH, CARD_SESSION_HOURS, HOUR } from "../../api/limits.ts";
import { randomCode } from "../codes.ts";
import { ARENA } from "../database/database.ts";
import type { Queries } from "../database/schema.ts";
import { countAttempt, requireRoom, type Throttle } from "../database/throttles.ts";
import { markPresent } from "../players/presence.ts";
import { startSession } from "../players/sessions.ts";
import { Refusal } from "../refusal.ts";
import { digestOf } from "../secrets.ts";
import type { Services } from "../services.ts";
import type { PupilRow } from "./access.ts";

export function newCard(): { code: string; hash: string } {
  const signs = randomCode(CARD_LENGTH);
  return { code: `${signs.slice(0, CARD_LENGTH / 2)}-${signs.slice(CARD_LENGTH / 2)}`, hash: digestOf(signs) };
}

export async function reissueCard(db: Queries, pupil: PupilRow): Promise<LoginCard> {
  const { code, hash } = newCard();
  const cardNumber = pupil.card_number + 1;
  await db
    .updateTable("pupils")
    .set({ card_hash: hash, card_number: cardNumber })
    .where("player_id", "=", pupil.id)
    .execute();
  return { pupilId: pupil.id, realName: pupil.real_name, tankName: pupil.tank_name, code, cardNumber };
}

const COUNTED_SIGNS = 3;

/**
 * A classroom shares one address, so wrong codes are counted by address and by their first characters together. That leaves any
 * one card ten guesses in five minutes, while a pupil who keeps mistyping holds up no other card.
 */
function wrongCodesLike(signs: string, address: string): Throttle {
  return { key: `card:${digestOf(`${address} ${signs.slice(0, COUNTED_SIGNS)}`)}`, most: 10 };
}

/** Returns a session's token. */
export async function signInByCard({ database, now }: Services, typed: string, address: string): Promise<string> {
  const signs = tidyCode(typed);
  const throttle = wrongCodesLike(signs, address);
  const token = await database.write(ARENA, async (db, announce) => {
    await requireRoom(db, throttle, now());
    const pupil = await db
      .selectFrom("pupils")
      .innerJoin("players", "players.id", "pupils.player_id")
      .innerJoin("classes", "classes.id", "players.class_id")
      .select(["players.id", "class_id", "archived_at"])
      .where("card_hash", "=", digestOf(signs))
      .executeTakeFirst();
    if (!pupil) return countAttempt(db, throttle, now());
    if (pupil.archived_at !== null) {
      throw new Refusal(403, "class-archived", {
        en: "your class has been archived, so its cards do not work: ask your teacher",
        it: "la tua classe è stata archiviata, quindi le sue tessere non funzionano: chiedi all'insegnante",
      });
    }
    await markPresent(db, announce, pupil, now());
    return startSession(db, pupil.id, now(), CARD_SESSION_HOURS * HOUR);
  });
  // Refused only now, since throwing inside the transaction would undo the count.
  if (token) return token;
  const text = {
    en: "no card has this code. Check it letter by letter, or ask your teacher for a new card",
    it: "nessuna tessera ha questo codice. Controllalo lettera per lettera, o chiedi una nuova tessera all'insegnante",
  };
  throw new Refusal(401, "wrong-card", text, { key: "code" });
}
