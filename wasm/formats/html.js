/** Reduces a web page to bare tables, since hucre reads HTML as if it were XML. */
import { RankcardError } from "../text/errors.js";

/** The named characters from U+00C0 on. */
const LATIN_1 =
  `Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml ETH Ntilde
  Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring
  aelig ccedil egrave eacute ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash ugrave
  uacute ucirc uuml yacute thorn yuml`.split(/\s+/);

const ENTITIES = new Map([
  ...LATIN_1.map((name, at) => /** @type {const} */ ([name, String.fromCharCode(0xc0 + at)])),
  ...Object.entries({
    nbsp: " ",
    ensp: " ",
    emsp: " ",
    ndash: "–",
    mdash: "—",
    minus: "−",
    middot: "·",
    lsquo: "‘",
    rsquo: "’",
  }),
  ...Object.entries({ ldquo: "“", rdquo: "”", OElig: "Œ", oelig: "œ", Scaron: "Š", scaron: "š" }),
]);

/** @param {string} page */
export function plainTables(page) {
  const markup = page
    .replace(/<!--.*?(-->|$)|<(script|style)\b.*?(<\/\2\s*>|$)/gis, "")
    .replace(/<input\b[^<>]*>/gi, (input) =>
      /type=["']?(hidden|checkbox|radio|button|submit)/i.test(input)
        ? ""
        : (/\svalue=(?:"([^"]*)|'([^']*)|([^\s>]*))/i.exec(input)?.slice(1).join("") ?? ""),
    )
    .replace(/(<thead\b[^<>]*>)(?=\s*<t[hd]\b)/gi, "$1<tr>")
    .replace(
      /(<t[dh]\b[^<>]*>)\s*<table\b[^<>]*>\s*(?:<tbody>\s*)?<tr\b[^<>]*>((?:(?!<t(?:able|r)\b).){0,4000}?)<\/table\s*>/gis,
      (_, cell, row) => cell + row.replace(/<[^<>]*>/g, " "),
    );
  // A table of one row, such as a pager or a cell's wrapper, is just text. Other outer tables only lay the page out.
  const pieces = markup.split(/(?=<table\b)/i).filter((piece) => /^<table/i.test(piece));
  const inner = pieces.filter((piece, at) => /<\/table/i.test(piece) || at === pieces.length - 1);
  if (!inner.length) throw new RankcardError("unsupported-format", { text: "HTML" });
  if (!/<\/table/i.test(inner[inner.length - 1])) throw new RankcardError("damaged-workbook");
  return inner
    .map((piece) => `${piece.split(/<\/table/i)[0]}</table>`)
    .join("")
    .replace(
      /<(\/?)(table|tr|td|th)\b([^<>]*)>|<(br|\/p|\/div)\b[^<>]*>|<[/!a-z][^<>]*>|</gi,
      (tag, slash, name, attributes, lineBreak) => {
        if (!name) return tag === "<" ? "&lt;" : lineBreak ? " " : "";
        const spans = [...attributes.matchAll(/\b(colspan|rowspan)\s*=\s*["']?(\d+)/gi)];
        return `<${slash}${name}${spans.map(([, span, size]) => ` ${span.toLowerCase()}="${size}"`).join("")}>`;
      },
    )
    .replace(/&(\w+);/g, (entity, name) => ENTITIES.get(name) ?? entity)
    .replace(/\s+/g, " ");
}
