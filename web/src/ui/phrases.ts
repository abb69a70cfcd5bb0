import { phrases } from "../i18n";

/** Everyday words for any page. */
export const t = phrases({
  close: ["Close", "关闭", "關閉", "閉じる", "닫기", "Đóng"],
  cancel: ["Cancel", "取消", "取消", "キャンセル", "취소", "Hủy"],
  copy: ["Copy", "复制", "複製", "コピー", "복사", "Sao chép"],
  copied: ["Copied", "已复制", "已複製", "コピーしました", "복사했습니다", "Đã sao chép"],
  copyFailed: [
    "The browser would not copy",
    "浏览器不允许复制",
    "瀏覽器不允許複製",
    "コピーできませんでした",
    "복사하지 못했습니다",
    "Trình duyệt không cho sao chép",
  ],
  loading: ["Loading…", "加载中…", "載入中…", "読み込み中…", "불러오는 중…", "Đang tải…"],
  waiting: [
    "Waiting for Chuhe…",
    "正在等待楚河…",
    "正在等待楚河…",
    "楚河の応答を待っています…",
    "Chuhe의 응답을 기다리는 중…",
    "Đang chờ Chuhe…",
  ],
  firstMove: ["Go to the start", "回到开头", "回到開頭", "最初へ", "처음으로", "Về đầu ván"],
  previousMove: ["Previous move", "上一步", "上一步", "一手戻る", "이전 수", "Nước trước"],
  nextMove: ["Next move", "下一步", "下一步", "一手進む", "다음 수", "Nước sau"],
  lastMove: ["Go to the end", "跳到末尾", "跳到結尾", "最後へ", "마지막으로", "Đến cuối ván"],
});
