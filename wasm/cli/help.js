import { readFile } from "node:fs/promises";

export async function versionText() {
  const { version } = JSON.parse(await readFile(new URL("../../package.json", import.meta.url), "utf8"));
  return `${version}\n`;
}

export const helpText = `Rankcard: each student's best rank, strengths and weaknesses.

Usage:
  rankcard [FILE]                  judge input to its output lines; a sheet, as table
  rankcard table [FILE]            every card, in the sheet's order
  rankcard student FILE ID...      those students' cards
  rankcard stats [FILE]            statistics by subject and group
  rankcard inspect [FILE]          how the file is read
  rankcard explain INPUT [LINE...] the reasons for judge output lines
  rankcard check INPUT OUTPUT      compare a program's output with the right one
  rankcard generate PROBLEM        a seeded judge input: best-rank or feedback
  rankcard page -o FILE            write the offline page
With no FILE, or with -, standard input is read.

Rules (the default first):
  --problem best-rank|feedback     default: by the number of marks in a row
  --average exact|round|floor      make the overall an integer before ranking it
  --ties competition|dense         1, 1, 3 or 1, 1, 2
  --median mean|upper              judge input defaults to upper
  --absent unranked|zero|skip      what an absence does to the overall
  --scope cohort|group             where best rank and medians are taken
  --weights 3,2,1.5                one for each subject
  --full-marks 150,150,100         one for each subject, or one for all

Layout (columns by header or number; each overrides a guess):
  --id A[,B]  --name A[,B]  --group A[,B]     or none
  --subjects A,B,C
  --marks raw|scaled               where a subject has both
  --skip-rows 5,31-33              rows that are no students
  --keep-rows 5,31-33              rows that are, as they stand
  --fill-down A[,B]                an empty cell takes what is above it
  --subject-column A|none  --mark-column B     where each mark has a row
  --transpose, --no-transpose      students are across the top
  --absent-marker TEXT             may be repeated
  --sheet NAME|NUMBER
  --header-row N                   0 for no header
  --delimiter CHARACTER|tab|space|spaces
  --decimal .|,
  --encoding NAME                  such as utf-8, gb18030, windows-1252
  --strict                         refuse a sheet whose reading leaves any doubt

Output:
  -o, --output FILE                written whole or not at all
  --format csv|json|xlsx           for table; default: by FILE's ending, else csv
  --format text|json               for student, stats and inspect
  --no-ranks                       leave every rank out of the table
  --language en|zh                 of the table's headers

Generate:
  --seed N  --students N  --queries N     defaults: 1, 20, as many as students
  --tricky                         a small input that exposes the known mistakes
  --answers FILE                   also write its right output

  -h, --help    -v, --version

Exit status: 0 success, 1 bad input, 2 bad usage. For check: 0 same, 1 different, 2 trouble.
`;
