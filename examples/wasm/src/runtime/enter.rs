//! The way into compiled code, and the way out of it after a trap.
//!
//! `enter` leaves its stack pointer and the address of its end below the memory. A trap jumps there with its status, and
//! so does the handler of a fault in the memory's reservation.

use std::{arch::naked_asm, cell::Cell, ffi::c_void, sync::OnceLock};

use super::Memory;
use crate::{
    ir::Trap,
    layout::{EXIT, SAVED_STACK, STACK_LIMIT},
};

/// How much of its stack a module may use, and how much more is left for Rust and for a signal.
const STACK_BYTES: usize = 8 << 20;
const SPARE_STACK_BYTES: usize = 1 << 18;

thread_local! {
    /// The start and the end of the reservation whose code is running.
    static RUNNING: Cell<(usize, usize)> = const { Cell::new((0, 0)) };
    /// The stack that it runs on.
    static STACK: Cell<Vec<u128>> = const { Cell::new(Vec::new()) };
}
static FORMER_HANDLER: OnceLock<libc::sigaction> = OnceLock::new();

/// Runs the code at an address, and returns 0 or one more than the number of a trap.
///
/// # Safety
///
/// As for [`Executable::run`](super::Executable::run).
pub unsafe fn run(code: usize, memory: &mut Memory<'_>) -> u32 {
    FORMER_HANDLER.get_or_init(install_handler);
    let (mut stack, reservation) = (STACK.take(), memory.reservation());
    stack.reserve((STACK_BYTES + SPARE_STACK_BYTES) / size_of::<u128>());
    let (room, base) = (stack.spare_capacity_mut().as_mut_ptr_range(), memory.base);
    memory.set(STACK_LIMIT.into(), (room.start.addr() + SPARE_STACK_BYTES) as u64);
    memory.publish();
    RUNNING.set((reservation.start, reservation.end));
    // SAFETY: the caller vouches for the code, which keeps its frames above the limit and so within `stack`.
    let status = unsafe { enter(base, code, room.end.cast()) };
    RUNNING.take();
    STACK.set(stack);
    status
}

fn install_handler() -> libc::sigaction {
    // SAFETY: zeros are a valid `sigaction`, and `on_fault` has the signature that `SA_SIGINFO` asks for.
    unsafe {
        let [mut own, mut former]: [libc::sigaction; 2] = std::mem::zeroed();
        (own.sa_sigaction, own.sa_flags) =
            (on_fault as *const () as usize, libc::SA_SIGINFO | libc::SA_ONSTACK);
        libc::sigaction(libc::SIGSEGV, &own, &mut former);
        former
    }
}

unsafe extern "C" fn on_fault(signal: i32, info: *mut libc::siginfo_t, context: *mut c_void) {
    // SAFETY: the system passes both pointers. While `RUNNING` is set, `enter` has filled the word at `EXIT`.
    unsafe {
        let (start, end) = RUNNING.get();
        if (start..end).contains(&(*info).si_addr().addr()) {
            let exit =
                std::ptr::with_exposed_provenance::<u64>(start.wrapping_add_signed(EXIT as isize))
                    .read();
            resume(
                &mut (*context.cast::<libc::ucontext_t>()).uc_mcontext,
                exit,
                Trap::OutOfBounds as u64 + 1,
            );
        } else if let Some(former) = FORMER_HANDLER.get() {
            // The fault is not ours, so it goes to whoever had it before.
            type Handler = unsafe extern "C" fn(i32, *mut libc::siginfo_t, *mut c_void);
            match former.sa_sigaction {
                // It comes again at once, and then ends the process.
                libc::SIG_DFL | libc::SIG_IGN => {
                    _ = libc::sigaction(signal, former, std::ptr::null_mut())
                }
                // On both machines, a handler that takes only the signal ignores the other arguments.
                address => std::mem::transmute::<usize, Handler>(address)(signal, info, context),
            }
        }
    }
}

#[cfg(target_arch = "x86_64")]
pub fn check_processor() -> anyhow::Result<()> {
    let has_all = is_x86_feature_detected!("sse4.1")
        && is_x86_feature_detected!("popcnt")
        && is_x86_feature_detected!("lzcnt")
        && is_x86_feature_detected!("bmi1");
    anyhow::ensure!(has_all, "this processor lacks one of SSE 4.1, POPCNT, LZCNT and BMI1");
    Ok(())
}

#[cfg(target_arch = "x86_64")]
fn resume(context: &mut libc::mcontext_t, address: u64, status: u64) {
    (context.gregs[libc::REG_RIP as usize], context.gregs[libc::REG_RAX as usize]) =
        (address as i64, status as i64);
}

#[cfg(target_arch = "x86_64")]
#[unsafe(naked)]
unsafe extern "C" fn enter(memory: *mut u8, code: usize, stack: *mut u8) -> u32 {
    naked_asm!(
        "push rbx; push rbp; push r12; push r13; push r14; push r15",
        "mov r15, rdi; mov [r15 + {saved}], rsp; lea rax, [rip + 2f]; mov [r15 + {exit}], rax",
        "mov rsp, rdx; call rsi; xor eax, eax",
        "2: mov rsp, [r15 + {saved}]",
        "pop r15; pop r14; pop r13; pop r12; pop rbp; pop rbx; ret",
        saved = const SAVED_STACK,
        exit = const EXIT,
    )
}

#[cfg(target_arch = "aarch64")]
pub fn check_processor() -> anyhow::Result<()> {
    Ok(())
}

#[cfg(target_arch = "aarch64")]
fn resume(context: &mut libc::mcontext_t, address: u64, status: u64) {
    (context.pc, context.regs[0]) = (address, status);
}

/// The back end leaves alone the floats that C preserves, so this need not save them.
#[cfg(target_arch = "aarch64")]
#[unsafe(naked)]
unsafe extern "C" fn enter(memory: *mut u8, code: usize, stack: *mut u8) -> u32 {
    naked_asm!(
        "stp x29, x30, [sp, #-96]!\n stp x19, x20, [sp, #16]\n stp x21, x22, [sp, #32]",
        "stp x23, x24, [sp, #48]\n stp x25, x26, [sp, #64]\n stp x27, x28, [sp, #80]",
        "mov x28, x0\n mov x9, sp\n stur x9, [x28, #{saved}]\n adr x9, 2f\n stur x9, [x28, #{exit}]",
        "mov sp, x2\n blr x1\n mov w0, #0",
        "2: ldur x9, [x28, #{saved}]\n mov sp, x9",
        "ldp x27, x28, [sp, #80]\n ldp x25, x26, [sp, #64]\n ldp x23, x24, [sp, #48]",
        "ldp x21, x22, [sp, #32]\n ldp x19, x20, [sp, #16]\n ldp x29, x30, [sp], #96\n ret",
        saved = const SAVED_STACK,
        exit = const EXIT,
    )
}
