export default function TournamentRoutes(): null {
  return null;
}
