/** @type {import("./words.js").Words} */
export default {
  studentId: "学籍番号 | 学生番号 | 生徒番号",
  examId: "受験番号",
  serial: "番号 | 出席番号",
  name: "氏名 | 名前 | 生徒名 | 生徒氏名 | 学生氏名",
  class: "クラス | 組 | 学級",
  detail: "年齢 | 備考 | ふりがな | フリガナ | 偏差値",
  score: "点数 | 得点 | 素点",
  subjectColumn: "教科 | 教科名 | 科目番号 | 教科番号",
  total: "合計 | 総合 | 総点 | 総合点",
  rank: "順位 | 席次",
  subject: "国語 | 算数 | 理科 | 社会 | 日本史 | 世界史 | 現代文 | 古文 | 音楽 | 情報",
  notMarks: "欠席 | 出席日数 | 出席率 | 遅刻",
  absent: "欠席 | 欠 | 未受験",
  summary: "最高点 | 最低点 | 平均点 | 標準偏差",
  fullMarks: "満点 | 配点",
};
