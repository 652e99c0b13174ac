/** Where a report card puts the teacher's own columns, by the words of their headers. */
import { keyOf } from "../detect/keys.js";

/**
 * @import { Card } from "../index.js"
 * @typedef {"teacher" | "other" | "head"} Author
 * @typedef {{ header: string, text: string }} Extra
 * @typedef {Extra & { by: Author, isUnsigned: boolean }} Remark An unsigned one's header is only the word for remarks.
 */

const REMARK_WORDS = /\b(remarks?|comments?|notes?|feedback)\b|评语|寄语|点评|意见|备注/g;
/** With nothing to say whose they are, these may be the office's. */
const BARE_NOTES = /^(notes?|备注)$/;
/** What may stand beside a subject's name in the header of its remarks. */
const ABOUT_A_SUBJECT = /\b(teachers?|subject|on|for|in)\b|任课|学科|教师|老师/g;
const TEACHER =
  /^(class|form|general|overall|teachers?|tutor|master|mistress|班主任|教师|老师|期末|学期|操行|综合| )*$/;
/** These titles may stand anywhere in a header, beside another title or its translation. */
const HEAD_TITLE = /\b(head ?(teacher|master|mistress)|principal|hm)s?\b|校长/;
/** "Head" must stand alone, since anything may have one: "Science Head", "Head Coach". */
const JUST_HEAD =
  /^((by|from|of|the|school|acting) )*heads?( (of|the|school|general|overall|final|term|and|signature|\d+))*$/;
/** A deputy is not the school's head, and nor is the head of anything less than the school. */
const LESSER_HEAD =
  /\b(vice|deputy|assistant|asst|associate|year|house|department|dept|faculty|section|form|class|grade|subject)\b|副|助理/;
/** The head has the last word. */
const REMARKS_ORDER = ["teacher", "other", "head"];

/**
 * The key of a header less its word for remarks, or undefined if it has no such word.
 * @param {string} header
 */
function topicOfRemarks(header) {
  const key = keyOf(header);
  const rest = key.replace(REMARK_WORDS, " ");
  return rest === key ? undefined : keyOf(rest);
}

/** @param {string} header */
export const isOfRemarks = (header) => topicOfRemarks(header) !== undefined;

/**
 * @param {string} header
 * @param {string} topic
 * @returns {Author}
 */
function authorOf(header, topic) {
  if (JUST_HEAD.test(topic) || (HEAD_TITLE.test(topic) && !LESSER_HEAD.test(topic))) return "head";
  return TEACHER.test(topic) && !BARE_NOTES.test(keyOf(header)) ? "teacher" : "other";
}

/**
 * The name of the subject that remarks are about, if the student takes it.
 * @param {string} topic
 * @param {Card["subjects"]} subjects
 */
function subjectOf(topic, subjects) {
  const keys = [topic, keyOf(topic.replace(ABOUT_A_SUBJECT, " "))].filter(Boolean);
  return subjects.find(({ name, status }) => status !== "not-taken" && keys.includes(keyOf(name)))?.name;
}

/**
 * Gives each extra its one place: beside a subject that the student takes, among the remarks, or among details such as
 * attendance. Blank remarks keep their places, so that all the cards of a class have the same headings.
 * @param {Pick<Card, "extras" | "subjects">} card
 */
export function sortExtras({ extras = {}, subjects }) {
  /** @type {Map<string, string[]>} */
  const bySubject = new Map();
  /** @type {Remark[]} */
  const remarks = [];
  /** @type {Extra[]} */
  const details = [];
  for (const [header, text] of Object.entries(extras)) {
    const topic = topicOfRemarks(header);
    if (topic === undefined) {
      if (text) details.push({ header, text });
      continue;
    }
    const subject = subjectOf(topic, subjects);
    if (subject) bySubject.set(subject, [...(bySubject.get(subject) ?? []), text].filter(Boolean));
    else remarks.push({ header, text, by: authorOf(header, topic), isUnsigned: topic === "" });
  }
  remarks.sort((a, b) => REMARKS_ORDER.indexOf(a.by) - REMARKS_ORDER.indexOf(b.by));
  return { bySubject, remarks, details };
}
