import { phrases } from "../i18n";

/** The words that other pages need to choose an engine. */
export const t = phrases({
  engine: ["Engine", "引擎", "引擎", "エンジン", "엔진", "Engine"],
  ownEngines: ["Your own engines", "自己的引擎", "自己的引擎", "自分のエンジン", "내 엔진", "Engine của bạn"],
  builtIn: ["Chuhe", "楚河", "楚河", "楚河", "Chuhe", "Chuhe"],
  none: ["None", "无", "無", "なし", "없음", "Không"],
  choose: ["Choose engines", "选择引擎", "選擇引擎", "エンジンを選ぶ", "엔진 선택", "Chọn engine"],
  main: [
    "Analyses and reviews",
    "分析与复盘",
    "分析與覆盤",
    "検討と棋譜解析",
    "분석과 복기",
    "Phân tích và xem lại ván",
  ],
  rival: ["Compare with", "对比引擎", "對比引擎", "比較するエンジン", "비교할 엔진", "So sánh với"],
  options: ["Engines' options", "引擎选项", "引擎選項", "エンジンの設定", "엔진 옵션", "Tùy chọn engine"],
  moveTime: [
    "Time per move, at most",
    "每步最多用时",
    "每步最多用時",
    "一手の最大時間",
    "한 수 최대 시간",
    "Tối đa mỗi nước",
  ],
  retry: ["Start it again", "重新启动", "重新啟動", "もう一度起動", "다시 시작", "Khởi động lại"],
  replace: [
    "Let Chuhe play on",
    "由楚河接着下",
    "由楚河接著下",
    "楚河が続きを指す",
    "Chuhe가 이어 두기",
    "Để Chuhe chơi tiếp",
  ],
});
