import { phrases } from "../i18n";

const t = phrases({
  credit: [
    "Counted from games gathered by Yu-Han Tseng and Bo-Nian Chen:",
    "统计自 Yu-Han Tseng 与 Bo-Nian Chen 收集的对局：",
    "統計自 Yu-Han Tseng 與 Bo-Nian Chen 蒐集的對局：",
    "Yu-Han Tseng と Bo-Nian Chen が集めた対局から集計：",
    "Yu-Han Tseng과 Bo-Nian Chen이 모은 대국에서 집계:",
    "Thống kê từ các ván do Yu-Han Tseng và Bo-Nian Chen sưu tầm:",
  ],
});

const SOURCE = "https://github.com/Yvonne761/Chinese-Chess-Practical-Dataset";
const LICENCE = "https://creativecommons.org/licenses/by/4.0/";

export function MastersCredit() {
  return (
    <p class="muted small">
      {t("credit")}{" "}
      <a href={SOURCE} target="_blank" rel="noreferrer" lang="en">
        Chinese Chess Practical Dataset
      </a>
      {", "}
      <a href={LICENCE} target="_blank" rel="noreferrer license">
        CC BY 4.0
      </a>
    </p>
  );
}
