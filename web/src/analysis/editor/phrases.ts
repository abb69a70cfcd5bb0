import { phrases } from "../../i18n";

export const t = phrases({
  game: ["Game", "棋种", "棋種", "種類", "종목", "Loại cờ"],
  toMove: ["Side to move", "轮到哪方走", "輪到哪方走", "手番", "둘 차례", "Bên được đi"],
  start: ["Starting position", "初始局面", "初始局面", "初期配置", "처음 배치", "Thế ban đầu"],
  clear: ["Clear the board", "清空棋盘", "清空棋盤", "盤を空にする", "판 비우기", "Dọn bàn cờ"],
  mirror: ["Mirror left and right", "左右对调", "左右對調", "左右を反転", "좌우 뒤집기", "Đảo trái phải"],
  swap: ["Swap the sides", "双方互换", "雙方互換", "先後を入れ替え", "진영 바꾸기", "Đổi hai bên"],
  copyLink: ["Copy the link", "复制链接", "複製連結", "リンクをコピー", "링크 복사", "Sao chép liên kết"],
  switches: ["Rule switches", "规则选项", "規則選項", "ルール設定", "규칙 설정", "Tùy chọn luật"],
  analyse: ["Analyse", "拆棋", "拆棋", "検討する", "분석하기", "Phân tích"],
  impossible: [
    "No game can reach this position",
    "该局面不可能出现",
    "該局面不可能出現",
    "この局面は成立しません",
    "나올 수 없는 국면입니다",
    "Thế cờ này không thể xảy ra",
  ],
  legal: [
    "A legal position, with {count} {count|move|moves} to choose from.",
    "局面合法，有 {count} 种走法。",
    "局面合法，有 {count} 種走法。",
    "正しい局面です。合法手は {count} 通り。",
    "올바른 국면입니다. 둘 수 있는 수는 {count}가지입니다.",
    "Thế cờ hợp lệ, có {count} nước để chọn.",
  ],
  howTo: [
    "Drag pieces, or choose a spare one and tap where it goes. Drag a piece off the board to remove it.",
    "拖动棋子，或先选备用棋子再点要放的位置。把棋子拖出棋盘即可移除。",
    "拖曳棋子，或先選備用棋子再點要放的位置。把棋子拖出棋盤即可移除。",
    "駒をドラッグするか、駒箱の駒を選んで置きたい場所をタップします。盤の外へ出すと取り除けます。",
    "기물을 끌어 옮기거나, 여분의 기물을 고른 뒤 놓을 곳을 누르세요. 판 밖으로 끌어내면 없어집니다.",
    "Kéo quân, hoặc chọn một quân dự bị rồi chạm vào chỗ cần đặt. Kéo quân ra ngoài bàn để bỏ.",
  ],
});
