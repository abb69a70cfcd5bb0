import { language, phrases } from "../i18n";

export const t = phrases({
  learn: ["Learn", "学习", "學習", "学ぶ", "배우기", "Học"],
  game: ["Game", "棋种", "棋種", "ゲーム", "게임", "Loại cờ"],
  pieces: ["The pieces", "棋子", "棋子", "駒の動き", "기물", "Các quân cờ"],
  rules: ["Winning and losing", "胜负", "勝負", "勝ちと負け", "승패", "Thắng và thua"],
  doneOf: [
    "{done} of {total} done",
    "已完成 {done}/{total}",
    "已完成 {done}/{total}",
    "{done}/{total} 完了",
    "{done}/{total} 완료",
    "Xong {done}/{total}",
  ],
  step: ["Step {number}", "第 {number} 节", "第 {number} 節", "ステップ {number}", "{number}단계", "Bước {number}"],
  steps: ["Steps", "小节", "小節", "ステップ", "단계", "Các bước"],
  done: ["done", "已完成", "已完成", "完了", "완료", "đã xong"],
  puzzles: ["Mate puzzles", "杀法练习", "殺法練習", "詰み問題", "외통 문제", "Bài tập chiếu hết"],
  puzzlesIntro: [
    "From the computer's own games. Each has exactly one solution, and not every move need be a check.",
    "取自电脑自战的对局。每题只有一个正解，不必步步将军。",
    "取自電腦自戰的對局。每題只有一個正解，不必步步將軍。",
    "コンピューター同士の対局から採りました。正解は一つだけで、王手の連続とは限りません。",
    "컴퓨터끼리 둔 대국에서 골랐습니다. 정답은 하나뿐이며, 매 수가 장군일 필요는 없습니다.",
    "Lấy từ các ván máy tự đấu. Mỗi bài chỉ có một lời giải, và không nhất thiết nước nào cũng chiếu.",
  ],
  puzzle: ["Puzzle {number}", "第 {number} 题", "第 {number} 題", "第{number}問", "{number}번 문제", "Bài {number}"],
  toPlay: ["{side} to play", "{side}先走", "{side}先走", "{side}の手番", "{side} 차례", "{side} đi trước"],
  findMate: [
    "Find the only way to mate this fast.",
    "请找出唯一的最快杀法。",
    "請找出唯一的最快殺法。",
    "ただ一つの最短の詰みを見つけましょう。",
    "가장 빠른 단 하나의 외통 수순을 찾으세요.",
    "Hãy tìm cách chiếu hết nhanh nhất, chỉ có một.",
  ],
  keepGoing: [
    "Right. Keep going.",
    "正确，请继续。",
    "正確，請繼續。",
    "正解です。続けましょう。",
    "맞습니다. 계속하세요.",
    "Đúng rồi. Tiếp tục nào.",
  ],
  wrong: [
    "That is not it. Try another move.",
    "这步不对，请再试一次。",
    "這步不對，請再試一次。",
    "その手ではありません。別の手を考えましょう。",
    "그 수가 아닙니다. 다른 수를 두어 보세요.",
    "Chưa đúng. Hãy thử nước khác.",
  ],
  outOfReach: [
    "After that move you could not reach every star. Try another.",
    "这样走就收集不到所有星星了，请换一步。",
    "這樣走就收集不到所有星星了，請換一步。",
    "その手では星を集めきれません。別の手を考えましょう。",
    "그렇게 두면 별을 다 모을 수 없습니다. 다른 수를 두어 보세요.",
    "Đi như vậy sẽ không lấy hết được các ngôi sao. Hãy thử nước khác.",
  ],
  solved: ["Well done!", "完成！", "完成！", "よくできました！", "잘했습니다!", "Tốt lắm!"],
  shorter: [
    "You took {moves} moves; {par} are enough.",
    "你用了 {moves} 步，其实 {par} 步就够了。",
    "你用了 {moves} 步，其實 {par} 步就夠了。",
    "{moves}手かかりました。最短は{par}手です。",
    "{moves}수 걸렸습니다. {par}수면 충분합니다.",
    "Bạn đã đi {moves} nước; chỉ cần {par} nước.",
  ],
  stars: ["Stars: {points}", "星星：{points}", "星星：{points}", "星：{points}", "별: {points}", "Ngôi sao: {points}"],
  hintPiece: [
    "Use this piece: {piece}",
    "请用这个子：{piece}",
    "請用這個子：{piece}",
    "この駒を使います：{piece}",
    "이 기물을 쓰세요: {piece}",
    "Hãy dùng quân này: {piece}",
  ],
  hintMove: [
    "Play the marked move.",
    "请走棋盘上标出的一步。",
    "請走棋盤上標出的一步。",
    "盤上に示した手を指しましょう。",
    "판에 표시된 수를 두세요.",
    "Hãy đi nước được đánh dấu.",
  ],
  showMove: ["Show the move", "显示着法", "顯示著法", "手を見る", "수 보기", "Xem nước đi"],
  restart: ["Start again", "重来", "重來", "やり直す", "다시 하기", "Làm lại"],
  next: ["Next", "继续", "繼續", "次へ", "다음", "Tiếp"],
  skip: ["Skip", "跳过", "跳過", "スキップ", "건너뛰기", "Bỏ qua"],
  allLessons: ["All lessons", "全部课程", "全部課程", "レッスン一覧", "강의 목록", "Mọi bài học"],
  missing: [
    "There is no such lesson or puzzle",
    "没有这个课程或题目",
    "沒有這個課程或題目",
    "そのレッスンや問題はありません",
    "그런 강의나 문제가 없습니다",
    "Không có bài học hay bài tập này",
  ],
});

const lengths = phrases({
  moves: [
    "Mate in {count}",
    "{count} 步杀",
    "{count} 步殺",
    "{count}手詰",
    "{count}수 외통",
    "Chiếu hết trong {count} nước",
  ],
});

/** `moves` are the winner's. Japanese problems count the moves of both sides. */
export function mateIn(moves: number): string {
  return lengths("moves", { count: language.value === "ja" ? 2 * moves - 1 : moves });
}
