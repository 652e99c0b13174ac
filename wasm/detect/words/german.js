/** @type {import("./words.js").Words} */
export default {
  studentId: "matrikelnummer | matrikel nr | matr nr | matrikel | schülernummer | schüler id",
  serial: "lfd nr | nummer",
  person: "schüler | schülerin | schüler in",
  firstName: "vorname",
  lastName: "nachname | familienname",
  class: "klasse | gruppe",
  detail: "alter | geschlecht | geburtsdatum | bemerkung",
  score: "punkte | punktzahl",
  subjectColumn: "fach",
  total: "summe | gesamt | gesamtpunkte | gesamtpunktzahl | gesamtnote | durchschnitt | schnitt",
  rank: "platz | platzierung",
  subject:
    "mathe | mathematik | deutsch | englisch | französisch | physik | chemie | biologie | geschichte | erdkunde | kunst | musik | sport",
  assessment: "klausur | aufgabe | prüfung",
  notMarks: "fehltage | fehlstunden | anwesenheit",
  absent: "fehlt | krank | entschuldigt",
  summary: "durchschnitt | mittelwert | summe | gesamt",
  fullMarks: "max. punkte | höchstpunktzahl",
};
