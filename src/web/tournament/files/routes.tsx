import { type ReactElement, useEffect } from "react";
import { Navigate, Route, Routes } from "react-router";
import { MIN_ENTRANTS } from "../../../api/tournament-limits.ts";
import { FILE_TOURNAMENT_PATH } from "../../../shared/work/paths.ts";
import { FILE_TOURNAMENT_KEY as KEY } from "../../online/reopening.ts";
import { VersionedStorage } from "../../online/session/versioned-storage.ts";
import { useFieldChoices } from "../../tanks/field-picker.tsx";
import { useRemembered } from "../../ui/memory.ts";
import { NotFound } from "../../ui/not-found.tsx";
import { USUAL_SETTINGS } from "../form.tsx";
import { FileLeague } from "./file-league.ts";
import { ResultsPages } from "./results-pages.tsx";
import { type Setup, SetupPage } from "./setup-page.tsx";

// For the tab alone, so a reload keeps the tanks, and a shared computer keeps no pupil's name.
const storage = new VersionedStorage(() => sessionStorage);
const NO_SETUP: Setup = { tanks: [], problems: [], settings: USUAL_SETTINGS };

/** A tournament among files, which needs no server and no accounts. */
export default function FileTournamentRoutes(): ReactElement {
  const [setup, setSetup] = useRemembered<Setup>(KEY, (kept) => kept ?? storage.read<Setup>(KEY) ?? NO_SETUP);
  useEffect(() => {
    // A reload must not bring back an earlier list in place of one that did not fit.
    if (!storage.write(KEY, setup)) storage.remove(KEY);
  }, [setup]);
  const results =
    setup.tanks.length < MIN_ENTRANTS ? <Navigate to={FILE_TOURNAMENT_PATH} replace /> : <Results setup={setup} />;
  return (
    <Routes>
      <Route index element={<SetupPage setup={setup} onChange={setSetup} />} />
      <Route path="results/*" element={results} />
      <Route path="*" element={<NotFound />} />
    </Routes>
  );
}

const leagues = new WeakMap<Setup, FileLeague>();

function Results({ setup }: { readonly setup: Setup }): ReactElement {
  const { tanks, problems, settings } = setup;
  const choices = useFieldChoices(2);
  const fields = settings.fields.flatMap((chosen) => choices.find(({ id }) => id === chosen)?.field ?? []);
  const league = leagues.get(setup) ?? new FileLeague(tanks, fields, settings.level);
  leagues.set(setup, league);
  return <ResultsPages league={league} name={settings.name} problems={problems} />;
}
