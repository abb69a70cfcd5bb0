import { phrases } from "../i18n";

export const t = phrases({
  yourName: ["Your name", "你的名字", "你的名字", "あなたの名前", "내 이름", "Tên của bạn"],
  nameOf: ["Name ({side})", "名字（{side}）", "名字（{side}）", "名前（{side}）", "이름 ({side})", "Tên ({side})"],
  names: ["Players' names", "棋手名字", "棋手名字", "対局者名", "대국자 이름", "Tên kỳ thủ"],
  save: ["Save", "保存", "儲存", "保存", "저장", "Lưu"],
});
