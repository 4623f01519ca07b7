//! Gets text from the C++ side. Mirrors `llvm/host/words.h`.

use std::{
    fs::File,
    io::{self, Write},
};

use matchjit_protocol::{NAMES_DIRECTORY, table_file};
use matchjit_tables::Table;

use crate::{call::Call, settings::SETTINGS};

#[derive(Clone, Copy)]
#[repr(u32)]
pub enum Topic {
    /// The name of the function.
    Function,
    /// What is to be selected.
    Root,
    /// The names behind the table's numbers.
    Names,
}

/// Where the C++ side puts its answer, through `matchjit_say`.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Answer(*mut ());

pub fn text_of(call: impl Call, topic: Topic) -> Vec<u8> {
    collect(|answer| call.say(topic, answer))
}

fn collect(ask: impl FnOnce(Answer)) -> Vec<u8> {
    let mut text = Vec::new();
    ask(Answer((&raw mut text).cast()));
    text
}

/// # Safety
///
/// `answer` must be that of a [`collect`] that has not returned, and `start` must point to `len` bytes.
#[unsafe(no_mangle)]
unsafe extern "C" fn matchjit_say(answer: Answer, start: *const u8, len: usize) {
    // SAFETY: as above.
    unsafe { (*answer.0.cast::<Vec<u8>>()).extend(std::slice::from_raw_parts(start, len)) }
}

/// Writes down a table's names, if the launcher wants them and no other process has done so.
pub fn write_names<C: Call>(call: C, name: &str, table: &Table<C::Format>) -> io::Result<()> {
    let Some(directory) = SETTINGS.asked_for(NAMES_DIRECTORY) else { return Ok(()) };
    match File::create_new(directory.join(table_file(name))) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Ok(()),
        file => file?.write_all(
            &[text_of(call, Topic::Names), collect(|answer| call.say_more_names(table, answer))]
                .concat(),
        ),
    }
}
