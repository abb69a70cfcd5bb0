//! Reading text as people paste it: any width, any kind of dash or blank.

/// The plain form of a character. Every blank but the line feed becomes a space.
#[inline(always)]
pub(crate) fn fold(c: char) -> char {
    if matches!(c, ' '..='~' | '\u{4E00}'..='\u{9FFF}' | '\n') { c } else { fold_unusual(c) }
}

fn fold_unusual(c: char) -> char {
    match c {
        '\u{FF01}'..='\u{FF5E}' => char::from((c as u32 - 0xFEE0) as u8),
        '\u{2010}'..='\u{2015}' | '−' | '﹣' => '-',
        '。' | '…' | '·' | '‧' | '﹒' => '.',
        '、' | '﹐' => ',',
        '“' | '”' => '"',
        '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' => ' ',
        // Text copied out of a PDF has radicals and compatibility forms in place of characters.
        '\u{2F00}' => '一',
        '\u{2F06}' => '二',
        '\u{2F0B}' => '八',
        '\u{2F20}' => '士',
        '\u{2F9E}' | '\u{2ECB}' | '\u{F902}' => '車',
        '\u{2FBA}' | '\u{2EE2}' => '馬',
        '\u{F9D1}' => '六',
        _ if c.is_whitespace() || c.is_control() => ' ',
        _ => c,
    }
}

/// A place in a text that yields [`fold`]ed characters. Copy it to look ahead.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cursor<'a> {
    rest: &'a str,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text }
    }

    /// The text from here on, as it was written.
    pub fn rest(self) -> &'a str {
        self.rest
    }

    /// The text from here to a later cursor, as it was written.
    pub fn until(self, later: Self) -> &'a str {
        &self.rest[..self.rest.len() - later.rest.len()]
    }

    /// The text from here to the end of the line, as it was written.
    pub fn line(self) -> &'a str {
        self.line_within(usize::MAX)
    }

    /// At most `bytes` of the text from here on, for looking ahead in bounded time.
    pub fn within(self, bytes: usize) -> &'a str {
        let end = (0..=bytes.min(self.rest.len())).rfind(|&end| self.rest.is_char_boundary(end));
        &self.rest[..end.unwrap_or(0)]
    }

    /// At most `bytes` of [`line`](Self::line).
    pub fn line_within(self, bytes: usize) -> &'a str {
        let text = self.within(bytes);
        text.split_once('\n').map_or(text, |(line, _)| line)
    }

    pub fn take_line(&mut self) -> &'a str {
        let line = self.line();
        self.advance(line.len());
        line
    }

    pub fn advance(&mut self, bytes: usize) {
        self.rest = &self.rest[bytes..];
    }

    #[inline(always)]
    pub fn peek(mut self) -> Option<char> {
        self.bump()
    }

    #[inline(always)]
    pub fn bump(&mut self) -> Option<char> {
        let mut chars = self.rest.chars();
        let c = chars.next()?;
        self.rest = chars.as_str();
        Some(fold(c))
    }

    /// Runs `scan`, and stays in place if it finds nothing.
    #[inline]
    pub fn attempt<T>(&mut self, scan: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        let found = scan(&mut ahead)?;
        *self = ahead;
        Some(found)
    }

    /// Takes the next character if `meaning` gives it one.
    #[inline]
    pub fn take<T>(&mut self, meaning: impl FnOnce(char) -> Option<T>) -> Option<T> {
        self.attempt(|ahead| meaning(ahead.bump()?))
    }

    #[inline]
    pub fn eat_if(&mut self, test: impl FnOnce(char) -> bool) -> bool {
        self.take(|c| test(c).then_some(())).is_some()
    }

    #[inline]
    pub fn eat(&mut self, wanted: char) -> bool {
        self.eat_if(|c| c == wanted)
    }

    /// Takes `word`, in either ASCII case.
    pub fn eat_word(&mut self, word: &str) -> bool {
        let same = |ahead: &mut Self| {
            word.chars()
                .all(|wanted| ahead.eat_if(|c| c.eq_ignore_ascii_case(&wanted)))
                .then_some(())
        };
        self.attempt(same).is_some()
    }

    pub fn eat_while(&mut self, test: impl Fn(char) -> bool) -> &'a str {
        let start = *self;
        while self.eat_if(&test) {}
        start.until(*self)
    }

    pub fn skip_blanks(&mut self) {
        while self.eat(' ') {}
    }

    /// Takes a run of digits; a number too large to hold becomes the largest there is.
    pub fn number(&mut self) -> Option<u32> {
        let mut number = self.take(|c| c.to_digit(10))?;
        while let Some(digit) = self.take(|c| c.to_digit(10)) {
            number = number.saturating_mul(10).saturating_add(digit);
        }
        Some(number)
    }
}
