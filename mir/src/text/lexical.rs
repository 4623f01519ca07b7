//! The words, brackets, quotes and comments of a `.mir` file.

use std::borrow::Cow;

use matchjit_tables::TextError;
use smallvec::SmallVec;

/// One document of a file.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub text: &'a str,
    /// The number of its first line in the file.
    pub first_line: usize,
}

pub type Pieces<'a> = SmallVec<[&'a str; 8]>;

/// The bytes of `text` with their positions, but for strings and for LLVM IR in backticks.
fn unquoted(text: &str) -> impl Iterator<Item = (usize, u8)> {
    let mut quote = None;
    text.bytes().enumerate().filter(move |&(_, byte)| {
        let is_outside = quote.is_none() && !matches!(byte, b'"' | b'`');
        if !is_outside {
            quote = quote.map_or(Some(byte), |open| Some(open).filter(|&open| open != byte));
        }
        is_outside
    })
}

impl<'a> Source<'a> {
    /// An error at the start of `place`, which is a slice of the text.
    pub fn error(self, place: &str, cause: impl Into<String>) -> TextError {
        let mut error = TextError::at(self.text, place, cause);
        error.line += self.first_line - 1;
        error
    }

    /// Cuts `text` at each `separator` that is outside brackets and quotes.
    pub fn split(self, text: &'a str, separator: &str) -> Result<Pieces<'a>, TextError> {
        let (mut pieces, mut open) = (Pieces::new(), SmallVec::<[usize; 8]>::new());
        let mut start = 0;
        for (position, byte) in unquoted(text) {
            match byte {
                b'(' | b'<' | b'[' | b'{' => open.push(position),
                b')' | b'>' | b']' | b'}' if open.pop().is_none() => {
                    return Err(self.error(&text[position..], "this bracket was never opened"));
                }
                _ if separator.as_bytes().first() == Some(&byte)
                    && open.is_empty()
                    && position >= start
                    && text.as_bytes()[position..].starts_with(separator.as_bytes()) =>
                {
                    pieces.push(text[start..position].trim());
                    start = position + separator.len();
                }
                _ => {}
            }
        }
        if let Some(&position) = open.last() {
            return Err(self.error(&text[position..], "this bracket is never closed"));
        }
        pieces.push(text[start..].trim());
        Ok(pieces)
    }

    /// Like `split`, for a separator that may occur at most once.
    pub fn split_once(
        self,
        text: &'a str,
        separator: &str,
    ) -> Result<Option<[&'a str; 2]>, TextError> {
        match self.split(text, separator)?[..] {
            [before, after] => Ok(Some([before, after])),
            [_, _, extra, ..] => {
                Err(self.error(extra, format!("there is more than one `{separator}`")))
            }
            _ => Ok(None),
        }
    }
}

/// A function's document with a blank for each character of a `/* */` comment in its body. Such a
/// comment may stand between any two words, and everything else keeps its line and column.
pub fn without_block_comments(source: Source<'_>) -> Result<Cow<'_, str>, TextError> {
    if !source.text.contains("/*") {
        return Ok(source.text.into());
    }
    let mut result = String::with_capacity(source.text.len());
    let (mut is_body, mut open) = (false, None);
    for line in source.text.split_inclusive('\n') {
        let is_code = is_body && !line.trim_start().starts_with('#');
        is_body |= line.trim_start().starts_with("body:");
        let mut rest = line;
        while is_code && !rest.is_empty() {
            if open.is_none() {
                let is_comment = |&(at, byte): &(usize, u8)| {
                    byte == b';' || rest.as_bytes()[at..].starts_with(b"/*")
                };
                let Some((start, b'/')) = unquoted(rest).find(is_comment) else { break };
                result.extend([&rest[..start], "  "]);
                (open, rest) = (Some(&rest[start..]), &rest[start + 2..]);
            }
            let end = rest.find("*/").map(|end| end + 2);
            let comment;
            (comment, rest) = rest.split_at(end.unwrap_or(rest.len()));
            result.extend(comment.chars().map(|c| if c == '\n' { c } else { ' ' }));
            open = open.filter(|_| end.is_none());
        }
        result.push_str(rest);
    }
    open.map_or(Ok(result.into()), |start| Err(source.error(start, "this comment is never closed")))
}

pub fn without_line_comment(line: &str) -> &str {
    let start = line.contains(';').then(|| unquoted(line).find(|&(_, byte)| byte == b';'));
    start.flatten().map_or(line, |(start, _)| &line[..start])
}

/// The position of the `{` that opens a bundle. The `{` in `!{` opens metadata, and is skipped.
pub fn bundle_start(line: &str) -> Option<usize> {
    let opens = |&(at, byte): &(usize, u8)| byte == b'{' && !line[..at].ends_with('!');
    Some(line.contains('{').then(|| unquoted(line).find(opens))??.0)
}

pub fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_at(text.find(char::is_whitespace).unwrap_or(text.len()));
    (word, rest.trim_start())
}

pub fn is_name(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_' || c == '-'
}

/// Splits off the name at the start of `text`.
pub fn name(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c| !is_name(c)).unwrap_or(text.len()))
}

/// The digits at the start of `text`.
pub fn digits(text: &str) -> &str {
    &text[..text.bytes().take_while(u8::is_ascii_digit).count()]
}
