import { z } from "zod";

export const Id = z.int().min(1);
export const Count = z.int().min(0);
export const Time = z.iso.datetime({ offset: true }).describe("ISO 8601");

/** A whole number in a path or a query. */
export const numberInUrl = (least: number, most: number): z.ZodCoercedNumber<number> =>
  z.coerce.number<number>().int().min(least).max(most);

export const IdInUrl = numberInUrl(1, Number.MAX_SAFE_INTEGER);
export const ById = z.object({ id: IdInUrl });
export const ByCode = z.object({ code: z.string().max(20).describe("In any letter case") });

export const PageQuery = z.strictObject({
  search: z.string().max(100).optional().describe("Part of a name, in any letter case"),
  offset: numberInUrl(0, 1_000_000_000).default(0),
  limit: numberInUrl(1, 100).default(25),
});
export type PageQuery = z.input<typeof PageQuery>;

/** Every error's body (RFC 9457). docs/api.md lists the codes. */
export const Problem = z.object({
  type: z.string(),
  title: z.string(),
  status: z.int(),
  code: z.string().describe("A stable name for the cause"),
  detail: z.string().describe("The cause in the Accept-Language, fit to show to a user"),
  key: z.string().optional().describe("The key of the request that is at fault, such as `name`"),
  line: z.int().optional().describe("For a fault in a source text, from 1"),
  column: z.int().optional(),
});
export type Problem = z.infer<typeof Problem>;
