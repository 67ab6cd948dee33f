import { fromBase64url, toBase64url } from "@exodus/bytes/base64.js";
import { strToU8, unzlibSync, zlibSync } from "fflate";
import { InputError, START_OF_FILE } from "../../base/errors.ts";
import { readJson } from "../../base/json.ts";
import { describeSize, KIB, readText, type Source } from "../../base/text.ts";
import { type Field, parseField, printField } from "../../tanks/field/field.ts";
import { MAX_LEVEL } from "../../tanks/field/figures.ts";
import { asciiJson, nameIn, requireVersion, textIn } from "./carried.ts";

export const LINK_LIMITS = { characters: 64 * KIB, unpackedBytes: 512 * KIB } as const;
const VERSION = 1;

/** A strategy, and the duel that it is meant for. */
export interface SharedStrategy {
  readonly name: string;
  readonly source: string;
  readonly field: Field;
  /** A house tank's name. */
  readonly opponent: string;
  readonly level: number;
}

/** `page` is the address of `SHARED_PATH`. The strategy follows a `#`, so no server ever receives it. */
export function printLink(page: string, { name, source, field, opponent, level }: SharedStrategy): string {
  const json = asciiJson({ version: VERSION, name, source, field: printField(field), opponent, level });
  const link = `${page}#${toBase64url(zlibSync(strToU8(json), { level: 9 }))}`;
  if (link.length <= LINK_LIMITS.characters && json.length <= LINK_LIMITS.unpackedBytes) return link;
  throw new InputError("too-large", {
    en: `this strategy is too long for a link of ${describeSize(LINK_LIMITS.characters)}: export it as a file`,
    it: `questa strategia è troppo lunga per un link di ${describeSize(LINK_LIMITS.characters)}: esportala come file`,
  });
}

/** What follows a link's last `#`. A mail may have wrapped it. */
export function packedIn(link: Source): string {
  const text = readText(link, LINK_LIMITS.characters).replace(/%23/g, "#");
  return text.slice(text.lastIndexOf("#") + 1).replace(/[^\w-]/g, "");
}

/** Takes a link from any server or copy. */
export function parseLink(link: Source): SharedStrategy {
  const file = readJson(unpack(packedIn(link)), LINK_LIMITS.unpackedBytes);
  requireVersion(file, VERSION);
  const { name, source, field, opponent, level } = file.object([
    "version",
    "name",
    "source",
    "field",
    "opponent",
    "level",
  ]);
  return {
    name: nameIn(name),
    source: textIn(source),
    field: field.embedded(parseField),
    opponent: nameIn(opponent),
    level: level.whole(1, MAX_LEVEL),
  };
}

function unpack(packed: string): Uint8Array {
  try {
    const zipped = fromBase64url(packed);
    // The longest link cannot grow past 50 MB.
    const bytes = unzlibSync(zipped);
    // fflate writes zlib's checksum but does not verify it, so the bytes are packed again to get theirs.
    if (checksumOf(zlibSync(bytes, { level: 0 })) === checksumOf(zipped)) return bytes;
  } catch {
    // Refused below, like a wrong checksum.
  }
  const cause = {
    en: "this link is cut short or damaged: copy all of it again",
    it: "questo link è troncato o danneggiato: copialo di nuovo per intero",
  };
  throw new InputError("damaged-link", cause, START_OF_FILE);
}

const checksumOf = (zipped: Uint8Array): string => zipped.subarray(-4).join();
