import "./coach.css";
import type { ReactElement } from "react";
import { printRule } from "../../../tanks/language/print.ts";
import type { Strategy } from "../../../tanks/language/strategy.ts";
import { useLanguage } from "../../ui/strings.ts";

/** An opponent's rules, to be read. */
export function RuleList({ strategy }: { readonly strategy: Strategy }): ReactElement {
  const language = useLanguage();
  return (
    <ol className="rule-list plain-list">
      {[...strategy.rules.entries()].map(([index, rule]) => (
        <li key={index}>
          <span className="rule-number">{index + 1}</span>
          {printRule(rule, language)}
        </li>
      ))}
    </ol>
  );
}
