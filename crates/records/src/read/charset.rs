//! Telling encodings apart.
//!
//! Big5 nearly always decodes as GBK without an error, so each candidate is judged by how much its
//! text looks like a game record.

use std::sync::LazyLock;

use encoding_rs::{BIG5, EUC_KR, Encoding, GB18030, UTF_8, WINDOWS_1252};

/// Characters common in tags and comments, in both scripts: terms, places, surnames, small words.
const COMMON: &str = "\
    车車马馬炮兵卒相象仕士帅帥将將前后後红紅黑棋局谱譜胜勝负負和先手着著步变變杀殺残殘开開攻守\
    弃棄子对對战戰赛賽杯盃届屆轮輪组組队隊团團体體个個锦錦标標冠军軍联聯级級师師特全国國省市县縣\
    第一二三四五六七八九十百年月日中大小上下左右东東西南北男女甲乙高低新老古今例题題图圖习習练練\
    京海天津广廣州江苏蘇浙湖河山川辽遼宁寧吉林龙龍安徽福建深圳港澳台臺湾灣门門庆慶云雲杭汉漢城\
    王李张張刘劉陈陳杨楊黄黃赵趙吴吳周徐孙孫朱胡郭何罗羅郑鄭梁谢謝宋唐许許韩韓冯馮邓鄧曹彭曾蒋蔣\
    蔡潘于余吕呂柳洪陶孟汪赖賴荣榮华華银銀钦欽文明志德永金玉春强強伟偉俊光生成思民忠宏惟特\
    的是不了在有人这這为為以要我他时時来來到出可也就会會能如则則若改走方势勢优優好正应應无無得\
    之而与與此其多法形力单單双雙连連过過，。、：；！？（）《》";

/// The characters of janggi's moves and of the tags in `.gib` files.
const KOREAN: &str = "차포마상사졸병장군한수쉼초림대국자회명결과승楚漢車包馬象士卒兵將";

/// One of these is in every Chinese move.
const DIRECTIONS: &str = "进進退平";

/// What each character of the basic plane says for the decoding that produced it.
static WEIGHTS: LazyLock<Vec<i8>> = LazyLock::new(|| {
    let mut weights = vec![0; 0x1_0000];
    // Controls, kana, private use and the replacement character are what wrong decodings yield.
    for unlikely in [0x80..=0x9F, 0x3041..=0x30FF, 0xE000..=0xF8FF, 0xFFFD..=0xFFFD] {
        weights[unlikely].fill(-2);
    }
    for (characters, weight) in [(COMMON, 2), (DIRECTIONS, 8)] {
        characters.chars().for_each(|c| weights[c as usize] = weight);
    }
    weights
});

/// How far another encoding must lead to displace the one that the file has used so far.
const LEAD: i64 = 6;
/// Enough for a game's tags and first moves.
const GLANCE_BYTES: usize = 512;

fn score(bytes: &[u8], encoding: &'static Encoding) -> i64 {
    if encoding == WINDOWS_1252 {
        return western_score(bytes);
    }
    if encoding == EUC_KR {
        return korean_score(bytes);
    }
    let weight = |c: char| i64::from(WEIGHTS.get(c as usize).copied().unwrap_or(0));
    encoding.decode_without_bom_handling(bytes).0.chars().map(weight).sum()
}

/// Chinese text decodes to Hangul too, so a few chance hits count for nothing.
fn korean_score(bytes: &[u8]) -> i64 {
    let (text, _) = EUC_KR.decode_without_bom_handling(bytes);
    let hits = text.chars().filter(|&c| !c.is_ascii() && KOREAN.contains(c)).count() as i64;
    if hits > 3 { 3 * hits } else { i64::MIN / 2 }
}

/// Accented letters stand among plain ones; the bytes of Chinese text stand in runs.
fn western_score(bytes: &[u8]) -> i64 {
    let is_letter =
        |at: Option<usize>| at.and_then(|at| bytes.get(at)).is_some_and(u8::is_ascii_alphabetic);
    let in_word = |at: usize| {
        is_letter(at.checked_sub(1)) && at.checked_sub(2).is_none_or(|at| bytes[at].is_ascii())
            || is_letter(Some(at + 1)) && is_letter(Some(at + 2))
    };
    let high = (0..bytes.len()).filter(|&at| !bytes[at].is_ascii());
    high.map(|at| if in_word(at) { 1 } else { -1 }).sum()
}

/// The likeliest encoding of `bytes`, in a file that has so far been in `usual`.
pub(super) fn guess(bytes: &[u8], usual: Option<&'static Encoding>) -> &'static Encoding {
    if let Ok(text) = std::str::from_utf8(bytes) {
        // A few characters of GBK can be valid UTF-8 by chance, but hardly as Chinese.
        let is_chinese =
            || text.chars().filter(|c| ('\u{3000}'..='\u{FFEF}').contains(c)).nth(1).is_some();
        if usual.is_none_or(|usual| usual == UTF_8) || is_chinese() {
            return UTF_8;
        }
    }
    let shows_moves = |usual: &&'static Encoding| {
        let (start, _) = usual.decode_without_bom_handling(&bytes[..bytes.len().min(GLANCE_BYTES)]);
        start.chars().filter(|&c| !c.is_ascii() && DIRECTIONS.contains(c)).nth(3).is_some()
    };
    if let Some(usual) = usual.filter(shows_moves) {
        return usual;
    }
    // Of equals, the last wins.
    let candidates = [EUC_KR, WINDOWS_1252, BIG5, GB18030, UTF_8];
    let merit = |&encoding: &&'static Encoding| {
        score(bytes, encoding) + if usual == Some(encoding) { LEAD } else { 0 }
    };
    candidates.into_iter().max_by_key(merit).unwrap_or(UTF_8)
}
