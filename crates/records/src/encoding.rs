//! The encodings in which records are saved.

use std::borrow::Cow;

use encoding_rs::{BIG5, EUC_KR, EncoderResult, GBK, UTF_8};

/// A text encoding.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Encoding {
    /// UTF-8, which holds any text.
    #[default]
    #[serde(rename = "utf-8", alias = "utf8")]
    Utf8,
    /// GBK, for old programs from mainland China. It is read as GB18030.
    Gbk,
    /// Big5, for old programs from Taiwan and Hong Kong.
    Big5,
    /// CP949, the extension of EUC-KR, for old programs from Korea.
    Cp949,
}

crate::named!(Encoding {
    Utf8 => "utf-8" | "utf8",
    Gbk => "gbk" | "gb2312" | "gb18030" | "cp936",
    Big5 => "big5" | "big-5" | "cp950",
    Cp949 => "cp949" | "euc-kr",
});

impl Encoding {
    /// What people call it.
    pub const fn title(self) -> &'static str {
        match self {
            Self::Utf8 => "UTF-8",
            Self::Gbk => "GBK",
            Self::Big5 => "Big5",
            Self::Cp949 => "CP949",
        }
    }

    /// Its name in the WHATWG Encoding Standard, by which browsers know it. `FromStr` reads it too.
    pub fn web_name(self) -> &'static str {
        self.codec().name()
    }

    pub(crate) fn codec(self) -> &'static encoding_rs::Encoding {
        match self {
            Self::Utf8 => UTF_8,
            Self::Gbk => GBK,
            Self::Big5 => BIG5,
            Self::Cp949 => EUC_KR,
        }
    }

    /// The bytes of `text`, with `?` for each character that the encoding lacks, and the first
    /// such character.
    pub(crate) fn encode(self, mut text: &str) -> (Cow<'_, [u8]>, Option<char>) {
        if self == Self::Utf8 || text.is_ascii() {
            return (text.as_bytes().into(), None);
        }
        let mut encoder = self.codec().new_encoder();
        let (mut bytes, mut lacking) = (Vec::new(), None);
        let mut buffer = [0; 4096];
        while !text.is_empty() {
            let (result, read, written) =
                encoder.encode_from_utf8_without_replacement(text, &mut buffer, true);
            bytes.extend_from_slice(&buffer[..written]);
            text = &text[read..];
            if let EncoderResult::Unmappable(c) = result {
                lacking.get_or_insert(c);
                bytes.push(b'?');
            }
        }
        (bytes.into(), lacking)
    }
}

/// Any encoding that text can be read from. It parses from the names of an [`Encoding`] and from
/// the labels of the WHATWG Encoding Standard, such as `shift_jis` and `windows-1258`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Charset(pub(crate) &'static encoding_rs::Encoding);

impl From<Encoding> for Charset {
    fn from(encoding: Encoding) -> Self {
        Self(encoding.codec())
    }
}

impl std::str::FromStr for Charset {
    type Err = crate::UnknownName;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let label = name.to_ascii_lowercase().replace('_', "-").replace("latin-", "latin");
        // Windows calls its code pages `cp932` and the like.
        let spellings =
            [name, &label, &label.replace("cp", "windows-"), &label.replace("cp", "ms")];
        let codec = |label: &str| {
            let standard = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
            standard.or(label.parse().ok().map(Encoding::codec))
        };
        spellings.into_iter().find_map(codec).map(Self).ok_or_else(|| crate::UnknownName {
            name: name.to_owned(),
            choices: "the WHATWG's labels, such as utf-8, gbk, big5, cp949 and shift_jis"
                .to_owned(),
        })
    }
}
