//! The options that an engine lists.

#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Declared {
    pub name: String,
    pub kind: Kind,
    /// Empty if it has none.
    pub default: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Kind {
    Check,
    Spin {
        min: i64,
        max: i64,
    },
    Combo(Vec<String>),
    Button,
    /// A string, or any type that we don't know.
    Text,
}

const KEYWORDS: [&str; 4] = ["default", "min", "max", "var"];

impl Declared {
    /// Reads an `option` line of either protocol.
    pub fn read(line: &str) -> Option<Self> {
        let line = line.replace(char::is_control, " ");
        let (name, details) = line.strip_prefix("option ")?.split_once(" type ")?;
        let name = name.strip_prefix("name ").unwrap_or(name).trim().to_owned();
        let words: Vec<&str> = details.split_whitespace().collect();
        // A value runs to the next keyword, but may itself begin with one, as in `var default`.
        let mut fields: Vec<(&str, Vec<&str>)> = Vec::new();
        for &word in words.get(1..)? {
            match fields.last_mut() {
                Some((_, value)) if value.is_empty() || !KEYWORDS.contains(&word) => {
                    value.push(word)
                }
                _ => fields.push((word, Vec::new())),
            }
        }
        let all =
            |key| fields.iter().filter(move |field| field.0 == key).map(|field| field.1.join(" "));
        let number = |key| all(key).next().and_then(|text| text.parse().ok());
        let kind = match words[0] {
            "check" => Kind::Check,
            "spin" => Kind::Spin {
                min: number("min").unwrap_or(i32::MIN.into()),
                max: number("max").unwrap_or(i32::MAX.into()),
            },
            "combo" => Kind::Combo(all("var").collect()),
            "button" | "label" => Kind::Button,
            _ => Kind::Text,
        };
        let default = all("default").next().filter(|text| text != "<empty>").unwrap_or_default();
        (!name.is_empty()).then_some(Self { name, kind, default })
    }

    /// UCCI's names have no spaces, so an engine that speaks both protocols puts `_` for them.
    pub fn is_called(&self, name: &str) -> bool {
        self.name.replace('_', " ").eq_ignore_ascii_case(&name.replace('_', " "))
    }

    /// Whether the engine has said that it takes this value.
    pub fn admits(&self, value: &str) -> bool {
        match &self.kind {
            Kind::Check => matches!(value, "true" | "false"),
            Kind::Spin { min, max } => {
                value.parse().is_ok_and(|value| (*min..=*max).contains(&value))
            }
            Kind::Combo(choices) if !choices.is_empty() => {
                choices.iter().any(|choice| choice == value)
            }
            Kind::Button => value.is_empty(),
            Kind::Combo(_) | Kind::Text => !value.contains(char::is_control),
        }
    }
}

#[test]
fn both_protocols_options_are_read() {
    let read = |line| Declared::read(line).map(|option| (option.name, option.kind, option.default));
    let choices = |texts: &[&str]| Kind::Combo(texts.iter().map(|&text| text.into()).collect());
    for (line, name, kind, default) in [
        (
            "option name Skill Level type spin default 20 min -20 max 20",
            "Skill Level",
            Kind::Spin { min: -20, max: 20 },
            "20",
        ),
        (
            "option hashsize type spin min 16 max 1024 default 16",
            "hashsize",
            Kind::Spin { min: 16, max: 1024 },
            "16",
        ),
        (
            "option name Rule type combo default Sky Rule var default var Sky Rule",
            "Rule",
            choices(&["default", "Sky Rule"]),
            "Sky Rule",
        ),
        ("option name Debug Log File type string default", "Debug Log File", Kind::Text, ""),
        ("option name Book type filename default <empty>", "Book", Kind::Text, ""),
        ("option newgame type button", "newgame", Kind::Button, ""),
    ] {
        assert_eq!(read(line), Some((name.into(), kind, default.into())));
    }
    assert_eq!([read("option name Hash type "), read("option  type check")], [None, None]);
}
