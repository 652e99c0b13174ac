/** @type {import("./words.js").Words} */
export default {
  studentId: "학번 | 학생번호",
  examId: "수험번호",
  serial: "번호 | 순번 | 연번",
  name: "이름 | 성명 | 학생명",
  class: "반 | 학급 | 분반",
  detail: "학년 | 성별 | 나이 | 학과 | 비고 | 등급 | 학점",
  score: "점수 | 성적 | 원점수",
  subjectColumn: "과목 | 과목명",
  total: "총점 | 합계 | 평균",
  rank: "석차 | 순위 | 등수",
  subject: "국어 | 수학 | 영어 | 과학 | 사회 | 역사 | 한국사 | 물리 | 화학 | 생물 | 음악 | 미술 | 체육 | 예체능",
  assessment: "중간 | 기말 | 과제",
  notMarks: "출석 | 결석",
  absent: "결시 | 결석",
  summary: "평균 | 합계 | 총점 | 최고점 | 최저점",
  fullMarks: "만점 | 배점",
};
