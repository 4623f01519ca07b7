//! Splits a block of C++ into words, numbers, strings and punctuation.

use crate::limits;

/// Longer ones come first, so that `--x` is never read as two negations.
const PUNCTUATION: [&str; 23] = [
    "<<=", ">>=", "<=>", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "++", "--", "+=", "-=",
    "*=", "/=", "%=", "&=", "|=", "^=", "->", "::",
];

/// The tokens of the one case of a switch that `code` holds, which must be a block. The end of the
/// switch may follow, and nothing past that is looked at.
pub fn of_case(mut code: &str) -> Option<Vec<&str>> {
    let (mut tokens, mut depth) = (Vec::new(), 0_usize);
    loop {
        code = skip_blanks(code)?;
        if depth == 0 && !tokens.is_empty() {
            return (code.is_empty() || code.starts_with('}')).then_some(tokens);
        }
        let (token, rest) = code.split_at_checked(length(code)?)?;
        match token {
            "{" => depth += 1,
            _ if depth == 0 => return None,
            "}" => depth -= 1,
            _ => {}
        }
        if tokens.len() == limits::TOKENS {
            return None;
        }
        tokens.push(token);
        code = rest;
    }
}

pub fn is_word(token: &str) -> bool {
    token.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
}

/// Skips white space and comments.
fn skip_blanks(mut code: &str) -> Option<&str> {
    loop {
        code = code.trim_ascii_start();
        let (comment, rest) = if let Some(line) = code.strip_prefix("//") {
            line.split_once(['\n', '\r']).unwrap_or((line, ""))
        } else if let Some(block) = code.strip_prefix("/*") {
            block.split_once("*/")?
        } else {
            return Some(code);
        };
        // A backslash joins two lines, which can move the end of the comment.
        if comment.split(['\n', '\r']).any(|line| line.trim_ascii_end().ends_with('\\')) {
            return None;
        }
        code = rest;
    }
}

/// The length of the token that `code` starts with.
fn length(code: &str) -> Option<usize> {
    let run = |extra: &[u8]| {
        code.bytes().take_while(|c| c.is_ascii_alphanumeric() || extra.contains(c)).count()
    };
    match code.bytes().next()? {
        b'0'..=b'9' => Some(run(b"_'.")),
        // A word just before a quote may start a raw string, which ends by other rules.
        _ if is_word(code) => Some(run(b"_")).filter(|&end| !code[end..].starts_with('"')),
        b'"' => string_length(code),
        sign if b"{}()[]<>+-*/%&|^~!=?:;,.".contains(&sign) => {
            Some(PUNCTUATION.iter().find(|long| code.starts_with(**long)).map_or(1, |l| l.len()))
        }
        _ => None,
    }
}

fn string_length(code: &str) -> Option<usize> {
    let mut bytes = code.bytes().enumerate().skip(1);
    loop {
        match bytes.next()? {
            (position, b'"') => return Some(position + 1),
            (_, b'\\') => _ = bytes.next().filter(|escaped| !escaped.1.is_ascii_control())?,
            (_, b'\n' | b'\r') => return None,
            _ => {}
        }
    }
}
