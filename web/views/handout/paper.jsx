/** Printing. While #paper holds anything, it is all that is printed. */
import { render } from "preact";
import { engine } from "../../worker/client.js";
import { isTaken, Slip, StudentCard } from "../cards/card.jsx";
import { Language } from "../common/hooks.js";
import { Provisional } from "../common/status.jsx";

/**
 * @import { CardWithTies } from "../../../wasm/model/ranking.js"
 * @import { Summary } from "../../worker/service.js"
 * @typedef {"cards" | "slips"} Form
 */

/** With more subjects than this, a card would have to shrink too far, and prints as a slip. */
const MOST_CHARTED = 16;
/** What fits between the margins of Letter, which is shorter than A4, in CSS pixels. */
const PAGE_HEIGHT = 920;

/** For each card, the statistics that its chart is drawn against. @param {CardWithTies[]} cards @param {Summary} summary */
export async function statsFor(cards, { rules }) {
  const groups = cards.map(({ group }) => (rules.scope === "group" ? (group ?? "") : undefined));
  const distinct = [...new Set(groups)];
  const stats = await engine.call("stats", distinct);
  return groups.map((group) => stats[distinct.indexOf(group)]);
}

/** @param {{ form: Form } & import("../cards/card.jsx").CardProps} props */
export const Handout = ({ form, ...props }) =>
  form === "cards" && props.card.subjects.filter(isTaken).length <= MOST_CHARTED ? (
    <StudentCard {...props} />
  ) : (
    <Slip {...props} />
  );

/**
 * @param {CardWithTies[]} cards
 * @param {{ summary: Summary, t: import("../../text/en.js").Text, form: Form, showRanks: boolean, title?: string }} job
 */
export async function printCards(cards, { summary, t, form, showRanks, title }) {
  const stats = await statsFor(cards, summary);
  const paper = /** @type {HTMLElement} */ (document.getElementById("paper"));
  render(null, paper);
  render(
    <Language.Provider value={t}>
      {cards.map((card, at) => (
        <div class={form} key={card.id}>
          <div>
            {title && <p class="title">{title}</p>}
            <Provisional summary={summary} />
            <Handout form={form} card={card} stats={stats[at]} summary={summary} showRanks={showRanks} />
          </div>
        </div>
      ))}
    </Language.Provider>,
    paper,
  );
  const handouts = /** @type {HTMLElement[]} */ ([...paper.children]);
  const heights = handouts.map((handout) => handout.offsetHeight);
  for (const [at, handout] of handouts.entries()) {
    if (heights[at] <= PAGE_HEIGHT) continue;
    handout.classList.add("shrunk");
    handout.style.height = `${PAGE_HEIGHT}px`;
    handout.style.setProperty("--scale", String(PAGE_HEIGHT / heights[at]));
  }
  addEventListener("afterprint", () => render(null, paper), { once: true });
  print();
}
