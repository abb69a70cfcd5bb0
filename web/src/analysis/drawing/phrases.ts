import { phrases } from "../../i18n";

export const t = phrases({
  draw: [
    "Draw arrows and rings",
    "画箭头和圆圈",
    "畫箭頭和圓圈",
    "矢印と丸を描く",
    "화살표와 원 그리기",
    "Vẽ mũi tên và vòng tròn",
  ],
  howToDraw: [
    "Drag, or tap a point",
    "拖动或点按",
    "拖曳或點按",
    "ドラッグかタップ",
    "끌거나 누르세요",
    "Kéo hoặc chạm",
  ],
  erase: [
    "Erase this move’s drawing",
    "擦除本步的标记",
    "擦除本步的標記",
    "この手の書き込みを消す",
    "이 수의 표시 지우기",
    "Xóa hình vẽ của nước này",
  ],
  stop: ["Stop drawing", "结束标记", "結束標記", "書き込みを終える", "그리기 끝내기", "Thôi vẽ"],
  green: ["Green", "绿色", "綠色", "緑", "초록", "Xanh lá"],
  red: ["Red", "红色", "紅色", "赤", "빨강", "Đỏ"],
  blue: ["Blue", "蓝色", "藍色", "青", "파랑", "Xanh dương"],
  yellow: ["Yellow", "黄色", "黃色", "黄", "노랑", "Vàng"],
});
