/** How the parts' subjects and students are matched. */
import { withoutRename, withRenamed, withShared } from "../../state/exam.js";
import { Entry } from "../common/controls.jsx";
import { useText } from "../common/hooks.js";

const MOST_RENAMED = 60;

/** @param {{ session: import("../../state/session.js").Session }} props */
export function Matching({ session: { parts, exam, outcome, changeExam } }) {
  const t = useText();
  const { rename = {}, idScope } = exam.shared.options;
  if (parts.length < 2 && !idScope && !Object.keys(rename).length) return null;
  const subjects = outcome?.summary?.subjects.map(({ name }) => name) ?? [];
  const ownNames = parts.flatMap(({ label, layout }) => [label, ...(layout?.subjects.map(({ name }) => name) ?? [])]);
  return (
    <>
      {subjects.length > 0 && <p class="hint">{t.renameHint}</p>}
      <div class="filters renaming">
        {subjects.slice(0, MOST_RENAMED).map((name) => (
          <Entry
            bare
            key={name}
            name={`rename-${name}`}
            label={t.rename(name)}
            value={name}
            onChange={(typed) =>
              typed && typed !== name && changeExam(withRenamed(name, typed, subjects.includes(typed)))
            }
          />
        ))}
      </div>
      {Object.entries(rename)
        .filter(([own]) => parts.length < 2 || ownNames.includes(own))
        .map(([own, name]) => (
          <p class="renamed" key={own}>
            {own} → {name}{" "}
            <button
              type="button"
              class="quiet"
              onClick={() => changeExam(withoutRename(own, parts.length > 1 && ownNames.includes(name)))}
            >
              {t.undo}
            </button>
          </p>
        ))}
      <label class="switch">
        <input
          type="checkbox"
          id="ids-restart"
          checked={idScope === "group"}
          onChange={({ currentTarget }) =>
            changeExam(withShared({ idScope: currentTarget.checked ? "group" : undefined }))
          }
        />
        {t.settings.idScope}
      </label>
    </>
  );
}
