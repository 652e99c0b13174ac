/** @type {import("./words.js").Words} */
export default {
  studentId: "mssv | msv | mã sv | mã hs | mã sinh viên | mã số sinh viên | mã học sinh",
  examId: "sbd | số báo danh",
  serial: "stt | tt",
  name: "họ và tên | họ tên | tên học sinh | tên sinh viên",
  firstName: "tên",
  lastName: "họ | họ đệm | họ lót | họ và tên đệm",
  class: "lớp | mã lớp",
  detail: "ngày sinh | giới tính | ghi chú | xếp loại | học lực | hạnh kiểm | học kỳ | số tín | số tín chỉ | tuổi",
  score: "điểm | điểm số | điểm thi",
  subjectColumn: "môn | môn học | tên môn | tên môn học | học phần | tên học phần",
  total: "tổng | tổng điểm | tổng kết | trung bình | đtb | điểm tb",
  rank: "xếp hạng | thứ hạng | hạng",
  wholeSubject: `toán | văn | ngữ văn | anh | tiếng anh | tiếng việt | ngoại ngữ | lý | lí | vật lý | vật lí | hóa | hóa học | sinh | sinh học
    sử | lịch sử | địa | địa lý | địa lí | gdcd | tin học`,
  assessment: "giữa kỳ | cuối kỳ",
  absent: "vắng | vắng thi",
  summary: "trung bình | tổng cộng | cao nhất | thấp nhất",
};
