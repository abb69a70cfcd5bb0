import type { PuzzleTheme } from "../api/generated/puzzles";
import { language, phrases } from "../i18n";

export const t = phrases({
  intro: [
    "From the computer's own games, chosen to suit your rating. Not every move need be a check.",
    "取自电脑自战的对局，按你的等级分选题。不必步步将军。",
    "取自電腦自戰的對局，按你的等級分選題。不必步步將軍。",
    "コンピューター同士の対局から、あなたのレーティングに合わせて出題します。王手の連続とは限りません。",
    "컴퓨터끼리 둔 대국에서 레이팅에 맞춰 골라 드립니다. 매 수가 장군일 필요는 없습니다.",
    "Lấy từ các ván máy tự đấu, chọn theo hệ số của bạn. Không nhất thiết nước nào cũng chiếu.",
  ],
  theme: ["Theme", "主题", "主題", "テーマ", "주제", "Chủ đề"],
  nextTheme: [
    "Theme of the next puzzle",
    "下一题的主题",
    "下一題的主題",
    "次の問題のテーマ",
    "다음 문제의 주제",
    "Chủ đề bài kế tiếp",
  ],
  yourRating: [
    "Your rating: {rating}",
    "你的等级分：{rating}",
    "你的等級分：{rating}",
    "あなたのレーティング：{rating}",
    "내 레이팅: {rating}",
    "Hệ số của bạn: {rating}",
  ],
  difficulty: [
    "Difficulty {rating}",
    "难度 {rating}",
    "難度 {rating}",
    "難易度 {rating}",
    "난이도 {rating}",
    "Độ khó {rating}",
  ],
  findMate: [
    "Find the only way to mate this fast.",
    "请找出唯一的最快杀法。",
    "請找出唯一的最快殺法。",
    "ただ一つの最短の詰みを見つけましょう。",
    "가장 빠른 단 하나의 외통 수순을 찾으세요.",
    "Hãy tìm cách chiếu hết nhanh nhất, chỉ có một.",
  ],
  findGain: [
    "Find the way to win a piece, and take it.",
    "请找出得子的办法，并吃掉它。",
    "請找出得子的辦法，並吃掉它。",
    "駒得になる手順を見つけ、その駒を取りましょう。",
    "기물을 따는 수순을 찾아 그 기물을 잡으세요.",
    "Hãy tìm cách bắt quân, rồi ăn quân đó.",
  ],
  mateIn: [
    "Mate in {count}",
    "{count} 步杀",
    "{count} 步殺",
    "{count}手詰",
    "{count}수 외통",
    "Chiếu hết trong {count} nước",
  ],
});

const themes = phrases({
  any: ["All themes", "全部主题", "全部主題", "すべてのテーマ", "모든 주제", "Mọi chủ đề"],
  "long-mate": ["Longer mates", "多步连杀", "多步連殺", "長手数の詰み", "긴 외통", "Chiếu hết nhiều nước"],
  material: ["Win material", "得子", "得子", "駒得", "기물 따기", "Bắt quân"],
  "horse-and-cannon": ["Horse and cannon", "马炮杀", "馬炮殺", "馬と炮", "마와 포", "Pháo mã"],
  "double-cannons": ["Double cannons", "重炮杀", "重炮殺", "重ね炮", "겹포", "Pháo trùng"],
  "facing-generals": ["Facing generals", "对面笑", "對面笑", "将帥の対面", "궁의 대면", "Lộ mặt tướng"],
  "double-chariots": ["Two chariots", "双车杀", "雙車殺", "二枚の車", "양차", "Song xe"],
  "chariot-and-horse": ["Chariot and horse", "车马杀", "車馬殺", "車と馬", "차와 마", "Xe mã"],
  "chariot-and-cannon": ["Chariot and cannon", "车炮杀", "車炮殺", "車と炮", "차와 포", "Xe pháo"],
  soldier: ["Mate with a soldier", "兵卒助杀", "兵卒助殺", "兵を使う詰み", "졸을 쓰는 외통", "Tốt trợ công"],
  smothered: ["Smothered mate", "闷杀", "悶殺", "窒息の詰み", "갇힌 궁 외통", "Muộn sát"],
  "double-check": ["Double check", "双将", "雙將", "両王手", "양수겸장", "Lưỡng chiếu"],
  "discovered-check": ["Discovered check", "闪将", "閃將", "開き王手", "뜰장", "Chiếu mở"],
  fork: ["Fork", "捉双", "捉雙", "両取り", "양걸이", "Bắt đôi"],
  sacrifice: ["Sacrifice", "弃子", "棄子", "捨て駒", "기물 희생", "Thí quân"],
  "quiet-move": ["Quiet move", "不将不吃的妙着", "不將不吃的妙著", "静かな一手", "조용한 수", "Nước đi êm"],
  drop: ["Drop", "打入", "打入", "駒打ち", "기물 놓기", "Thả quân"],
});

/** `moves` are the winner's. Japanese problems count the moves of both sides. */
export const mateIn = (moves: number) => t("mateIn", { count: language.value === "ja" ? 2 * moves - 1 : moves });

export function themeName(theme: PuzzleTheme): string {
  if (theme === "mate-in-one") return mateIn(1);
  if (theme === "mate-in-two") return mateIn(2);
  if (theme === "mate-in-three") return mateIn(3);
  return themes(theme);
}

export const goalName = (moves: number | null) => (moves === null ? themes("material") : mateIn(moves));
