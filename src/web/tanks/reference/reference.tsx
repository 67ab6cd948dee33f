import "./reference.css";
import type { ReactElement, ReactNode } from "react";
import { figuresAt } from "../../../tanks/field/figures.ts";
import { VERB_NAMES, VERBS } from "../../../tanks/language/actions.ts";
import { hasSlot, type Word } from "../../../tanks/language/word.ts";
import { usePageTitle } from "../../ui/page-hooks.ts";
import { Prose } from "../../ui/prose.tsx";
import { useLanguage } from "../../ui/strings.ts";
import { ActionDiagram, TestDiagram } from "../editor/diagrams.tsx";
import { TEST_OFFERS, wordOf } from "../editor/offers.ts";
import { useTankStrings } from "../strings.ts";
import { useReferenceStrings } from "./strings.ts";

interface PicturedWord {
  readonly word: Word;
  readonly diagram: ReactNode;
}

const testsOfKind = (kind: "sensor" | "comparison"): PicturedWord[] =>
  TEST_OFFERS.filter(
    (test) => test.kind === kind && TEST_OFFERS.find((first) => wordOf(first) === wordOf(test)) === test,
  ).map((test) => ({ word: wordOf(test), diagram: <TestDiagram test={test} /> }));

const ACTIONS = VERB_NAMES.map((verb): PicturedWord => {
  const direction = hasSlot(VERBS[verb], "DIR") ? "right" : undefined;
  return { word: VERBS[verb], diagram: <ActionDiagram action={{ verb, direction }} /> };
});

const FIGURES = ["life", "damage", "range", "stride"] as const;
const SAMPLE_LEVELS = [1, 2, 5, 9, 13, 17];

/** A page of its own, to link to and to print. */
export default function ReferencePage(): ReactElement {
  const title = useTankStrings()("reference");
  usePageTitle(title);
  return (
    <div className="page stack">
      <h1>{title}</h1>
      <Reference />
    </div>
  );
}

/** The rules in brief, and every word of the language, straight from the vocabulary. */
export function Reference(): ReactElement {
  const t = useReferenceStrings();
  const levelHeading = useTankStrings()("level");
  const paragraphs = (...keys: Parameters<typeof t>[0][]): ReactElement[] =>
    keys.map((key) => (
      <p key={key}>
        <Prose text={t(key)} />
      </p>
    ));
  return (
    <div className="stack reference">
      <div className="reference-intro">
        <section className="stack">
          <h2>{t("battleTitle")}</h2>
          {paragraphs("battleText", "winText")}
        </section>
        <section className="stack">
          <h2>{t("rulesTitle")}</h2>
          {paragraphs("rulesText", "directionsText")}
        </section>
        <section className="stack">
          <h2>{t("tideTitle")}</h2>
          {paragraphs("tideText")}
        </section>
        <section className="stack">
          <h2>{t("modesTitle")}</h2>
          {paragraphs("modesText")}
        </section>
      </div>
      <h2>{t("conditions")}</h2>
      <Words words={testsOfKind("sensor")} />
      <h2>{t("quantities")}</h2>
      {paragraphs("quantitiesText")}
      <Words words={testsOfKind("comparison")} />
      <h2>{t("actions")}</h2>
      <Words words={ACTIONS} />
      <h2>{t("levels")}</h2>
      <div className="card reference-levels">
        <table className="data figures">
          <thead>
            <tr>
              {[levelHeading, ...FIGURES.map((figure) => t(figure))].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {SAMPLE_LEVELS.map((level) => (
              <tr key={level}>
                <th scope="row">{level}</th>
                {FIGURES.map((figure) => (
                  <td key={figure}>{figuresAt(level)[figure]}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}

function Words({ words }: { readonly words: readonly PicturedWord[] }): ReactElement {
  const t = useReferenceStrings();
  const language = useLanguage();
  const slots: Record<string, string> = {
    DIR: t("slotDirection"),
    HEADING: t("slotHeading"),
    WITHIN: t("slotWithin"),
    PERCENT: "N%",
    NAME: t("slotName"),
  };
  return (
    <ul className="reference-entries plain-list">
      {words.map(({ word, diagram }) => (
        <li key={word.spelling.en} className="card">
          {diagram}
          <div>
            <code>{word.spelling[language].replace(/[A-Z]+/g, (slot) => slots[slot] ?? slot)}</code>
            <p className="small soft">
              <Prose text={word.help[language]} />
            </p>
          </div>
        </li>
      ))}
    </ul>
  );
}
