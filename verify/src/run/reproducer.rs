//! Writes a file that shows a fault with LLVM's own tools alone.

use super::{
    Bench, Difference,
    harness::{self, Layout},
};
use crate::{
    ir::{Program, Ty},
    reference::{Lane, bytes_of},
};

/// `@differs` compares the bits that a mask has, and `@copy` copies bytes. Neither is given a length of 0.
const HELPERS: &str = "
define i1 @differs(ptr %found, ptr %wanted, ptr %mask, i32 %length) noinline nounwind {
start:
  br label %loop
loop:
  %at = phi i32 [0, %start], [%next, %loop]
  %so_far = phi i8 [0, %start], [%all, %loop]
  %found_at = getelementptr i8, ptr %found, i32 %at
  %wanted_at = getelementptr i8, ptr %wanted, i32 %at
  %mask_at = getelementptr i8, ptr %mask, i32 %at
  %a = load volatile i8, ptr %found_at
  %b = load volatile i8, ptr %wanted_at
  %m = load volatile i8, ptr %mask_at
  %changed = xor i8 %a, %b
  %counted = and i8 %changed, %m
  %all = or i8 %so_far, %counted
  %next = add i32 %at, 1
  %done = icmp eq i32 %next, %length
  br i1 %done, label %end, label %loop
end:
  %any = icmp ne i8 %all, 0
  ret i1 %any
}

define void @copy(ptr %to, ptr %from, i32 %length) noinline nounwind {
start:
  br label %loop
loop:
  %at = phi i32 [0, %start], [%next, %loop]
  %from_at = getelementptr i8, ptr %from, i32 %at
  %to_at = getelementptr i8, ptr %to, i32 %at
  %byte = load volatile i8, ptr %from_at
  store volatile i8 %byte, ptr %to_at
  %next = add i32 %at, 1
  %done = icmp eq i32 %next, %length
  br i1 %done, label %end, label %loop
end:
  ret void
}
";

/// A global with these bytes, and one more so that it is never empty.
fn global(name: &str, bytes: impl IntoIterator<Item = u8>) -> String {
    let bytes = Vec::from_iter(bytes.into_iter().chain([0]).map(|byte| format!("\\{byte:02X}")));
    format!("@{name} = global [{} x i8] c\"{}\", align 256\n", bytes.len(), bytes.concat())
}

/// The bits that a lane must have, and which of them count.
fn required(ty: Ty, lane: Lane) -> [u128; 2] {
    match lane {
        Lane::Bits(bits) => [bits, u128::MAX],
        // Every NaN has the exponent of an infinity.
        Lane::Nan => [crate::reference::float::rounded(ty, f64::INFINITY).bits().unwrap_or(0); 2],
        Lane::Poison => [0, 0],
    }
}

fn main_function(
    bench: &Bench<'_>,
    program: &Program,
    Difference { run, .. }: &Difference,
) -> String {
    let (machine, signature, mut arguments) = (bench.machine, program.signature(), Vec::new());
    Layout::new(&signature, machine).write_arguments(run, &mut arguments);
    let ty = signature.1;
    let result = |which: usize| {
        run.result.iter().flat_map(move |&lane| {
            bytes_of(required(ty, lane)[which], ty.lane_bytes(), machine.is_big_endian())
        })
    };
    let globals = [
        global("arguments", arguments),
        global("result", result(0).map(|_| 0)),
        global("wanted_result", result(0)),
        global("result_mask", result(1)),
        global("first_memory", run.before.iter().copied()),
        global("wanted_memory", run.after.bytes.iter().map(|byte| byte.unwrap_or(0))),
        global("memory_mask", run.after.bytes.iter().map(|byte| byte.map_or(0, |_| u8::MAX))),
    ];
    let (word, exit, start, len) = (
        Ty::int(machine.pointer_bits()),
        machine.system.numbers[2],
        harness::memory_start(run),
        run.before.len().max(1),
    );
    let start = if run.before.is_empty() { harness::PAGE } else { start };
    format!(
        "\n; The rest calls it, and exits with 1 if it is wrong. The memory lies next to a page that cannot be read.\n\n{}{}\n{}{HELPERS}
define void @_start() nounwind \"stackrealign\" {{
  call void @guard()
  %memory = getelementptr i8, ptr @pages, i32 {start}
  call void @copy(ptr %memory, ptr @first_memory, i32 {len})
  call void @call(ptr @f, ptr @arguments, ptr @result, ptr %memory)
  %in_result = call i1 @differs(ptr @result, ptr @wanted_result, ptr @result_mask, i32 {})
  %in_memory = call i1 @differs(ptr %memory, ptr @wanted_memory, ptr @memory_mask, i32 {len})
  %is_wrong = or i1 %in_result, %in_memory
  %status = zext i1 %is_wrong to {word}
  call {word} @system({word} {exit}, {word} %status, {word} 0, {word} 0)
  unreachable
}}\n",
        globals.concat(),
        harness::system(machine),
        harness::wrapper("call", &signature, machine),
        ty.bytes().max(1),
    )
}

/// The text of the file `name`. It starts with `about`, and with the commands. `prefix` goes before that of `llc`.
/// Without a difference, it is `llc` itself that fails.
pub fn reproducer(
    bench: &Bench<'_>,
    program: &Program,
    difference: Option<&Difference>,
    [name, about]: [&str; 2],
    prefix: &[String],
) -> String {
    let command = |words: Vec<String>| {
        format!("; RUN: {}\n", Vec::from_iter(words.iter().map(|word| quoted(word))).join(" "))
    };
    let words = |text: &'static str| text.split(' ').map(String::from);
    let [llc, linker] =
        [&bench.tools.llc, &bench.tools.linker].map(|program| program.display().to_string());
    let mut text = String::from_iter(about.lines().map(|line| format!("; {line}\n"))) + ";\n";
    let compile = |prefix: &[String], input: &str, selector, output: &str| {
        let start = prefix.iter().cloned().chain([llc.clone()]).chain(bench.options());
        command(
            start.chain(words(selector)).chain([input, "-o", output].map(String::from)).collect(),
        )
    };
    // A changed rule could also break the code that checks the function.
    let is_split = !prefix.is_empty() && difference.is_some();
    if is_split {
        let extract = bench.tools.llc.with_file_name("llvm-extract").display().to_string();
        for flags in ["--func=f -o f.bc", "--func=f --delete -o rest.bc"] {
            text +=
                &command([extract.clone(), name.into()].into_iter().chain(words(flags)).collect());
        }
        text += &compile(&[], "rest.bc", "-O1", "rest.o");
    }
    text += &compile(prefix, if is_split { "f.bc" } else { name }, bench.selector, "fault.o");
    if difference.is_some() {
        let link = [linker].into_iter().chain(words("-static -e _start fault.o -o fault"));
        text += &command(link.chain(is_split.then(|| "rest.o".into())).collect());
        text += &command(bench.emulator.iter().cloned().chain(words("./fault")).collect());
    }
    text += &format!("\n{}", program.text("f", bench.tools.release));
    text + &difference
        .map(|difference| main_function(bench, program, difference))
        .unwrap_or_default()
}

/// A word for a shell. Most need no quotes, although `shlex` would give them some.
fn quoted(word: &str) -> String {
    let is_plain =
        word.chars().all(|sign| sign.is_ascii_alphanumeric() || "-_=+,./@".contains(sign));
    if is_plain {
        word.into()
    } else {
        shlex::try_quote(&word.replace('\n', " ")).unwrap_or_default().into()
    }
}
