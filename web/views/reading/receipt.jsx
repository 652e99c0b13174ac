/** The receipt: who was read, what they are ranked by, whether the sheet bears that out, and what was left out. */
import { receiptPieces } from "../../../wasm/on-demand.js";
import { useText } from "../common/hooks.js";

/**
 * @import { ComponentChildren } from "preact"
 * @import { Outline } from "../../../wasm/markbook/outline.js"
 * @import { Session } from "../../state/session.js"
 * @typedef {{ session: Session, receipt: NonNullable<Outline["receipt"]> }} Props
 */

/** @type {Partial<Record<Props["receipt"]["proof"]["kind"], string>>} */
const PROOF_CLASSES = { totals: "proven", order: "proven", weights: "proven", disagrees: "disproven" };

/**
 * @param {ComponentChildren[]} items of which the empty are passed over
 * @param {string} between
 */
const joined = (items, between) => items.filter(Boolean).flatMap((item, at) => (at ? [between, item] : [item]));

/**
 * A column's name, which moves it in or out if it can be moved.
 * @param {{ session: Session, text: string, hint: string, change?: import("../../../wasm/markbook/types.js").Change }} props
 */
const Movable = ({ session, text, hint, change }) =>
  change ? (
    <button type="button" class="movable" title={hint} onClick={(event) => event.detail < 2 && session.change(change)}>
      {text}
    </button>
  ) : (
    <span>{text}</span>
  );

/** @param {Pick<Props, "receipt">} props */
function Proof({ receipt }) {
  const t = useText();
  return (
    <span id="proof" class={PROOF_CLASSES[receipt.proof.kind]}>
      {t.receipt.proof(receipt.proof)}
    </span>
  );
}

/** @param {Props} props */
export function RankedBy({ session, receipt }) {
  const t = useText();
  const { who, lead, terms, moreTerms } = receiptPieces(receipt, t.receipt);
  const subjects = terms.flatMap(({ name, place, before, text }) => [
    before,
    <Movable
      key={name}
      session={session}
      text={text}
      hint={t.pressToLeaveOut}
      change={receipt.leaveOutChanges[place]}
    />,
  ]);
  return (
    <>
      <span id="what-was-read">
        <span class="who-was-read">{who}</span> · {lead}
        {subjects}
        {moreTerms}
      </span>
      {receipt.isPlain && [" · ", <Proof key="proof" receipt={receipt} />]}
    </>
  );
}

/**
 * What a sheet that is not plain needs said besides.
 * @param {Props & { onStudent: (key: string) => void, onRows: () => void }} props
 */
export function Particulars({ session, receipt, onStudent, onRows }) {
  const t = useText();
  const { ends, unranked, columns, moreColumns, unread, rows } = receiptPieces(receipt, t.receipt);
  const students = ends.map(({ id, lead, text }) => (
    <span key={lead}>
      {lead}
      <button type="button" class="link" onClick={() => onStudent(id)}>
        {text}
      </button>
    </span>
  ));
  const leftOut = joined(
    [
      ...columns.map(({ header, text }, at) => (
        <Movable key={header} session={session} text={text} hint={t.pressToRank} change={receipt.rankChanges[at]} />
      )),
      moreColumns,
      ...unread,
      rows && (
        <button type="button" class="link" key="rows" onClick={onRows}>
          {rows}
        </button>
      ),
    ],
    t.receipt.comma,
  );
  return (
    <>
      <p>
        <Proof receipt={receipt} />
      </p>
      {(students.length > 0 || unranked) && <p id="ends">{joined([...students, unranked], " · ")}</p>}
      {leftOut.length > 0 && (
        <p id="left-out">
          {t.receipt.leftOut}
          {leftOut}
        </p>
      )}
    </>
  );
}
