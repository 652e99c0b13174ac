/** @type {import("./words.js").Words} */
export default {
  studentId: "matrícula | ra | número usp | nusp | número de aluno",
  name: "nome | nome completo | nome do aluno",
  person: "aluno | alunos | estudante",
  lastName: "sobrenome | apelido",
  class: "turma | código da turma",
  detail: "idade | série | situação | observações | ingresso",
  score: "pontos | pontuação",
  subjectColumn: "disciplina | matéria",
  total: "média | soma | média final",
  rank: "classificação geral | posição | colocação",
  subject: "português | ciências | redação | artes | filosofia",
  assessment: "prova | trabalho | avaliação | nota(?= ?\\d)",
  notMarks: "frequência | presença | presenças",
  absent: "faltou",
  summary: "média",
};
