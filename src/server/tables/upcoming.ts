// Latecomers take seats for the next game, and leave them, by the waiting room's rules.
import { type Company, type NewSeat, withoutSeat, withSeats } from "./company.ts";

export const isUpcoming = ({ upcoming = [] }: Company, seatId: number): boolean =>
  upcoming.some(({ id }) => id === seatId);

export function withUpcoming(company: Company, device: number, players: readonly (string | NewSeat)[]): Company {
  return apart(withSeats(withAllSeated(company), device, players), company.seats.length);
}

export function withoutUpcoming(company: Company, device: number, seatId: number): Company {
  return apart(withoutSeat(withAllSeated(company), device, seatId), company.seats.length);
}

export function withAllSeated({ upcoming = [], ...company }: Company): Company {
  return { ...company, seats: [...company.seats, ...upcoming] };
}

function apart(company: Company, playing: number): Company {
  return { ...company, seats: company.seats.slice(0, playing), upcoming: company.seats.slice(playing) };
}
