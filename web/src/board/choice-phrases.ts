import { type Phrase, phrases } from "../i18n";

export const t = phrases({
  pieces: ["Pieces", "棋子", "棋子", "駒", "기물", "Quân cờ"],
  ink: ["Colour of {sides}", "{sides}的颜色", "{sides}的顏色", "{sides}の駒の色", "{sides}의 색", "Màu quân {sides}"],
  oneColour: [
    "{game}: pieces of one colour, pointing forward",
    "{game}：棋子同色，以朝向区分",
    "{game}：棋子同色，以朝向區分",
    "{game}：同じ色の駒を向きで区別",
    "{game}: 같은 색 기물을 방향으로 구분",
    "{game}: quân cùng màu, phân biệt theo hướng",
  ],
  cursive: [
    "{game}: cursive script for {side}",
    "{game}：{side}用草书",
    "{game}：{side}用草書",
    "{game}：{side}の駒を草書にする",
    "{game}: {side}의 기물을 초서로",
    "{game}: quân {side} viết chữ thảo",
  ],
  notation: ["Notation", "记谱法", "記譜法", "棋譜の表記", "기보 표기법", "Cách ghi nước đi"],
  suits: [
    "Applies to {games}.",
    "用于{games}。",
    "用於{games}。",
    "{games}に使われます。",
    "{games}에 적용됩니다.",
    "Dùng cho {games}.",
  ],
});

/** The faces and the inks, by the names that Rust gives them. */
export const LOOKS: Readonly<Record<string, Phrase>> = {
  characters: ["Characters", "汉字", "漢字", "漢字", "한자", "Chữ Hán"],
  pictures: ["Pictures", "图形", "圖形", "絵柄", "그림", "Hình vẽ"],
  usual: ["Usual", "默认", "預設", "標準", "기본", "Mặc định"],
  green: ["Green", "绿色", "綠色", "緑", "초록", "Xanh lá"],
  blue: ["Blue", "蓝色", "藍色", "青", "파랑", "Xanh dương"],
};

/** The choices of notation, likewise. */
export const NOTATIONS: Readonly<Record<string, Phrase>> = {
  auto: ["Automatic", "自动", "自動", "自動", "자동", "Tự động"],
  chinese: [
    "Chinese (炮二平五)",
    "中文（炮二平五）",
    "中文（炮二平五）",
    "中国式（炮二平五）",
    "중국식 (炮二平五)",
    "Trung Quốc (炮二平五)",
  ],
  wxf: ["WXF (C2=5)", "WXF（C2=5）", "WXF（C2=5）", "WXF（C2=5）", "WXF (C2=5)", "WXF (C2=5)"],
  algebraic: ["Algebraic", "代数式", "代數式", "代数式", "대수식", "Đại số"],
  iccs: ["Coordinates (h2e2)", "坐标（h2e2）", "座標（h2e2）", "座標（h2e2）", "좌표 (h2e2)", "Tọa độ (h2e2)"],
  japanese: [
    "Japanese (５四相打)",
    "日式（５四相打）",
    "日式（５四相打）",
    "日本式（５四相打）",
    "일본식 (５四相打)",
    "Nhật (５四相打)",
  ],
  vietnamese: [
    "Vietnamese (P2-5)",
    "越南式（P2-5）",
    "越南式（P2-5）",
    "ベトナム式（P2-5）",
    "베트남식(P2-5)",
    "Việt Nam (P2-5)",
  ],
  korean: [
    "Korean (79졸78)",
    "韩式（79졸78）",
    "韓式（79졸78）",
    "韓国式（79졸78）",
    "한국식 (79졸78)",
    "Hàn (79졸78)",
  ],
};
