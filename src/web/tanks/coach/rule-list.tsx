import "./coach.css";
import type { ReactElement } from "react";
import { parseStrategy } from "../../../tanks/language/parse.ts";
import { printRule } from "../../../tanks/language/print.ts";
import { useLanguage } from "../../ui/strings.ts";

/** A nemesis's rules, to be read. */
export function RuleList({ source }: { readonly source: string }): ReactElement {
  const language = useLanguage();
  return (
    <ol className="rule-list plain-list">
      {[...parseStrategy(source).rules.entries()].map(([index, rule]) => (
        <li key={index}>
          <span className="rule-number">{index + 1}</span>
          {printRule(rule, language)}
        </li>
      ))}
    </ol>
  );
}
