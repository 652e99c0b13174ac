/** Checking and correcting on the judge's screen, in English. judge.zh.js has the same keys. */
export const JUDGE = {
  old: "This output was given for an earlier input, so it has not been checked.",
  checkAnyway: "Check it against this input",
  checkAgain: "Check again",
  chooseAgain: "Choose it again",
  shouldRead: "Should read",
  correct: "Correct it",
  readAsSheet: "Read it as a score sheet",
};
