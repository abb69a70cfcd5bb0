import type { EngineTrouble } from "../api";
import { phrases } from "../i18n";

const t = phrases({
  unknown: [
    "The engine {engine} is not registered.",
    "引擎 {engine} 未注册。",
    "引擎 {engine} 未註冊。",
    "エンジン {engine} は登録されていません。",
    "엔진 {engine}은(는) 등록되어 있지 않습니다.",
    "Engine {engine} chưa được đăng ký.",
  ],
  "cannot-start": [
    "The engine {engine} cannot be started.",
    "无法启动引擎 {engine}。",
    "無法啟動引擎 {engine}。",
    "エンジン {engine} を起動できません。",
    "엔진 {engine}을(를) 시작할 수 없습니다.",
    "Không khởi động được engine {engine}.",
  ],
  crashed: [
    "The engine {engine} has quit unexpectedly.",
    "引擎 {engine} 意外退出。",
    "引擎 {engine} 意外結束。",
    "エンジン {engine} が異常終了しました。",
    "엔진 {engine}이(가) 예기치 않게 종료되었습니다.",
    "Engine {engine} đã thoát bất ngờ.",
  ],
  hung: [
    "The engine {engine} did not answer, and was stopped.",
    "引擎 {engine} 没有响应，已被终止。",
    "引擎 {engine} 沒有回應，已被終止。",
    "エンジン {engine} が応答しないため、停止しました。",
    "엔진 {engine}이(가) 응답하지 않아 종료했습니다.",
    "Engine {engine} không phản hồi nên đã bị dừng.",
  ],
  flooded: [
    "The engine {engine} printed without end, and was stopped.",
    "引擎 {engine} 不停输出，已被终止。",
    "引擎 {engine} 不停輸出，已被終止。",
    "エンジン {engine} の出力が止まらないため、停止しました。",
    "엔진 {engine}의 출력이 끝나지 않아 종료했습니다.",
    "Engine {engine} xuất dữ liệu không ngừng nên đã bị dừng.",
  ],
  "illegal-move": [
    "The engine {engine} chose an illegal move.",
    "引擎 {engine} 给出了不合法的着法。",
    "引擎 {engine} 給出了不合法的著法。",
    "エンジン {engine} が反則手を返しました。",
    "엔진 {engine}이(가) 둘 수 없는 수를 냈습니다.",
    "Engine {engine} đã chọn một nước không hợp lệ.",
  ],
  "no-move": [
    "The engine {engine} gave no move.",
    "引擎 {engine} 没有给出着法。",
    "引擎 {engine} 沒有給出著法。",
    "エンジン {engine} が指し手を返しませんでした。",
    "엔진 {engine}이(가) 수를 내지 않았습니다.",
    "Engine {engine} không đưa ra nước đi.",
  ],
  "no-score": [
    "The engine {engine} gave no score, so it cannot analyse.",
    "引擎 {engine} 没有给出评分，无法用于分析。",
    "引擎 {engine} 沒有給出評分，無法用於分析。",
    "エンジン {engine} は評価値を返さないため、検討に使えません。",
    "엔진 {engine}이(가) 점수를 내지 않아 분석할 수 없습니다.",
    "Engine {engine} không cho điểm nên không thể phân tích.",
  ],
  "other-game": [
    "The engine {engine} does not play this game.",
    "引擎 {engine} 不支持这个棋种。",
    "引擎 {engine} 不支援這個棋種。",
    "エンジン {engine} はこのゲームに対応していません。",
    "엔진 {engine}은(는) 이 종목을 지원하지 않습니다.",
    "Engine {engine} không chơi loại cờ này.",
  ],
  "bad-option": [
    "The engine {engine} cannot take this option.",
    "引擎 {engine} 不接受该选项。",
    "引擎 {engine} 不接受該選項。",
    "エンジン {engine} はこの設定を受け付けません。",
    "엔진 {engine}이(가) 이 옵션을 받지 않습니다.",
    "Engine {engine} không nhận tùy chọn này.",
  ],
  "guarded-option": [
    "Only a command can set this option of the engine {engine}.",
    "引擎 {engine} 的该选项只能用命令设置。",
    "引擎 {engine} 的該選項只能用指令設定。",
    "エンジン {engine} のこの設定はコマンドでのみ変更できます。",
    "엔진 {engine}의 이 옵션은 명령으로만 설정할 수 있습니다.",
    "Tùy chọn này của engine {engine} chỉ đặt được bằng lệnh.",
  ],
});

export function troubleText({ engine, kind, text }: EngineTrouble): string {
  return t(kind, { engine }) + (text ? ` (${text})` : "");
}
