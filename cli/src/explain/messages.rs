//! Passes on a command's standard error, without the backtrace that follows "cannot select".

use std::{
    io::{self, BufRead, BufReader, Write},
    process::{Command, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

/// A process that the command leaves behind may keep the pipe open for ever.
const PATIENCE: Duration = Duration::from_secs(2);

/// The lines that speak of "cannot select".
pub struct Refusals(Receiver<String>);

impl Refusals {
    pub fn watch(command: &mut Command) -> io::Result<Self> {
        let ((reader, writer), (sender, receiver)) = (io::pipe()?, mpsc::channel());
        command.stderr(writer);
        thread::spawn(move || {
            let (mut reader, mut bytes) = (BufReader::new(reader), Vec::new());
            let (mut has_refused, mut is_backtrace) = (false, false);
            while reader.read_until(b'\n', &mut bytes).is_ok_and(|size| size > 0) {
                let line = String::from_utf8_lossy(&bytes);
                let is_start = line.starts_with("PLEASE submit a bug report")
                    || line.starts_with("Stack dump");
                let is_frame = line
                    .trim_start_matches([' ', '#'])
                    .starts_with(|sign: char| sign.is_ascii_digit());
                is_backtrace = has_refused && (is_start || is_backtrace && is_frame);
                if !is_backtrace {
                    // The command must be able to go on, even if nobody reads its messages.
                    let _ = io::stderr().write_all(&bytes);
                }
                if line.to_ascii_lowercase().contains("cannot select") {
                    has_refused = sender.send(line.into_owned()).is_ok();
                }
                bytes.clear();
            }
        });
        Ok(Self(receiver))
    }

    /// Waits for the rest, once `command` has ended.
    pub fn finish(self, command: &mut Command) -> String {
        command.stderr(Stdio::inherit());
        std::iter::from_fn(|| self.0.recv_timeout(PATIENCE).ok()).collect()
    }
}
