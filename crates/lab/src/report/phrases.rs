//! The sentences of a report. The translations are model-written.

/// In the order of `Language::ALL`. `{red}` and `{black}` are the sides, and `{0}` the first value.
pub type Phrase = [&'static str; 6];

pub const REPORT: Phrase = [
    "Chuhe lab report",
    "楚河实验报告",
    "楚河實驗報告",
    "楚河ラボのレポート",
    "Chuhe 실험 보고서",
    "Báo cáo thí nghiệm Chuhe",
];
pub const INTRODUCTION: Phrase = [
    "Games of the engine against itself. Each figure comes with its 95% confidence interval, written below it and drawn on a scale that its row shares.",
    "引擎自我对弈的结果。每个数值下方写有 95% 置信区间，并按同一行的刻度画出。",
    "引擎自我對弈的結果。每個數值下方寫有 95% 信賴區間，並按同一列的刻度畫出。",
    "エンジンの自己対局の結果です。各数値の下に95%信頼区間を示し、行ごとに共通の目盛りで図示します。",
    "엔진끼리 둔 대국의 결과입니다. 각 수치 아래에 95% 신뢰구간을 적고, 행마다 같은 눈금으로 그렸습니다.",
    "Các ván máy tự đấu. Dưới mỗi con số là khoảng tin cậy 95%, được vẽ trên thang chung của hàng đó.",
];
pub const RESULTS: Phrase = ["Results", "战绩", "戰績", "結果", "결과", "Kết quả"];
pub const GAME_COUNT: Phrase = ["{0} games", "{0} 局", "{0} 局", "{0}局", "{0}국", "{0} ván"];
pub const TALLY: Phrase = [
    "{red} {0}, {black} {1}, drawn {2}, unfinished {3}",
    "{red}胜 {0}，{black}胜 {1}，和 {2}，未下完 {3}",
    "{red}勝 {0}，{black}勝 {1}，和 {2}，未下完 {3}",
    "{red}の勝ち {0}、{black}の勝ち {1}、引き分け {2}、未決着 {3}",
    "{red} 승 {0}, {black} 승 {1}, 무승부 {2}, 미종료 {3}",
    "{red} thắng {0}, {black} thắng {1}, hòa {2}, chưa xong {3}",
];
pub const NODES: Phrase = ["{0} nodes", "{0} 节点", "{0} 節點", "{0}局面", "{0} 노드", "{0} nút"];
pub const FROM_FEN: Phrase = [
    "{0} from {1}",
    "{0}，起始局面 {1}",
    "{0}，起始局面 {1}",
    "{0}、開始局面 {1}",
    "{0}, 시작 국면 {1}",
    "{0} từ thế {1}",
];
pub const INTERVAL: Phrase =
    ["{0} to {1}", "{0} 至 {1}", "{0} 至 {1}", "{0}〜{1}", "{0} ~ {1}", "{0} đến {1}"];
pub const SAMPLES: Phrase =
    ["from {0}", "样本数 {0}", "樣本數 {0}", "標本数 {0}", "표본 {0}개", "từ {0} mẫu"];
pub const SIDE_NAMES: Phrase = [
    "Files, and tables shared with other games, use the sides of xiangqi. In {0}, read {red} for {1} and {black} for {2}.",
    "文件以及与其他棋种共用的表格沿用象棋的称呼。在{0}中，{1}即{red}，{2}即{black}。",
    "檔案以及與其他棋種共用的表格沿用象棋的稱呼。在{0}中，{1}即{red}，{2}即{black}。",
    "ファイルと、他のゲームと共通の表ではシャンチーの呼び名を使います。{0}では{1}を{red}、{2}を{black}と読み替えてください。",
    "파일과, 다른 게임과 함께 쓰는 표는 샹치의 진영 이름을 씁니다. {0}에서는 {1} = {red}, {2} = {black}입니다.",
    "Các tệp và bảng dùng chung với loại cờ khác gọi tên hai bên như cờ tướng. Trong {0}, {1} là {red} và {2} là {black}.",
];
pub const UNFINISHED_WARNING: Phrase = [
    "games unfinished after {0} plies, and left out of {red}'s score",
    "{0} 步后仍未下完、不计入{red}得分率的对局",
    "{0} 步後仍未下完、不計入{red}得分率的對局",
    "{0}手で決着せず、{red}の得点率から除いた対局",
    "{0}수까지 끝나지 않아 {red}의 득점률에서 뺀 대국",
    "số ván chưa xong sau {0} nửa nước, không tính vào tỉ lệ điểm của {red}",
];
pub const MISSING_WARNING: Phrase = [
    "games missing, as when a shard is left out",
    "缺失的对局（例如漏掉了某个分片）",
    "缺少的對局（例如漏掉了某個分片）",
    "欠けている対局（分担の一部がない場合など）",
    "빠진 대국(분할 일부가 없는 경우 등)",
    "số ván bị thiếu, chẳng hạn khi sót một phần",
];
pub const IDENTICAL_WARNING: Phrase = [
    "games that repeat another, which makes the intervals too narrow",
    "与其他对局雷同的对局（会使区间偏窄）",
    "與其他對局雷同的對局（會使區間偏窄）",
    "他と同一の対局（区間が狭く出ます）",
    "다른 대국과 똑같은 대국(구간이 좁게 나옵니다)",
    "số ván trùng với ván khác, khiến các khoảng hẹp quá mức",
];
pub const ONE_OPENING_WARNING: Phrase = [
    "games that share their first move, so that the figures describe only that opening",
    "第一步相同的对局（各项数值只反映这一种开局）",
    "第一步相同的對局（各項數值只反映這一種開局）",
    "初手が同じ対局（数値はその序盤だけを表します）",
    "첫 수가 같은 대국(수치는 그 초반만 나타냅니다)",
    "số ván có cùng nước đầu, nên số liệu chỉ phản ánh khai cuộc đó",
];
pub const MEASURES: Phrase = ["Measures", "各项指标", "各項指標", "指標", "지표", "Các chỉ số"];
pub const MEASURES_WITH_INTERVALS: Phrase = [
    "Measures, with 95% intervals",
    "各项指标及 95% 置信区间",
    "各項指標及 95% 信賴區間",
    "指標と95%信頼区間",
    "지표와 95% 신뢰구간",
    "Các chỉ số, kèm khoảng 95%",
];
pub const MEASURES_NOTE: Phrase = [
    "{red}'s score counts finished games only. A side leads while both players' searches give it winning chances of {0}%, with a draw as half a win, and leads clearly at {1}%. A win is decided from the ply after which the winner never loses the lead.",
    "{red}得分率只计已下完的对局。双方的搜索都判定某方胜率达 {0}%（和棋算半胜）即为占优，达 {1}% 为大优。胜方从某步起不再失去优势，即算胜负已定。",
    "{red}得分率只計已下完的對局。雙方的搜尋都判定某方勝率達 {0}%（和棋算半勝）即為佔優，達 {1}% 為大優。勝方從某步起不再失去優勢，即算勝負已定。",
    "{red}の得点率は終局した対局だけで求めます。両者の探索がともに勝率{0}%以上と見れば優勢、{1}%以上なら大差とします（引き分けは半勝）。勝者がそれ以降優勢を失わない手を、勝負が決まった手とします。",
    "{red}의 득점률은 끝난 대국만 셉니다. 양쪽의 탐색이 모두 승률을 {0}% 이상으로 보면 우세, {1}% 이상이면 큰 우세입니다(무승부는 절반의 승리). 승자가 그 뒤로 우세를 잃지 않는 수에서 승부가 갈린 것으로 봅니다.",
    "Tỉ lệ điểm của {red} chỉ tính các ván đã xong. Một bên có ưu thế khi cả hai máy đều đánh giá cơ hội thắng của bên đó từ {0}% (hòa tính nửa ván thắng), và ưu thế lớn khi từ {1}%. Ván được định đoạt từ nửa nước mà sau đó bên thắng không còn mất ưu thế.",
];
pub const ENDINGS: Phrase =
    ["Ways of ending", "终局方式", "終局方式", "終局の仕方", "종국 방식", "Cách kết thúc"];
pub const PIECE_VALUES: Phrase = [
    "Piece values, with a chariot as 9",
    "子力价值（车为 9）",
    "子力價值（車為 9）",
    "駒の価値（車を9とする）",
    "기물 가치(차 = 9)",
    "Giá trị quân (Xe là 9)",
];
pub const PIECE_VALUES_NOTE: Phrase = [
    "Fitted from the results that followed calm positions. They describe what goes with winning in these games, which need not be its cause.",
    "由平稳局面之后的胜负拟合而得。它们说明这些对局中什么与取胜相伴，未必是取胜的原因。",
    "由平穩局面之後的勝負擬合而得。它們說明這些對局中什麼與取勝相伴，未必是取勝的原因。",
    "静かな局面とその後の勝敗から推定した値です。これらの対局で勝ちに伴うものを表し、勝因とは限りません。",
    "조용한 국면과 그 뒤의 승패로 추정한 값입니다. 이 대국들에서 승리와 함께 나타나는 것을 보여 줄 뿐, 그 원인이라는 뜻은 아닙니다.",
    "Ước lượng từ kết quả sau các thế cờ yên tĩnh. Chúng cho biết điều gì đi kèm chiến thắng trong các ván này, chưa chắc đã là nguyên nhân.",
];
pub const IN_HAND: Phrase =
    ["{0} in hand", "{0}（持子）", "{0}（持駒）", "{0}（持ち駒）", "{0}(잡은 말)", "{0} trên tay"];
pub const FIRST_MOVES: Phrase = [
    "{red}'s score by first move",
    "{red}各第一步的得分率",
    "{red}各第一步的得分率",
    "初手ごとの{red}の得点率",
    "첫 수에 따른 {red}의 득점률",
    "Tỉ lệ điểm của {red} theo nước đầu",
];
pub const FIRST_MOVES_NOTE: Phrase = [
    "Among so many moves, about one interval in twenty misses by chance alone.",
    "着法众多，单凭偶然，每二十个区间就约有一个不含真值。",
    "著法眾多，單憑偶然，每二十個區間就約有一個不含真值。",
    "これだけ手が多いと、偶然だけでも20に1つほどの区間は真の値を外します。",
    "수가 이렇게 많으면 우연만으로도 스무 구간 중 하나쯤은 참값을 벗어납니다.",
    "Với nhiều nước như vậy, chỉ do ngẫu nhiên cũng có chừng một trong hai mươi khoảng bị lệch.",
];
pub const TOO_FEW: Phrase = [
    "There are too few games to tell.",
    "对局太少，无法判断。",
    "對局太少，無法判斷。",
    "対局が少なく、判断できません。",
    "대국이 너무 적어 판단할 수 없습니다.",
    "Quá ít ván để kết luận.",
];
pub const SETTINGS: Phrase = [
    "Seed {0}, openings of {1} plies, at most {2} plies a game, {3} further games at doubled nodes.",
    "随机种子 {0}，开局 {1} 步，每局至多 {2} 步，另有 {3} 局一方节点数加倍。",
    "隨機種子 {0}，開局 {1} 步，每局至多 {2} 步，另有 {3} 局一方節點數加倍。",
    "シード{0}、序盤{1}手、1局は最長{2}手。ほかに探索量2倍の対局が{3}局。",
    "시드 {0}, 초반 {1}수, 대국당 최대 {2}수, 노드를 두 배로 한 추가 대국 {3}국.",
    "Hạt giống {0}, khai cuộc {1} nửa nước, mỗi ván tối đa {2} nửa nước, thêm {3} ván với số nút gấp đôi.",
];
pub const SETTLING: Phrase = [
    "{red}'s score as finished games add up",
    "{red}得分率随局数的变化",
    "{red}得分率隨局數的變化",
    "対局数に伴う{red}の得点率",
    "대국 수에 따른 {red}의 득점률",
    "Tỉ lệ điểm của {red} theo số ván",
];
pub const LENGTHS: Phrase = [
    "Games by length in plies",
    "对局步数的分布",
    "對局步數的分布",
    "手数の分布",
    "대국 길이의 분포",
    "Số ván theo độ dài (nửa nước)",
];
pub const PRINCE_DROPS: Phrase = [
    "Princes dropped, by ply",
    "打入太子的步数分布",
    "打入太子的步數分布",
    "太子を打った手数の分布",
    "태자를 놓은 수의 분포",
    "Số lần thả Thái tử theo nửa nước",
];
pub const DROPS: Phrase = [
    "Where pieces are dropped",
    "打入的位置",
    "打入的位置",
    "駒が打たれる場所",
    "기물을 놓는 자리",
    "Nơi thả quân",
];
pub const DROPS_NOTE: Phrase = [
    "From the seat of the side that drops, whose home is at the bottom.",
    "以打入一方的视角显示，己方在下。",
    "以打入一方的視角顯示，己方在下。",
    "打つ側から見た図で、自陣が下です。",
    "놓는 쪽에서 본 그림으로, 자기 진영이 아래입니다.",
    "Nhìn từ phía bên thả quân, sân nhà ở dưới.",
];
pub const DROP_COUNT: Phrase = [
    "{0} drops; darkest {1}",
    "打入 {0} 次；最深处 {1} 次",
    "打入 {0} 次；最深處 {1} 次",
    "{0}回、最も濃い所で{1}回",
    "{0}회, 가장 짙은 곳 {1}회",
    "{0} lần thả; ô đậm nhất {1}",
];
pub const DROP_MAP: Phrase = [
    "Drops of the {0}",
    "{0}的打入位置",
    "{0}的打入位置",
    "{0}を打った場所",
    "{0} 놓은 자리",
    "Nơi thả {0}",
];
pub const GAMES: Phrase = ["Games", "对局", "對局", "対局", "대국", "Các ván"];
pub const GAME: Phrase = ["Game", "选择对局", "選擇對局", "対局を選ぶ", "대국 선택", "Chọn ván"];
pub const NUMBERED_GAME: Phrase = [
    "{0} (game {1})",
    "{0}（第 {1} 局）",
    "{0}（第 {1} 局）",
    "{0}（第{1}局）",
    "{0}(제{1}국)",
    "{0} (ván {1})",
];
pub const DRAW: Phrase = ["Draw", "和棋", "和棋", "引き分け", "무승부", "Hòa"];
pub const BOARD: Phrase = ["The board", "棋盘", "棋盤", "盤面", "판", "Bàn cờ"];
pub const CHANCES: Phrase = [
    "{red}'s chances",
    "{red}的胜算",
    "{red}的勝算",
    "{red}の勝率",
    "{red}의 승산",
    "Cơ hội thắng của {red}",
];
pub const PLY: Phrase = ["Ply", "步数", "步數", "手数", "수", "Nửa nước"];
pub const PREVIOUS_MOVE: Phrase =
    ["Previous move", "上一步", "上一步", "前の手", "이전 수", "Nước trước"];
pub const NEXT_MOVE: Phrase = ["Next move", "下一步", "下一步", "次の手", "다음 수", "Nước sau"];
