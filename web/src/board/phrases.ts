import { phrases, pieceName, sideName, term } from "../i18n";
import type { Variant } from "../types";
import { type Figure, faceOf } from "./style";

export const t = phrases({
  board: ["Board", "棋盘", "棋盤", "盤", "판", "Bàn cờ"],
  keys: [
    "Arrow keys move, Enter picks up and puts down, Escape cancels. You can also type points, as in h2e2.",
    "方向键移动，回车键拿起或放下，Esc 取消。也可以直接输入坐标，如 h2e2。",
    "方向鍵移動，Enter 鍵拿起或放下，Esc 取消。也可以直接輸入座標，如 h2e2。",
    "矢印キーで移動、Enter で駒を持つ・置く、Esc で取り消します。h2e2 のように座標も入力できます。",
    "화살표 키로 이동하고 Enter로 집거나 놓으며 Esc로 취소합니다. h2e2처럼 좌표를 입력해도 됩니다.",
    "Phím mũi tên để di chuyển, Enter để nhấc và đặt quân, Esc để hủy. Cũng có thể gõ tọa độ, như h2e2.",
  ],
  piece: ["{side} {piece}", "{side}{piece}", "{side}{piece}", "{side}の{piece}", "{side} {piece}", "{piece} {side}"],
  target: ["legal move", "可走", "可走", "移動できます", "둘 수 있음", "đi được"],
  moved: [
    "{piece} from {from} to {to}",
    "{piece}从 {from} 走到 {to}",
    "{piece}從 {from} 走到 {to}",
    "{piece}、{from} から {to} へ",
    "{piece}, {from}에서 {to}(으)로",
    "{piece} từ {from} đến {to}",
  ],
  dropped: [
    "{piece} dropped on {to}",
    "{piece}打入 {to}",
    "{piece}打入 {to}",
    "{piece}を {to} に打つ",
    "{piece}, {to}에 놓기",
    "{piece} thả vào {to}",
  ],
  hand: ["{side}’s hand", "{side}持子", "{side}持駒", "{side}の持ち駒", "{side}의 잡은 말", "Quân trên tay bên {side}"],
  spares: [
    "Spare pieces: {side}",
    "{side}备用棋子",
    "{side}備用棋子",
    "{side}の駒箱",
    "{side}의 예비 기물",
    "Quân dự trữ bên {side}",
  ],
  promotion: ["Promote to", "升变为", "升變為", "成る駒を選ぶ", "승격할 기물", "Phong cấp thành"],
  stay: ["Do not promote", "不升变", "不升變", "成らない", "승격하지 않음", "Không phong cấp"],
  eraser: ["Remove pieces", "移除棋子", "移除棋子", "駒を取り除く", "기물 지우기", "Xóa quân"],
});

/** Such as "Red cannon". */
export function figureName(figure: Figure, variant: Variant): string {
  const name = faceOf(figure) === "prince" ? term("prince") : pieceName(figure, variant);
  return t("piece", { side: sideName(figure.side, variant), piece: name.toLowerCase() });
}
