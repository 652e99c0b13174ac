/** The words of every language and platform, as patterns for keys and as lists for the core. */
import { WORD, WORD_KIND } from "../engine/core.js";
import { inUnits } from "../options/scoring.js";
import { keyOf } from "./keys.js";
import chinese from "./words/chinese.js";
import chineseTraditional from "./words/chinese-traditional.js";
import english from "./words/english.js";
import french from "./words/french.js";
import german from "./words/german.js";
import gradebooks from "./words/gradebooks.js";
import indonesian from "./words/indonesian.js";
import japanese from "./words/japanese.js";
import korean from "./words/korean.js";
import portuguese from "./words/portuguese.js";
import russian from "./words/russian.js";
import spanish from "./words/spanish.js";
import vietnamese from "./words/vietnamese.js";

const SOURCES = [
  chinese,
  chineseTraditional,
  english,
  french,
  german,
  gradebooks,
  indonesian,
  japanese,
  korean,
  portuguese,
  russian,
  spanish,
  vietnamese,
];

/** @typedef {keyof import("./words/words.js").Words} Topic */

/** An entry that is a pattern, plain lower case or plain Chinese is already written as a key would be. */
const NEEDS_NO_FOLDING = /[([?^$\\]|^[a-z ]+$|^[\u4e00-\u9fff]+$/;
/** "Total marks obtained in term 1" has a few filler words. A bound keeps the pattern quick on any header. */
const MOST_FILLER_WORDS = 5;

/**
 * Every language's entries on one topic.
 * @param {Topic} topic
 */
const list = (topic) => SOURCES.flatMap((words) => words[topic]?.trim().split(/ \| |\s*\n\s*/) ?? []);
/**
 * The source of a pattern that matches any of those entries in a key.
 * @param {Topic} topic
 */
const anyOf = (topic) =>
  list(topic)
    .map((word) => (NEEDS_NO_FOLDING.test(word) ? word : keyOf(word)))
    .join("|");
/**
 * Keeps a pattern from matching inside a Latin or Cyrillic word.
 * @param {string} pattern
 */
const asWords = (pattern) => `(?<![a-zа-я])(?:${pattern})(?![a-zа-я])`;

/**
 * The whole header is one of these. Spaces in them are optional.
 * @param {Topic} topic
 */
const exactly = (topic) => new RegExp(`^(?:${anyOf(topic).replaceAll(" ", " ?")})$`);
/**
 * The header holds one of these: as whole words, or anywhere if the script has no spaces.
 * @param {Topic} topic
 */
const holding = (topic) => new RegExp(asWords(anyOf(topic)));
/**
 * The header ends with one, give or take filler: "Total marks" is a total, and "Sum of series" is not.
 * @param {Topic} topic
 */
function endingIn(topic) {
  // A number is one filler word, and is not to be tried as several.
  const filler = anyOf("filler").replace("\\d+", "\\d+(?!\\d)");
  return new RegExp(`${asWords(anyOf(topic))}( ?(?:${filler})){0,${MOST_FILLER_WORDS}}$`);
}
/** @param {RegExp[]} patterns */
const either = (...patterns) => new RegExp(patterns.map(({ source }) => source).join("|"));

/** Headers that can only mean a student's ID, the most wanted first. */
export const SPECIFIC_ID_HEADERS = [exactly("gradebookId"), exactly("studentId"), exactly("examId")];
/** All headers of IDs, the most wanted first. */
export const ID_HEADERS = [...SPECIFIC_ID_HEADERS, exactly("anyId"), exactly("login")];
/** Some other code or number, which is no mark. */
export const CODE_HEADER = /. (no|number|code|id|ref)$|.(号|号码|代码|编码)$/;
export const SERIAL_HEADER = exactly("serial");
export const NAME_HEADER = exactly("name");
/** Such as "Student", which may head names or IDs. */
export const PERSON_HEADER = exactly("person");
export const FIRST_NAME_HEADER = exactly("firstName");
export const LAST_NAME_HEADER = exactly("lastName");
/** Every header of an ID or a name. */
export const IDENTITY = [...ID_HEADERS, NAME_HEADER, PERSON_HEADER, FIRST_NAME_HEADER, LAST_NAME_HEADER];
export const CLASS_HEADER = exactly("class");
export const SECTION_HEADER = exactly("section");
/** The most wanted first. */
export const GROUP_HEADERS = [CLASS_HEADER, SECTION_HEADER, exactly("group")];

export const TRACK_HEADER = exactly("track");
export const RANK_HEADER = endingIn("rank");
export const TOTAL_HEADER = endingIn("total");
/** A column that a gradebook has calculated from others. */
export const CALCULATED = holding("calculated");
/** A total beside a "Current Score", as in Canvas; elsewhere the final exam. */
export const FINAL_HEADER = /(^| )final (score|points|grade)$/;
export const CURRENT_HEADER = /(^| )current (score|points|grade)$/;
/** It captures the subject that the full marks belong to. */
export const FULL_MARKS_HEADER =
  /^(.*?) ?(max(imum)?( points| marks?| score)?|full marks|out of|points possible|满分值?)$/;
export const DETAIL_HEADER = either(exactly("detail"), endingIn("detailEnding"));
/** Numbers that are no marks, such as attendance and targets. */
export const NOT_MARKS = holding("notMarks");

export const SCHOOL_SUBJECT = either(
  holding("subject"),
  new RegExp(`(?<=^|^(?:${anyOf("score")}) )(?:${anyOf("wholeSubject")})$`),
);
export const ASSESSMENT = either(holding("assessment"), holding("courseName"));
export const COMPONENT = either(ASSESSMENT, holding("component"));
/** The components that no subject has for its name. */
export const ONLY_A_COMPONENT = either(holding("assessment"), holding("component"));
export const OTHER_EXAM = holding("otherExam");
/** A word for a question with its number, as in "Q3a" and 第3题. */
export const QUESTION = new RegExp(`^(?:${anyOf("question")})`);
export const SCORE_HEADER = exactly("score");
/** "Total" or "Total score", with nothing to say of what. */
export const JUST_A_TOTAL = new RegExp(`^(?:grand )?(?:${anyOf("total")})(?: ?(?:${anyOf("score")}))?$`);
export const SUBJECT_COLUMN_HEADER = exactly("subjectColumn");
/** Where each mark has a row, it heads the subjects' weights. */
export const CREDITS_HEADER =
  /^((course|subject) )?(credits?( (hours?|points?|units?|value))?|cr( hrs?)?|units|ects|sks|creditos)$|^(课程|課程)?[学學]分[数數]?$|^単位数?$/;
/** Beside credits, it heads the marks whose mean is the GPA. */
export const GRADE_POINTS_HEADER = /^(grade points?|gp|gpa|(课程|課程)?(绩点|績點))$/;
/** It heads the name of the exam that each row belongs to. */
export const EXAM_HEADER =
  /^(exam(ination)?|test|assessment|term|semester|trimester|quarter|session)( (name|title|type|no|number))?$|^(考试|考試|测验|测试)(名称|名稱|名|类型|批次|场次)?$|^(学年)?[学學]期$/;
export const EMAIL = /^[^\s@]+@[^\s@]+$/;
/** The results of a course that has no marks, as cells have them. */
export const PASS_OR_FAIL =
  `合格 不合格 通过 不通过 未通过 通過 不通過 pass passed fail failed notpassed nopass P F NP S U CR NC
  satisfactory unsatisfactory bestanden nichtbestanden зачтено незачтено`.split(/\s+/);
/** Anywhere in a row's label, as in "Class 1 average". */
export const SUMMARY_LABEL = holding("summary");
export const RAW = holding("raw");
export const SCALED = holding("scaled");
export const GRADE = either(/^[a-fouspi][1-9]?$/, exactly("grade"));

export const FULL_MARKS_LABELS = list("fullMarks");
export const LEADING_FULL_MARKS_LABELS = list("leadingFullMarks");
export const TOPIC_LABELS = list("topic");
export const DESCRIPTION_LABELS = [...list("description"), ...TOPIC_LABELS];

/**
 * @param {number} kind
 * @param {readonly string[]} texts
 */
const asKind = (kind, texts) => texts.map((text) => ({ kind, text }));

/** The words that the core needs for every sheet. */
const CORE_WORDS = [
  ...asKind(WORD_KIND.absent, [...list("absent"), ...list("blank")]),
  ...asKind(WORD.dash, list("blank")),
  ...asKind(WORD_KIND.summary, [...FULL_MARKS_LABELS, ...list("summary")]),
  ...asKind(WORD_KIND["summary-or-name"], list("summaryOrName")),
  ...asKind(WORD_KIND["test-student"], list("testStudent")),
  ...asKind(WORD["full-marks"], FULL_MARKS_LABELS),
  ...asKind(WORD.rate, list("rate")),
];

/**
 * The words that the core needs, to read cells and to classify rows.
 * @param {import("../index.js").LayoutOptions} options
 * @param {string[][]} [above] the rows before the first student, which may come again on each printed page
 * @param {string} [decimal]
 * @param {boolean} [hasCredits] some column gives each subject's credits
 * @returns {import("../engine/core.js").rci_vocabulary}
 */
export function wordsFor(options, above = [], decimal = options.decimal ?? ".", hasCredits = false) {
  const markers = options.absentMarkers ?? [];
  const words = [
    ...CORE_WORDS,
    ...asKind(WORD_KIND.absent, markers),
    // With credits every course is an elective, where a blank would excuse a course that was failed or missed.
    ...asKind(WORD.dash, hasCredits ? [] : markers),
    ...above.flatMap((row) => row.flatMap((text, column) => (text ? [{ kind: WORD_KIND.header, column, text }] : []))),
  ];
  const markWords = Object.entries(options.markValues ?? {}).map(([text, mark]) => ({
    text,
    mark: BigInt.asUintN(64, BigInt(inUnits(Number(mark)))),
  }));
  return { decimal: decimal.charCodeAt(0), decimalStated: "decimal" in options, words, markWords };
}
