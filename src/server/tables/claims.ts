import { FOUNDER } from "../../api/limits.ts";
import { hostOnly, Refusal } from "../refusal.ts";
import { type Company, isSeated, requireSeat, withNews, withoutNews } from "./company.ts";

/** A seat has one claim at a time, the latest, so that nobody must choose between two that look alike. */
export function withClaim(company: Company, device: number, seatId: number): Company {
  const seat = requireSeat(company, seatId);
  const earlier = company.claims.find((claim) => claim.seat === seatId);
  if (seat.device === device || earlier?.device === device) return company;
  const id = company.lastId + 1;
  const claims = [...company.claims.filter((claim) => claim !== earlier), { id, seat: seatId, device }];
  const claimed = { ...withoutNews(company, device), claims, lastId: id };
  return earlier ? withNews(claimed, earlier.device, seat, "declined") : claimed;
}

/**
 * The host or the seat's holder answers, or anybody seated while the founder is away. Whoever asked can only withdraw.
 * A claim that is no longer open has been answered already.
 */
export function withAnswer(company: Company, device: number, claimId: number, granted: boolean): Company {
  const claim = company.claims.find(({ id }) => id === claimId);
  if (!claim) return company;
  const seat = requireSeat(company, claim.seat);
  const closed = { ...company, claims: company.claims.filter((each) => each !== claim) };
  if (device === claim.device) {
    if (!granted) return closed;
    throw new Refusal(403, "own-claim", {
      en: "somebody else at the table must let you in",
      it: "deve farti entrare qualcun altro al tavolo",
    });
  }
  const standsIn = company.host !== FOUNDER && (device === company.host || isSeated(company, device));
  if (device !== FOUNDER && device !== seat.device && !standsIn) throw hostOnly();
  if (!granted) return withNews(closed, claim.device, seat, "declined");
  const seats = company.seats.map((each) =>
    each === seat ? { ...seat, device: claim.device, computer: false } : each,
  );
  const isExpected = device === seat.device || (seat.computer && seat.device === FOUNDER);
  return isExpected ? { ...closed, seats } : withNews({ ...closed, seats }, seat.device, seat, "moved");
}
