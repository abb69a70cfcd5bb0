import { phrases } from "../../i18n";

export const t = phrases({
  drafts: ["Drafts", "草稿", "草稿", "下書き", "임시 기보", "Bản nháp"],
  resumed: [
    "Your unsaved work is back.",
    "已恢复未保存的内容。",
    "已恢復未儲存的內容。",
    "未保存の内容を復元しました。",
    "저장하지 않은 작업을 복원했습니다.",
    "Đã khôi phục phần chưa lưu.",
  ],
  discard: ["Discard", "丢弃", "捨棄", "破棄", "버리기", "Bỏ"],
  kept: [
    "This browser keeps your work until you save or discard it.",
    "在保存或丢弃之前，本浏览器会保留这些内容。",
    "在儲存或捨棄之前，本瀏覽器會保留這些內容。",
    "保存または破棄するまで、このブラウザに残ります。",
    "저장하거나 버릴 때까지 이 브라우저에 남아 있습니다.",
    "Trình duyệt này giữ bản nháp cho đến khi bạn lưu hoặc bỏ.",
  ],
  none: [
    "There is no other unsaved work.",
    "没有其他未保存的内容。",
    "沒有其他未儲存的內容。",
    "ほかに未保存の内容はありません。",
    "저장하지 않은 다른 작업이 없습니다.",
    "Không còn phần nào khác chưa lưu.",
  ],
  inOtherTab: [
    "Another tab has this draft.",
    "另一个标签页正在使用这份草稿。",
    "另一個分頁正在使用這份草稿。",
    "この下書きは別のタブで使われています。",
    "다른 탭에서 이 기보를 쓰고 있습니다.",
    "Một thẻ khác đang dùng bản nháp này.",
  ],
});
