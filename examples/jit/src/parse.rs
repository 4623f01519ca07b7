//! Reads a program in postfix notation.
//!
//! | word | meaning |
//! | --- | --- |
//! | `7`, `+ - * & ^`, `== != <` | a number, arithmetic, comparisons |
//! | `x`, `=x` | reads or writes a variable |
//! | `load`, `load8`, `store`, `store8` | memory; a store takes the address and then the value |
//! | `1:`, `>1`, `?1` | a label, a jump to it, and a jump unless the value is 0 |
//!
//! The program returns the value that is left at its end.

use crate::ir::{Condition, Inst, Op, Type};

pub fn parse(text: &str) -> Result<Vec<Inst>, String> {
    let (mut insts, mut stack) = (Vec::<Inst>::new(), Vec::new());
    for word in text.split_whitespace().chain(["return"]) {
        let (op, count, ty, imm) = meaning(word).ok_or(format!("what is {word}?"))?;
        let mut args = [0; 2];
        for arg in args[..count].iter_mut().rev() {
            *arg = stack.pop().ok_or(format!("{word} needs {count} values"))?;
            insts[*arg as usize].uses += 1;
        }
        let condition = match word {
            "<" => Condition::Less,
            "!=" => Condition::NotEqual,
            _ => Condition::Equal,
        };
        stack.extend((ty == Type::I64).then_some(insts.len() as u32));
        insts.push(Inst { op, ty, condition, uses: 0, args, imm });
    }
    Ok(insts)
}

/// A word's operation, its number of arguments, its type and its immediate.
fn meaning(word: &str) -> Option<(Op, usize, Type, i64)> {
    let variable = |letter: u8| i64::from(letter - b'a');
    Some(match word.as_bytes() {
        b"+" => (Op::Add, 2, Type::I64, 0),
        b"-" => (Op::Sub, 2, Type::I64, 0),
        b"*" => (Op::Mul, 2, Type::I64, 0),
        b"&" => (Op::And, 2, Type::I64, 0),
        b"^" => (Op::Xor, 2, Type::I64, 0),
        b"==" | b"!=" | b"<" => (Op::Compare, 2, Type::I64, 0),
        b"load" => (Op::Load, 1, Type::I64, 0),
        b"load8" => (Op::LoadByte, 1, Type::I64, 0),
        b"store" => (Op::Store, 2, Type::None, 0),
        b"store8" => (Op::StoreByte, 2, Type::None, 0),
        b"return" => (Op::Return, 1, Type::None, 0),
        &[letter @ b'a'..=b'z'] => (Op::Get, 0, Type::I64, variable(letter)),
        &[b'=', letter @ b'a'..=b'z'] => (Op::Set, 1, Type::None, variable(letter)),
        [b'>', ..] => (Op::Jump, 0, Type::None, word[1..].parse().ok()?),
        [b'?', ..] => (Op::Branch, 1, Type::None, word[1..].parse().ok()?),
        [.., b':'] => (Op::Label, 0, Type::None, word[..word.len() - 1].parse().ok()?),
        _ => (Op::Const, 0, Type::I64, word.parse().ok()?),
    })
}
