/** judge.en.js in Simplified Chinese. @type {typeof import("./judge.en.js").JUDGE} */
export const JUDGE_ZH = {
  old: "这份输出对应的是之前的输入，因此没有检查。",
  checkAnyway: "按当前输入检查",
  checkAgain: "重新检查",
  chooseAgain: "重新选择",
  shouldRead: "应改为",
  correct: "更正",
  readAsSheet: "按成绩表读取",
};
