import { translate } from "../i18n";

/** Apart from the other phrases, which only the dialog loads. */
export const makeBookTitle = () =>
  translate([
    "Make an opening book",
    "制作开局库",
    "製作開局庫",
    "定跡を作る",
    "오프닝 북 만들기",
    "Tạo sách khai cuộc",
  ]);
