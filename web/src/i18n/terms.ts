import { gameOf, shortName } from "../games";
import type { Role, Side, Variant } from "../types";
import { phrases, translate } from "./phrases";

/** Words of the game that every page shares. */
export const term = phrases({
  pass: ["Pass", "停一着", "停一著", "パス", "한 수 쉼", "Bỏ lượt"],
  bikjang: ["Bikjang", "对将", "對將", "ピッチャン", "빅장", "Đối mặt tướng"],
  points: ["Points", "分数", "分數", "点数", "점수", "Điểm"],
  drunkElephant: ["Drunk elephant", "醉象", "醉象", "酔象", "취상", "Túy tượng"],
  prince: ["Crown prince", "太子", "太子", "太子", "태자", "Thái tử"],
  dragonKing: ["Dragon king", "龙王", "龍王", "龍王", "용왕", "Long vương"],
  royal: ["Royal piece", "王棋", "王棋", "玉駒", "왕 기물", "Quân chủ tướng"],
  hand: ["Pieces in hand", "持子", "持駒", "持ち駒", "잡은 말", "Quân trên tay"],
  drop: ["Drop", "打入", "打入", "打つ", "놓기", "Thả quân"],
  capture: ["Capture", "吃子", "吃子", "駒を取る", "잡다", "Ăn quân"],
  check: ["Check", "将军", "將軍", "王手", "장군", "Chiếu tướng"],
  checkmate: ["Checkmate", "将死", "將死", "詰み", "외통수", "Chiếu hết"],
  stalemate: ["Stalemate (a loss)", "困毙", "困斃", "ステイルメイト（負け）", "부동수(패배)", "Hết nước đi (thua)"],
  perpetualCheck: ["Perpetual check", "长将", "長將", "長将", "반복 장군", "Chiếu mãi"],
  perpetualChase: ["Perpetual chase", "长捉", "長捉", "長捉", "반복 공격", "Đuổi bắt mãi"],
  repetition: ["Repetition", "重复局面", "重複局面", "千日手", "반복", "Lặp cờ"],
  facingGenerals: ["Facing generals", "将帅照面", "王不見王", "対面将", "왕불견왕", "Lộ mặt tướng"],
  checkAndMate: ["Check and mate", "将军与将死", "將軍與將死", "王手と詰み", "장군과 외통수", "Chiếu và chiếu hết"],
  royalForks: ["Forking two royals", "捉双王", "捉雙王", "玉駒の両取り", "두 왕 동시 공격", "Bắt đôi chủ tướng"],
  pushBackMate: ["Push-back mate", "逼回杀", "逼回殺", "追い返し詰み", "밀어내기 외통", "Chiếu hết đẩy lùi"],
  differences: [
    "Compared with xiangqi",
    "与象棋的区别",
    "與象棋的區別",
    "シャンチーとの違い",
    "샹치와 다른 점",
    "So với cờ tướng",
  ],
  resign: ["Resign", "认输", "認輸", "投了", "기권", "Chịu thua"],
  draw: ["Draw", "和棋", "和棋", "引き分け", "무승부", "Hòa"],
  offerDraw: ["Offer a draw", "提和", "提和", "引き分けの提案", "무승부 요청", "Xin hòa"],
  takeBack: ["Take back", "悔棋", "悔棋", "待った", "무르기", "Đi lại"],
  hint: ["Hint", "提示", "提示", "ヒント", "힌트", "Gợi ý"],
  blunder: ["Blunder", "漏着", "漏著", "大悪手", "대악수", "Sai lầm nghiêm trọng"],
  mistake: ["Mistake", "错着", "錯著", "悪手", "실수", "Sai lầm"],
  inaccuracy: ["Inaccuracy", "软着", "軟著", "疑問手", "의문수", "Không chính xác"],
  analysis: ["Analysis", "拆棋", "拆棋", "検討", "분석", "Phân tích"],
  review: ["Game review", "复盘", "覆盤", "棋譜解析", "복기", "Xem lại ván cờ"],
  record: ["Game record", "棋谱", "棋譜", "棋譜", "기보", "Kỳ phổ"],
  variation: ["Variation", "变招", "變著", "変化", "변화", "Biến"],
  handicap: ["Handicap", "让子", "讓子", "駒落ち", "접장기", "Chấp quân"],
  flipBoard: ["Flip board", "翻转棋盘", "翻轉棋盤", "盤の上下反転", "판 뒤집기", "Quay bàn cờ"],
  editPosition: ["Edit position", "编辑局面", "編輯局面", "局面編集", "판 편집", "Xếp cờ"],
  rematch: ["Rematch", "再来一局", "再來一局", "再対局", "재대국", "Đấu lại"],
});

/** A name that is no game's stays as it is. */
export function gameName(variant: Variant): string {
  const game = gameOf(variant);
  return game.variant === variant ? translate(game.title) : shortName(variant);
}

/** The piece's name, which may depend on its side without saying it: 帥 and 將. */
export function pieceName({ side, role }: { side?: Side; role: Role }, variant: Variant): string {
  const piece = gameOf(variant).pieces.find((piece) => piece.role === role);
  return piece ? translate(side ? piece.names[side] : piece.name) : role;
}

export function sideName(side: Side, variant: Variant): string {
  return translate(gameOf(variant).sides[side]);
}
