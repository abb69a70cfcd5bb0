import type { Piece, Side, Variant } from "../types";
import { phrases } from "./phrases";

/** Words of the game that every page shares. A variant is its own key: `term(variant)`. */
export const term = phrases({
  xiangqi: ["Xiangqi", "象棋", "象棋", "シャンチー", "샹치", "Cờ tướng"],
  asakura: ["Asakura xiangqi", "朝仓象棋", "朝倉象棋", "朝倉シャンチー", "아사쿠라 샹치", "Cờ tướng Asakura"],
  janggi: ["Janggi", "韩国将棋", "韓國將棋", "チャンギ", "장기", "Cờ Janggi"],
  cho: ["Cho", "楚方", "楚方", "楚", "초", "Sở"],
  han: ["Han", "汉方", "漢方", "漢", "한", "Hán"],
  pass: ["Pass", "停一着", "停一著", "パス", "한 수 쉼", "Bỏ lượt"],
  bikjang: ["Bikjang", "对将", "對將", "ピッチャン", "빅장", "Đối mặt tướng"],
  points: ["Points", "分数", "分數", "点数", "점수", "Điểm"],
  red: ["Red", "红方", "紅方", "紅方", "홍", "Đỏ"],
  black: ["Black", "黑方", "黑方", "黒方", "흑", "Đen"],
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

const redPieces = phrases({
  general: ["General", "帅", "帥", "帥", "수", "Tướng"],
  advisor: ["Advisor", "仕", "仕", "仕", "사", "Sĩ"],
  elephant: ["Elephant", "相", "相", "相", "상", "Tượng"],
  horse: ["Horse", "马", "傌", "馬", "마", "Mã"],
  chariot: ["Chariot", "车", "俥", "俥", "차", "Xe"],
  cannon: ["Cannon", "炮", "炮", "炮", "포", "Pháo"],
  soldier: ["Soldier", "兵", "兵", "兵", "병", "Tốt"],
});

const blackPieces = phrases({
  general: ["General", "将", "將", "将", "장", "Tướng"],
  advisor: ["Advisor", "士", "士", "士", "사", "Sĩ"],
  elephant: ["Elephant", "象", "象", "象", "상", "Tượng"],
  horse: ["Horse", "马", "馬", "馬", "마", "Mã"],
  chariot: ["Chariot", "车", "車", "車", "차", "Xe"],
  cannon: ["Cannon", "炮", "包", "砲", "포", "Pháo"],
  soldier: ["Soldier", "卒", "卒", "卒", "졸", "Tốt"],
});

const janggiPieces = phrases({
  general: ["General", "将", "將", "将", "궁", "Tướng"],
  cannon: ["Cannon", "包", "包", "包", "포", "Pháo"],
});

/** The piece's name without its side. East Asian names differ by side: 帥 and 將. */
export function pieceName({ side, role }: Piece, variant: Variant = "xiangqi"): string {
  if (variant !== "janggi") return side === "red" ? redPieces(role) : blackPieces(role);
  if (role === "general" || role === "cannon") return janggiPieces(role);
  // Han has the 兵, and Cho the 卒.
  return role === "soldier" && side === "black" ? redPieces(role) : blackPieces(role);
}

/** Red or Black, or in janggi Cho or Han. */
export function sideName(side: Side, variant: Variant): string {
  return term(variant === "janggi" ? ({ red: "cho", black: "han" } as const)[side] : side);
}
