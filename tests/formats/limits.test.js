/** Inputs that are large in one direction: many tabs, many courses, many columns. Each is read rightly, or refused by name. */
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { Core, PART_KIND, withNewCore } from "../../wasm/engine/core.js";
import { allSheets, combine, inspect, load } from "../../wasm/index.js";
import { surveyTabs } from "../../wasm/markbook/evaluation/tabs.js";
import { combineInto } from "../../wasm/model/combine.js";
import { createRanking } from "../../wasm/model/create-ranking.js";
import { readPart } from "../../wasm/model/parts.js";
import { TabReader } from "../../wasm/model/tab-reader.js";
import { slow } from "../support/tools.js";
import { workbook, workbookParts, xlsWorkbook } from "../support/workbooks.js";
import { zip } from "../support/zip.js";

const listOf = (length, make) => Array.from({ length }, (_, at) => make(at));
/** Five consonants that no other number has, and that spell no word such as "total". */
const wordOf = (number) =>
  (number + 20 ** 4).toString(20).replace(/./g, (digit) => "bcdfghjklmnpqrstvwxz"[Number.parseInt(digit, 20)]);
const markOf = (student, subject = 0) => 30 + (((student + 3) * (subject + 5) * 7919) % 71);
const marksOn = (card) => card.subjects.map(({ mark }) => mark);

describe("a workbook of many tabs", () => {
  const HEADER = ["ID", "Name", "Maths", "English"];
  const STUDENTS = 4;
  const rowOf = (student) => [`S${student}`, `Lee ${wordOf(student)}`, markOf(student, 0), markOf(student, 1)];
  const classTab = (tab) => ({
    name: `Class ${tab + 1}`,
    rows: [HEADER, ...listOf(STUDENTS, (row) => rowOf(tab * STUDENTS + row))],
  });

  test("gives each tab's students their own marks and class", async () => {
    const { parts } = await allSheets(workbook(...listOf(12, classTab)));
    const cohort = await combine(parts);
    assert.deepEqual(
      [...cohort].map((card) => [card.id, card.name, ...marksOn(card), card.group]),
      listOf(12 * STUDENTS, (student) => [...rowOf(student), `Class ${Math.floor(student / STUDENTS) + 1}`]),
    );
    cohort.close();
  });

  const rowsIn = (part) =>
    withNewCore((core) => {
      const ranking = createRanking(core, combineInto(core, [part], {}, undefined), {});
      ranking.select({});
      const rows = ranking.selectedCards(0, 9).map((card) => [card.id, card.name, ...marksOn(card)]);
      ranking.close();
      return rows;
    });

  test("is opened once, and each tab is read as if alone, whatever came before it", async () => {
    const long = [
      ["ID", "Subject", "Mark"],
      ...listOf(8, (row) => [`S${row >> 1}`, row % 2 ? "Maths" : "English", markOf(row)]),
    ];
    const source = workbook(
      { name: "Long", rows: long },
      { name: "Repeat", rows: [HEADER, rowOf(1), rowOf(2), rowOf(3).with(0, "S1")] },
      { name: "Typo", rows: [HEADER, ...listOf(6, rowOf), rowOf(7).with(2, "7o")] },
      { ...classTab(0), merges: ["C2:C3"], heights: { 4: 0 } },
      { name: "Empty" },
      classTab(1),
    );
    async function outcomeOf(reader, sheet) {
      try {
        const part = await readPart({ source, sheet }, "Tab", {}, {}, reader);
        const { layout, notices, students } = part.sealed;
        return { layout, notices, students, rows: await rowsIn(part) };
      } catch (error) {
        if (!error.code) throw error;
        return { code: error.code, params: error.params };
      }
    }
    let fetches = 0;
    const shared = new TabReader(() => {
      fetches++;
      return source;
    });
    const results = [];
    for (const sheet of [1, 2, 3, 4, 5, 6, 1]) {
      const alone = new TabReader(() => source);
      const outcome = await outcomeOf(shared, sheet);
      assert.deepEqual(outcome, await outcomeOf(alone, sheet));
      if (sheet === 6) assert.deepEqual(outcome.rows, classTab(1).rows.slice(1));
      results.push(outcome.code ?? outcome.students);
      alone.close();
    }
    shared.close();
    assert.deepEqual(results, [4, "repeated-id", "bad-mark", 4, "empty", 4, 4]);
    assert.equal(fetches, 1);
  });

  test("is refused at the first tab past the limit on parts, and a cover is no part", slow(), async () => {
    const classes = listOf(501, classTab);
    const damaged = { xml: "<row><c></row>" };
    await assert.rejects(allSheets(workbook(...classes, damaged)), {
      code: "too-many-parts",
      message: /^More than 500 sheets/,
    });
    const { parts } = await allSheets(workbook({ name: "Cover", rows: [["Results"]] }, ...classes.slice(1)));
    assert.equal(parts.length, 500);
  });

  test(
    "with too many to combine lists those that were found to hold marks as unread, and no others",
    slow(),
    async () => {
      const notes = listOf(20, (tab) => ({ name: `Notes ${tab}`, rows: [["Hello"]] }));
      const { adding } = await surveyTabs(workbook(...listOf(501, classTab), ...notes), "Class 1");
      assert.deepEqual(
        adding,
        listOf(501, (tab) => `Class ${tab + 1}`),
      );
    },
  );

  test("may list 10,000 sheets, and no more", async () => {
    const parts = workbookParts(classTab(0));
    const listing = (count) =>
      zip({ ...parts, "xl/workbook.xml": parts["xl/workbook.xml"].replace(/<sheet .*?>/, "$&".repeat(count)) });
    assert.equal((await inspect(listing(10000), { sheet: 1 })).layout.sheets.length, 10000);
    await assert.rejects(load(listing(10001)), { code: "large-workbook", message: /10,000 sheets/ });
  });

  /** An .xls that lists its one sheet many times. Its sectors have 4,096 bytes, so that one of them can chain the rest. */
  function xlsListing(count) {
    const [SECTOR, VERSION_AT, SECTOR_BITS_AT, STREAM_SIZE_AT, END, TABLE] = [4096, 26, 30, 248, -2, -3];
    const small = xlsWorkbook(classTab(0));
    const [header, directory, book] = [small.subarray(0, 512), small.subarray(1024, 1536), small.subarray(1536)];
    const start = book.indexOf(Buffer.of(0x85, 0, 9, 0));
    const tab = book.subarray(start, start + 13);
    // The sheet follows the list, so it moves as the list grows.
    tab.writeUInt32LE(tab.readUInt32LE(4) + (count - 1) * tab.length, 4);
    const stream = Buffer.concat([book.subarray(0, start), ...Array(count - 1).fill(tab), book.subarray(start)]);
    const sectors = Math.ceil(stream.length / SECTOR);
    const chain = Int32Array.of(TABLE, END, ...listOf(sectors - 1, (at) => at + 3), END);
    header.writeUInt16LE(4, VERSION_AT);
    header.writeUInt16LE(Math.log2(SECTOR), SECTOR_BITS_AT);
    directory.writeUInt32LE(stream.length, STREAM_SIZE_AT);
    const inWholeSectors = (bytes) => Buffer.concat([bytes], Math.ceil(bytes.length / SECTOR) * SECTOR);
    return Buffer.concat([header, Buffer.from(chain.buffer), directory, stream].map(inWholeSectors));
  }

  test("may list 10,000 sheets in an .xls too, and no more", async () => {
    const { layout, students } = await inspect(xlsListing(10000), { sheet: 10000 });
    assert.deepEqual([layout.sheets.length, students], [10000, STUDENTS]);
    await assert.rejects(load(xlsListing(10001)), { code: "large-workbook", message: /10,000 sheets/ });
  });
});

describe("vast shared strings", () => {
  function withUnusedStrings(megabytes) {
    const parts = workbookParts({
      rows: [
        ["Name", "Maths"],
        ["Ann Lee", 71],
        ["Bo Chan", 64],
      ],
    });
    const start = Buffer.from(parts["xl/sharedStrings.xml"].replace("</sst>", ""));
    const megabyte = Buffer.from(listOf(1000, (at) => `<si><t>${wordOf(at).repeat(200)}</t></si>`).join(""));
    const strings = Buffer.concat([start, ...listOf(megabytes, () => megabyte), Buffer.from("</sst>")]);
    return zip({ ...parts, "xl/sharedStrings.xml": strings });
  }

  /** Gives a function that counts the core's passes over the shared strings from now on. */
  function watchPasses({ mock }) {
    const spy = mock.method(Core.prototype, "expectPart");
    return () => spy.mock.calls.filter((call) => call.arguments[0].kind === PART_KIND["xlsx-strings"]).length;
  }

  test("are not measured if they are small", async (t) => {
    const passes = watchPasses(t);
    (await load(withUnusedStrings(1))).close();
    assert.equal(passes(), 1);
  });

  test("are measured, and then read if they prove to be within the limit", slow(), async (t) => {
    const passes = watchPasses(t);
    const cohort = await load(withUnusedStrings(140));
    assert.equal(passes(), 2);
    assert.deepEqual(
      [...cohort].map(({ name }) => name),
      ["Ann Lee", "Bo Chan"],
    );
    cohort.close();
  });

  test("are refused past it, before any is kept", slow(), async ({ mock }) => {
    // The memory may already have grown for another test, so only its growth tells.
    const { get } = Object.getOwnPropertyDescriptor(WebAssembly.Memory.prototype, "buffer");
    const sizes = new Set();
    mock.getter(WebAssembly.Memory.prototype, "buffer", function () {
      const buffer = get.call(this);
      sizes.add(buffer.byteLength);
      return buffer;
    });
    await assert.rejects(load(withUnusedStrings(270)), { code: "large-workbook", message: /bytes of shared strings/ });
    assert.ok(sizes.size > 0 && Math.max(...sizes) - Math.min(...sizes) < 2 ** 25, [...sizes].join());
  });
});

describe("a registry in long form", () => {
  const COURSES = 1000;
  const TAKEN = 40;
  const coursesOf = (student) => listOf(TAKEN, (at) => (student * 7 + 23 * at) % COURSES);
  const linesOf = (student) =>
    coursesOf(student).map((course) => `S${student},Course ${wordOf(course)},${markOf(student, course)}`);

  async function checkRegistry(students) {
    const cohort = await load(["ID,Course,Mark", ...listOf(students, linesOf).flat()].join("\n"));
    assert.equal(cohort.subjects.length, COURSES);
    for (const student of [0, students >> 1, students - 1]) {
      const [card] = cohort.page({ offset: student, limit: 1 }).cards;
      const taken = card.subjects.filter(({ mark }) => mark !== null).map(({ name, mark }) => [name, mark]);
      const expected = coursesOf(student).map((course) => [`Course ${wordOf(course)}`, markOf(student, course)]);
      assert.deepEqual([card.id, new Map(taken)], [`S${student}`, new Map(expected)]);
    }
    cohort.close();
  }

  test("has each student's marks under their own courses", () => checkRegistry(150));
  test("may have more rows × courses than a sheet may have cells", slow(), () => checkRegistry(8000));
});

describe("a very wide sheet", () => {
  const equalColumns = (columns, rows) =>
    [
      ["ID", ...listOf(columns, wordOf)],
      ...listOf(rows, (row) => [`S${row}`, ...listOf(columns, () => markOf(row))]),
    ].join("\n");

  test("of equal columns is read", async () => {
    const cohort = await load(equalColumns(1000, 12));
    assert.equal(cohort.notices.filter(({ code }) => code === "totals-unsought").length, 1);
    assert.deepEqual(
      [...cohort].map((card) => [...new Set(marksOn(card))]),
      listOf(12, (row) => [markOf(row)]),
    );
    cohort.close();
  });

  test("of as many equal columns as there may be has too many subjects", slow(), async () => {
    await assert.rejects(load(equalColumns(16383, 30)), { code: "too-many-subjects" });
  });

  test("still has its total found, under a header that says nothing", async () => {
    // Marks with a pattern would make some subjects follow from others, so these come from Lehmer's generator.
    let state = 1;
    function nextMark() {
      state = (state * 48271) % (2 ** 31 - 1);
      return 30 + (state % 71);
    }
    function rowOf(row) {
      const marks = listOf(999, nextMark);
      return [`S${row}`, ...marks, marks.reduce((sum, mark) => sum + mark)];
    }
    const cohort = await load([["ID", ...listOf(1000, wordOf)], ...listOf(20, rowOf)].join("\n"));
    assert.deepEqual(cohort.subjects, listOf(999, wordOf));
    assert.ok(!cohort.notices.some(({ code }) => code === "totals-unsought"));
    cohort.close();
  });

  const nameOf = (student) => `Maria Fernanda Rodriguez de la ${wordOf(student)}`;
  const across = (students, delimiter) =>
    [
      ["Name", ...listOf(students, nameOf)],
      ...["Maths", "English"].map((subject, at) => [subject, ...listOf(students, (student) => markOf(student, at))]),
    ]
      .map((row) => row.join(delimiter))
      .join("\n");

  for (const [name, delimiter, options] of [
    ["commas", ",", {}],
    ["semicolons", ";", slow()],
    ["tabs", "\t", slow()],
  ]) {
    test(`with 16,000 students across is read, with ${name}`, options, async () => {
      const cohort = await load(across(16000, delimiter));
      const { total, cards } = cohort.page({ offset: 15999 });
      assert.deepEqual(
        [total, cards[0].name, ...marksOn(cards[0])],
        [16000, nameOf(15999), markOf(15999), markOf(15999, 1)],
      );
      cohort.close();
    });
  }

  test("with more students across than there may be columns says so", async () => {
    await assert.rejects(load(across(16384, ",")), { code: "too-many-columns" });
  });
});

test("an .xls that is a bare BIFF stream is refused by name", async () => {
  const firstRecords = [
    ["Excel 2", 0x009, 4, 2],
    ["Excel 2", 0x009, 6, 2],
    ["Excel 3", 0x209, 6, 0],
    ["Excel 4", 0x409, 6, 0],
    ["Excel 95", 0x809, 8, 0],
    ["Excel 95", 0x809, 8, 0x500],
    ["Excel BIFF8", 0x809, 16, 0x600],
  ];
  for (const [text, type, size, version] of firstRecords) {
    const stream = Uint16Array.of(type, size, version, 0x10, ...listOf(size / 2 - 2, () => 0), 0x0a, 0);
    await assert.rejects(load(stream), { code: "unsupported-format", params: { text } });
  }
});
