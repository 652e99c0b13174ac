/** Makes a judge input to test a program with. Its right output then shows as any other's does. */
import { useState } from "preact/hooks";
import { asNumber, TRICKY } from "../../../wasm/internal.js";
import { textSource } from "../../state/source.js";
import { engine } from "../../worker/client.js";
import { Choice, choicesOf, Entry } from "../common/controls.jsx";
import { useText } from "../common/hooks.js";
import { Trouble } from "../common/status.jsx";

/** Larger inputs stay as bytes, since a string could not hold the largest. */
const MAX_TEXT_BYTES = 2 ** 24;

/** @param {{ session: import("../../state/session.js").Session }} props */
export function Generator({ session }) {
  const t = useText();
  const [problem, setProblem] = useState(/** @type {import("../../../wasm/index.js").Problem} */ ("best-rank"));
  const [sizes, setSizes] = useState({ students: "20", queries: "20", seed: "1" });
  const [refusal, setRefusal] = useState(
    /** @type {import("../../worker/service.js").Refusal | undefined} */ (undefined),
  );

  async function generate() {
    setRefusal(undefined);
    const typed = Object.entries(sizes).filter(([, text]) => text);
    const recipe = {
      problem,
      ...Object.fromEntries(typed.map(([name, text]) => [name, asNumber(text.replaceAll(",", ""))])),
    };
    const blob = await session.withProgress("reading", () => engine.call("generate", recipe));
    session.replace(blob.size > MAX_TEXT_BYTES ? { content: blob, held: true } : textSource(await blob.text()));
  }
  return (
    <details class="generator">
      <summary>{t.generateTitle}</summary>
      <div class="filters">
        <Choice
          name="generated-problem"
          label={t.settings.problem}
          value={problem}
          choices={choicesOf(t.problems)}
          onChange={setProblem}
        />
        {choicesOf(sizes).map(([name, value]) => (
          <Entry
            numeric
            key={name}
            name={name}
            label={t.settings[name]}
            value={value}
            onChange={(typed) => setSizes({ ...sizes, [name]: typed })}
          />
        ))}
      </div>
      <p class="actions">
        <button type="button" id="generate" onClick={() => generate().catch(setRefusal)}>
          {t.generate}
        </button>
        <button type="button" id="tricky" onClick={() => session.replace(textSource(TRICKY[problem]))}>
          {t.tricky}
        </button>
      </p>
      <p class="hint">{t.generateHint}</p>
      <Trouble refusal={refusal} />
    </details>
  );
}
