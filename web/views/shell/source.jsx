/** A place to type, paste or choose a file. Large text never enters the text box, which it would freeze. */
import { useRef } from "preact/hooks";
import { NO_SOURCE, sizeOf, textSource } from "../../state/session.js";
import { download } from "../common/download.js";
import { useText } from "../common/hooks.js";

/** @import { Source } from "../../state/session.js" */

/** @param {File} file @returns {Source} */
const fileSource = (file) => ({ content: file, held: true, name: file.name });

/** Copied cells come with a picture of themselves, so text goes before files. @param {DataTransfer | null} data */
export function transferredSource(data) {
  const text = data?.getData("text/plain");
  const file = data?.files[0];
  if (file && !(text && file.type.startsWith("image/"))) return fileSource(file);
  return text ? textSource(text) : undefined;
}

/**
 * @param {object} props
 * @param {string} props.id
 * @param {string} props.label
 * @param {string} props.placeholder
 * @param {Source} props.source
 * @param {(source: Source) => void} props.onReplace
 * @param {(source: Source) => void} props.onEdit
 * @param {() => void} [props.onUndo]
 * @param {boolean} [props.concealed] keeps the text off the screen
 * @param {import("preact").ComponentChildren} [props.children] the rest of the panel
 */
export function SourceBox({ id, label, placeholder, source, onReplace, onEdit, onUndo, concealed, children }) {
  const t = useText();
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  const { content, held, name } = source;
  // What was pasted or generated exists nowhere else, so a stray key must not replace it.
  const irreplaceable = held && !name;
  const shown =
    typeof content !== "string"
      ? ""
      : held
        ? `${content.slice(0, 2000).split("\n").slice(0, 40).join("\n")}\n…`
        : content;

  /** The text to each side of the selection. @param {HTMLTextAreaElement} box */
  const around = ({ value, selectionStart, selectionEnd }) =>
    held ? ["", ""] : [value.slice(0, selectionStart), value.slice(selectionEnd)];
  /** Whether the edit under way leaves nothing of the old input, whose settings must then go too. */
  const replacing = useRef(false);

  /** Small text is left to the browser, which can undo it. @param {ClipboardEvent & { currentTarget: HTMLTextAreaElement }} event */
  function onPaste(event) {
    const pasted = transferredSource(event.clipboardData);
    if (!pasted || !(pasted.held || held)) return;
    event.preventDefault();
    const [before, after] = around(event.currentTarget);
    if (typeof pasted.content === "string" && (before + after).trim())
      onEdit(textSource(before + pasted.content + after));
    else onReplace(pasted);
  }

  /** @param {DragEvent} event */
  function onDrop(event) {
    const dropped = transferredSource(event.dataTransfer);
    if (!dropped?.held) return;
    event.preventDefault();
    onReplace(dropped);
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the button does what a drop does
    <div class={`panel ${id}`} onDrop={onDrop}>
      <div class="bar">
        <h2>
          <label for={id}>{label}</label>
        </h2>
        {held && (
          <p class="chip">
            <b>{name ?? t.largeInput}</b> {t.size(sizeOf(source))}
          </p>
        )}
        {irreplaceable && (
          <button type="button" onClick={() => download(content, `${id}.txt`)}>
            {t.download}
          </button>
        )}
        {onUndo && (
          <button type="button" id="undo" onClick={onUndo}>
            {t.undo}
          </button>
        )}
        {(held || content !== "") && (
          <button type="button" id={`${id}-clear`} onClick={() => onReplace(NO_SOURCE)}>
            {t.clear}
          </button>
        )}
        <button type="button" class={content ? undefined : "primary"} onClick={() => picker.current?.click()}>
          {t.chooseFile}
        </button>
        <input
          type="file"
          id={`${id}-file`}
          hidden
          ref={picker}
          onChange={({ currentTarget }) => {
            if (currentTarget.files?.[0]) onReplace(fileSource(currentTarget.files[0]));
            currentTarget.value = ""; // so that the same file, corrected, can be chosen again
          }}
        />
      </div>
      <textarea
        id={id}
        class={concealed ? "concealed" : held && !shown ? "idle" : undefined}
        value={shown}
        placeholder={held ? t.pasteToReplace : placeholder}
        readOnly={irreplaceable}
        wrap={shown ? "off" : "soft"}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        onPaste={onPaste}
        onBeforeInput={(event) => {
          replacing.current = !around(event.currentTarget).join("").trim();
        }}
        onInput={(event) => (replacing.current ? onReplace : onEdit)(textSource(event.currentTarget.value))}
      />
      {children}
    </div>
  );
}
