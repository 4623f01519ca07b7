//! Runs work in a copy of this process, where it may change the IR or crash.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, PipeWriter, Write},
    os::fd::AsRawFd,
};

use matchjit_abi::gisel::matchjit_exit_on_fatal_error;
use serde::{Serialize, de::DeserializeOwned};

/// Another thread may have held a lock at the time of the fork, which is then never released.
const SECONDS_FOR_EACH: u32 = 20;

/// Returns what `work` gives for each of `items`, up to the first on which it crashes or hangs.
pub fn map<I, T: Serialize + DeserializeOwned>(
    items: impl IntoIterator<Item = I>,
    mut work: impl FnMut(I) -> T,
) -> io::Result<Vec<T>> {
    let (reader, writer) = io::pipe()?;
    let nowhere = File::options().write(true).open("/dev/null")?;
    // SAFETY: the child never returns from this function, and the C library keeps its allocator
    // usable there. If it waits for a lock of another thread's, its alarm ends it.
    let child = match unsafe { libc::fork() } {
        -1 => return Err(io::Error::last_os_error()),
        0 => {
            let _exit = Exit;
            isolate(&nowhere);
            for item in items {
                // SAFETY: this only sets the process's own timer.
                unsafe { libc::alarm(SECONDS_FOR_EACH) };
                send(&writer, &work(item));
            }
            exit()
        }
        child => child,
    };
    drop(writer);
    let lines = BufReader::new(reader).lines().map_while(Result::ok);
    let results = lines.map_while(|line| serde_json::from_str(&line).ok()).collect();
    // SAFETY: a null status is allowed. It fails harmlessly if the program has reaped the child.
    unsafe { libc::waitpid(child, std::ptr::null_mut(), 0) };
    Ok(results)
}

fn send(mut writer: &PipeWriter, result: &impl Serialize) {
    let Ok(line) = serde_json::to_string(result) else { exit() };
    writer.write_all((line + "\n").as_bytes()).unwrap_or_else(|_| exit());
}

/// Keeps a panic or a C++ exception from carrying the child back into the program.
struct Exit;

impl Drop for Exit {
    fn drop(&mut self) {
        exit()
    }
}

fn exit() -> ! {
    // SAFETY: `_exit` runs none of the program's code, and flushes none of its buffers.
    unsafe { libc::_exit(0) }
}

/// Stops the child from printing, and from running the program's handlers, which delete files.
fn isolate(nowhere: &File) {
    extern "C" fn exit_at_once() {
        exit()
    }
    // SAFETY: each call changes only this process's own settings, and is given valid arguments.
    unsafe {
        (1..=libc::SIGSYS).for_each(|signal| _ = libc::signal(signal, libc::SIG_DFL));
        let mut none = std::mem::zeroed();
        libc::sigemptyset(&mut none);
        libc::sigprocmask(libc::SIG_SETMASK, &none, std::ptr::null_mut());
        // The last two calls take locks.
        libc::alarm(SECONDS_FOR_EACH);
        libc::prctl(libc::PR_SET_DUMPABLE, 0);
        libc::dup2(nowhere.as_raw_fd(), libc::STDOUT_FILENO);
        libc::dup2(nowhere.as_raw_fd(), libc::STDERR_FILENO);
        // The handler that is registered last runs first.
        libc::atexit(exit_at_once);
        matchjit_exit_on_fatal_error();
    }
}
