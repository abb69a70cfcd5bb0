import { phrases } from "../i18n";

export const t = phrases({
  open: ["Open in Chuhe", "在楚河中打开", "在楚河中開啟", "楚河で開く", "Chuhe에서 열기", "Mở trong Chuhe"],
  moves: ["Moves", "着法", "著法", "指し手", "수순", "Các nước đi"],
  damaged: [
    "This link is incomplete, or was made by a newer Chuhe.",
    "此链接不完整，或由更新版本的楚河生成。",
    "此連結不完整，或由更新版本的楚河產生。",
    "このリンクは途中で切れているか、新しい版の楚河で作られたものです。",
    "이 링크는 잘렸거나 더 새로운 Chuhe에서 만든 것입니다.",
    "Liên kết này bị thiếu, hoặc do phiên bản Chuhe mới hơn tạo ra.",
  ],
  gameLink: [
    "Link to the whole game, with comments",
    "整局链接（含注释）",
    "整局連結（含註解）",
    "コメント付きの棋譜全体へのリンク",
    "해설을 포함한 기보 전체 링크",
    "Liên kết tới cả ván, kèm bình chú",
  ],
  snippet: [
    "Board for a web page (HTML)",
    "嵌入网页的棋盘（HTML）",
    "嵌入網頁的棋盤（HTML）",
    "ウェブページに埋め込む盤（HTML）",
    "웹 페이지에 넣을 판(HTML)",
    "Bàn cờ nhúng vào trang web (HTML)",
  ],
  tooLarge: [
    "The whole game is too large for a link. Share it as a record.",
    "整局内容太大，无法放入链接。请以棋谱分享。",
    "整局內容太大，無法放入連結。請以棋譜分享。",
    "棋譜全体はリンクに収まりません。棋譜ファイルで共有してください。",
    "기보 전체가 너무 커서 링크에 담을 수 없습니다. 기보 파일로 공유하세요.",
    "Cả ván quá lớn để đưa vào liên kết. Hãy chia sẻ dưới dạng kỳ phổ.",
  ],
  noSite: [
    "These links open on this computer, or when pasted into any Chuhe. For links that open anywhere, and a board for web pages, name a Chuhe site:",
    "这些链接可在本机打开，或粘贴到任意楚河中。若要随处可开的链接和嵌入网页的棋盘，请指定一个楚河站点：",
    "這些連結可在本機開啟，或貼到任意楚河中。若要隨處可開的連結和嵌入網頁的棋盤，請指定一個楚河網站：",
    "これらのリンクはこのパソコンで開くか、ほかの楚河に貼り付けて使えます。どこでも開けるリンクと埋め込み用の盤には、楚河のサイトを指定します：",
    "이 링크는 이 컴퓨터에서 열거나 다른 Chuhe에 붙여 넣을 수 있습니다. 어디서나 열리는 링크와 웹 페이지용 판을 원하면 Chuhe 사이트를 지정하세요:",
    "Các liên kết này mở được trên máy này, hoặc khi dán vào Chuhe bất kỳ. Để có liên kết mở ở mọi nơi và bàn cờ nhúng, hãy chỉ định một trang Chuhe:",
  ],
});
