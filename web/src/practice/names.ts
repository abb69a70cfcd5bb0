import { phrases } from "../i18n";

/** The few words that other pages show before this feature's own code is fetched. */
export const t = phrases({
  sets: ["Your own problems", "我的题集", "我的題集", "自分の問題集", "내 문제집", "Bài tập của bạn"],
  practiseLater: ["Keep to practise", "存入错题集", "存入錯題集", "問題集に残す", "오답 노트에 담기", "Lưu để luyện"],
  veiled: [
    "The solution is hidden.",
    "答案已隐藏。",
    "答案已隱藏。",
    "解答を隠しています。",
    "정답을 숨겼습니다.",
    "Lời giải đang được ẩn.",
  ],
  solve: ["Solve", "解题", "解題", "解く", "풀기", "Giải"],
  unveil: ["Show", "显示", "顯示", "表示", "보기", "Hiện"],
  makeSet: ["Make a set of problems", "制成题集", "製成題集", "問題集を作る", "문제집 만들기", "Tạo bộ bài tập"],
});
