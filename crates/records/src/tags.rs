//! The facts about a game: players, event, date and so on.

use chuhe_rules::referee::GameResult;

/// A game's tags in the order they were set, under their PGN names (`Red`, `Event`, `Date`...).
///
/// Names are compared without regard to ASCII case. Two sets are equal whatever their order.
///
/// ```
/// let mut tags = chuhe_records::Tags::default();
/// tags.set("Red", "胡荣华");
/// assert_eq!(tags.get("red"), Some("胡荣华"));
/// ```
#[derive(Clone, Debug, Default, Eq)]
pub struct Tags(Vec<(String, String)>);

impl Tags {
    fn index(&self, name: &str) -> Option<usize> {
        self.0.iter().position(|(known, _)| known.eq_ignore_ascii_case(name))
    }

    /// The value of a tag.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.index(name).map(|index| self.0[index].1.as_str())
    }

    /// Sets a tag, which keeps its place if it was there already.
    pub fn set(&mut self, name: &str, value: impl Into<String>) {
        match self.index(name) {
            Some(index) => self.0[index].1 = value.into(),
            None => self.0.push((name.to_owned(), value.into())),
        }
    }

    /// Removes a tag and returns its value.
    pub fn remove(&mut self, name: &str) -> Option<String> {
        self.index(name).map(|index| self.0.remove(index).1)
    }

    /// Each name with its value.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// The number of tags.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether there are no tags.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// A map from names to values.
impl serde::Serialize for Tags {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}

impl PartialEq for Tags {
    fn eq(&self, other: &Self) -> bool {
        self.len() == other.len() && self.iter().all(|(name, value)| other.get(name) == Some(value))
    }
}

/// The usual tags, each with the other names under which files carry it.
const NAMES: &[(&str, &[&str])] = &[
    (
        "Event",
        &["赛事", "賽事", "比赛", "比賽", "比赛名称", "比賽名稱", "赛事名称", "대회명", "Giải"],
    ),
    ("Site", &["place", "地点", "地點", "比赛地点", "比賽地點", "대국장소", "Địađiểm"]),
    ("Date", &["日期", "比赛日期", "比賽日期", "对局日期", "對局日期", "대국일자", "Ngày"]),
    ("Round", &["轮次", "輪次", "회전"]),
    ("Red", &["white", "红方", "紅方", "초대국자", "Đỏ"]),
    ("Black", &["黑方", "한대국자", "Đen"]),
    (
        "Result",
        &[
            "结果",
            "結果",
            "比赛结果",
            "比賽結果",
            "对局结果",
            "對局結果",
            "棋局结果",
            "대국결과",
            "Kếtquả",
        ],
    ),
    ("FEN", &["局面"]),
    ("Title", &["标题", "標題", "对局名称", "對局名稱", "棋局标题"]),
    ("RedTeam", &["whiteteam", "红队", "紅隊", "红方单位"]),
    ("BlackTeam", &["黑队", "黑隊", "黑方单位"]),
    ("RedElo", &["whiteelo", "红等级分", "紅等級分"]),
    ("BlackElo", &["黑等级分", "黑等級分"]),
    ("RedTime", &["红方用时", "紅方用時"]),
    ("BlackTime", &["黑方用时", "黑方用時"]),
    ("TimeControl", &["时间规则", "時間規則", "제한시간"]),
    ("Opening", &["开局", "開局"]),
    ("Annotator", &["解说", "解說", "讲评", "講評", "评论", "評論"]),
    ("Author", &["作者", "录入", "錄入"]),
    ("Table", &["台次"]),
    ("PlyCount", &["총수"]),
    ("Variation", &[]),
    ("ECCO", &[]),
    ("Variant", &[]),
    ("Rules", &[]),
];

/// Tags that tell a reader how to read a game, and are not kept once it has been read.
pub(crate) const STRUCTURAL: [&str; 5] = ["Game", "Variant", "FEN", "SetUp", "Format"];

/// The PGN name of a usual tag, given any of its names.
pub(crate) fn usual_name(name: &str) -> Option<&'static str> {
    let is_name = |known: &&str| known.eq_ignore_ascii_case(name);
    NAMES.iter().find(|(usual, others)| is_name(usual) || others.iter().any(is_name)).map(|n| n.0)
}

/// The ways in which results are written in move text; `None` is an unfinished game.
pub(crate) const RESULT_WORDS: &[(Option<GameResult>, &[&str])] = &[
    (
        Some(GameResult::RedWins),
        &["1-0", "红胜", "紅勝", "红方胜", "紅方勝", "红先胜", "紅先勝", "黑先负", "黑先負"],
    ),
    (
        Some(GameResult::BlackWins),
        &["0-1", "黑胜", "黑勝", "黑方胜", "黑方勝", "黑先胜", "黑先勝", "红先负", "紅先負"],
    ),
    (
        Some(GameResult::Draw),
        &["1/2-1/2", "½-½", "0.5-0.5", "和局", "和棋", "红先和", "紅先和", "黑先和"],
    ),
    (None, &["未知", "미상"]),
];

/// Reads the value of a result field; the outer `None` means that it names no result.
pub(crate) fn parse_result(value: &str) -> Option<Option<GameResult>> {
    let value: String = value.chars().map(crate::notation::fold).filter(|&c| c != ' ').collect();
    match value.as_str() {
        "W" | "先胜" | "先勝" | "1:0" | "2:0" | "2-0" | "Đỏthắng" => {
            Some(Some(GameResult::RedWins))
        }
        "L" | "先负" | "先負" | "0:1" | "0:2" | "0-2" | "Đenthắng" => {
            Some(Some(GameResult::BlackWins))
        }
        "D" | "和" | "先和" | "1/2" | "1:1" | "1-1" | "Hòa" | "Hoà" => {
            Some(Some(GameResult::Draw))
        }
        "" | "*" | "?" => Some(None),
        word => RESULT_WORDS.iter().find(|(_, words)| words.contains(&word)).map(|row| row.0),
    }
}

pub(crate) fn result_text(result: Option<GameResult>) -> &'static str {
    result.map_or("*", GameResult::as_str)
}
