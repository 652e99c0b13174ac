/** The sheet's left-out columns, each of which one press puts on the cards and slips. */
import { useMemo } from "preact/hooks";
import { excerpt } from "../../../wasm/internal.js";
import { spareExtras } from "../../../wasm/on-demand.js";

/**
 * @param {object} props
 * @param {import("../../state/session.js").Session} props.session
 * @param {string} props.label
 * @param {boolean} [props.onlyRemarks]
 * @param {() => void} [props.onTaken]
 */
export function SpareColumns({ session, label, onlyRemarks, onTaken }) {
  const parts = session.newest?.parts;
  const spare = useMemo(() => spareExtras(parts ?? []), [parts]);
  const offers = spare.filter(({ isOfRemarks }) => isOfRemarks || !onlyRemarks);
  if (!offers.length) return null;
  /** @param {(typeof offers)[0]["change"]} change */
  function take(change) {
    onTaken?.();
    session.change(change);
  }
  return (
    <p class="spare-columns">
      {label}
      {offers.map(({ header, change }) => (
        // The next button takes this one's place, so a double click's second half is passed over.
        <button type="button" class="pill" key={header} onClick={(event) => event.detail < 2 && take(change)}>
          {excerpt(header)}
        </button>
      ))}
    </p>
  );
}
