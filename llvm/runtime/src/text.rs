//! Gets text from the C++ side.

use std::{
    ffi::c_char,
    fs::File,
    io::{self, Write},
};

use matchjit_abi::{TextSink, Topic};
use matchjit_protocol::{NAMES_DIRECTORY, table_file};
use matchjit_tables::Table;

use crate::{call::Call, settings::SETTINGS};

pub fn text_of(call: impl Call, topic: Topic) -> Vec<u8> {
    collect(|sink| call.describe(topic, sink))
}

pub fn string(ask: impl FnOnce(TextSink)) -> String {
    String::from_utf8_lossy(&collect(ask)).into_owned()
}

fn collect(ask: impl FnOnce(TextSink)) -> Vec<u8> {
    let mut text = Vec::new();
    ask(TextSink((&raw mut text).cast()));
    text
}

/// # Safety
///
/// `sink` must be that of a [`collect`] that has not returned, and `start` must point to `len` bytes.
#[unsafe(no_mangle)]
unsafe extern "C" fn matchjit_append_text(sink: TextSink, start: *const c_char, len: usize) {
    // SAFETY: the caller promises `len` bytes at `start`, and a sink that `collect` made from a
    // vector which it does not touch meanwhile.
    unsafe { (*sink.0.cast::<Vec<u8>>()).extend(matchjit_abi::slice(start.cast::<u8>(), len)) }
}

/// Writes down a table's names, if the launcher wants them and no other process has done so.
pub fn write_names<C: Call>(call: C, name: &str, table: &Table<C::Format>) -> io::Result<()> {
    let Some(directory) = SETTINGS.asked_for(NAMES_DIRECTORY) else { return Ok(()) };
    // The types of a class may depend on the width of pointers.
    let bits = string(|sink| call.describe(Topic::PointerBits, sink));
    match File::create_new(directory.join(format!("{}.{bits}", table_file(name)))) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Ok(()),
        file => {
            file?.write_all(&[text_of(call, Topic::Names), call.more_names(table).into()].concat())
        }
    }
}
