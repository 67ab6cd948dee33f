import { type ReactElement, useState } from "react";
import { kindOf, withDefaults } from "../../../goose/board.ts";
import { boardTitle } from "../../../goose/board-titles.ts";
import { BOARD_NAMES, builtInBoard, generateBoard } from "../../../goose/index.ts";
import { Button } from "../../ui/button.tsx";
import { Select } from "../../ui/inputs.tsx";
import { ifNumbersFit, NumberInput } from "../../ui/number-input.tsx";
import { useLanguage } from "../../ui/strings.ts";
import { kindOfDraft } from "../local/designs.ts";
import { luck } from "../local/luck.ts";
import { useDesignerStrings } from "./strings.ts";
import type { DraftEditor } from "./use-draft.ts";

const MOST_SEED = 999_999_999;
/** Short enough to remember. */
const DRAWN_SEEDS = 10_000;
const EMPTY = "empty";

/** Ways to replace the whole draft. Each can be undone. */
export function FreshStart({ editor }: { readonly editor: DraftEditor }): ReactElement {
  const t = useDesignerStrings();
  const language = useLanguage();
  const { board, edit } = editor;
  const kind = kindOfDraft(board);
  const { name, squares } = board;
  const [seed, setSeed] = useState(1);
  const generate = (chosen: number): void => {
    setSeed(chosen);
    edit({ ...generateBoard({ kind, squares, seed: chosen }), name });
  };
  const models = BOARD_NAMES.filter((key) => kindOf(builtInBoard(key)) === kind);
  return (
    <section className="card stack">
      <h2>{t("freshStart")}</h2>
      <div className="row goose-seed">
        <NumberInput label={t("seed")} value={seed} least={0} most={MOST_SEED} onChange={setSeed} />
        <Button onClick={ifNumbersFit(() => generate(seed))}>{t("generate")}</Button>
        <Button icon="shuffle" label={t("surprise")} onClick={() => generate(luck.below(DRAWN_SEEDS))} />
      </div>
      <Select
        label={t("copyOf")}
        value=""
        choices={[
          { value: "", label: t("choose") },
          { value: EMPTY, label: t("emptyTrack") },
          ...models.map((key) => ({ value: key, label: boardTitle(builtInBoard(key), language) })),
        ]}
        onChange={(key) =>
          key && edit(withDefaults({ ...(key === EMPTY ? { squares } : builtInBoard(key)), name }, kind))
        }
      />
    </section>
  );
}
