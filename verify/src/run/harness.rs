//! The IR that calls the programs. It needs no library, and is compiled by the stock `llc` whatever rules are changed.
//!
//! A *wrapper* loads the arguments for one signature, calls a function and stores its result. The *driver* reads requests
//! from its standard input, each for some runs of one function, and writes their results and their memory.

use crate::{
    inputs::Run,
    ir::{Kind, Ty},
    machines::Machine,
    reference::bytes_of,
};

/// The largest page of any machine. The memory lies in one, between two that cannot be read.
pub const PAGE: usize = 1 << 16;
/// The room for the arguments of one request, and that for its results.
pub const BUFFER: usize = 1 << 18;
/// Each run's arguments, and each result, start at a multiple of this at most.
const MAX_ALIGNMENT: usize = 256;

pub type Signature = (Vec<Ty>, Ty);

/// Where the values of one run lie.
pub struct Layout {
    /// The type in memory and the offset of each argument.
    arguments: Vec<(Ty, usize)>,
    pub argument_bytes: usize,
    pub result_bytes: usize,
}

impl Layout {
    pub fn new((params, result): &Signature, machine: &Machine) -> Self {
        let (mut arguments, mut end, mut alignment) = (Vec::new(), 0usize, 1);
        for &ty in params {
            let ty = if ty.kind == Kind::Pointer {
                Ty::int(machine.pointer_bits())
            } else {
                in_memory(ty)
            };
            let own = ty.bytes().min(MAX_ALIGNMENT);
            arguments.push((ty, end.next_multiple_of(own)));
            (end, alignment) = (end.next_multiple_of(own) + ty.bytes(), alignment.max(own));
        }
        Self {
            arguments,
            argument_bytes: end.next_multiple_of(alignment),
            result_bytes: result.bytes(),
        }
    }

    pub fn write_arguments(&self, run: &Run, out: &mut Vec<u8>) {
        let start = out.len();
        for (&(ty, offset), lanes) in self.arguments.iter().zip(&run.arguments) {
            out.resize(start + offset, 0);
            out.extend(
                lanes
                    .iter()
                    .flat_map(|&bits| bytes_of(bits, ty.lane_bytes(), run.after.is_big_endian)),
            );
        }
        out.resize(start + self.argument_bytes, 0);
    }
}

/// A mask has a byte for each lane there.
fn in_memory(ty: Ty) -> Ty {
    if ty.is_mask() { ty.of_ints(8) } else { ty }
}

/// Where a run's memory starts in the three pages.
pub fn memory_start(run: &Run) -> usize {
    if run.after.is_at_end { 2 * PAGE - run.before.len() } else { PAGE }
}

pub fn wrapper(name: &str, signature: &Signature, machine: &Machine) -> String {
    let (mut text, mut arguments) = (
        format!(
            "define void @{name}(ptr %function, ptr %in, ptr %out, ptr %memory) noinline nounwind {{\n"
        ),
        Vec::new(),
    );
    for (at, (&ty, (stored, offset))) in
        signature.0.iter().zip(Layout::new(signature, machine).arguments).enumerate()
    {
        text += &format!(
            "  %at{at} = getelementptr i8, ptr %in, i32 {offset}\n  %loaded{at} = load {stored}, ptr %at{at}, align {}\n",
            stored.alignment()
        );
        let word = Ty::int(machine.pointer_bits());
        let is_dirty = ty == stored && ty == Ty::int(ty.bits) && ty.bits < word.bits;
        text += &match ty.kind {
            // A narrow integer takes a whole word, whose other bits may be anything. `llc` might clear them.
            _ if is_dirty => format!(
                "  %wide{at} = zext {ty} %loaded{at} to {word}\n  %made{at} = or {word} %wide{at}, {}\n",
                -0x5b_i64 << ty.bits
            ),
            _ if ty == stored => String::new(),
            Kind::Pointer => {
                format!("  %made{at} = getelementptr i8, ptr %memory, {stored} %loaded{at}\n")
            }
            _ => format!("  %made{at} = icmp ne {stored} %loaded{at}, zeroinitializer\n"),
        };
        let passed = if is_dirty { word } else { ty };
        arguments.push(format!(
            "{passed} %{}{at}",
            if ty == stored && !is_dirty { "loaded" } else { "made" }
        ));
    }
    let (ty, stored, arguments) = (signature.1, in_memory(signature.1), arguments.join(", "));
    let store = |value: &str| {
        format!("  store {stored} %{value}, ptr %out, align {}\n", stored.alignment())
    };
    text += &match ty.bits {
        0 => format!("  call void %function({arguments})\n"),
        1 => format!(
            "  %result = call {ty} %function({arguments})\n  %bytes = zext {ty} %result to {stored}\n{}",
            store("bytes")
        ),
        _ => format!("  %result = call {ty} %function({arguments})\n{}", store("result")),
    };
    text + "  ret void\n}\n"
}

/// `@system`, the three pages, and `@guard`, which makes the outer two unreadable.
pub fn system(machine: &Machine) -> String {
    let (word, system) = (Ty::int(machine.pointer_bits()), machine.system);
    let (instruction, constraints, protect) =
        (system.instruction, system.constraints, system.numbers[3]);
    format!(
        "@pages = global [{} x i8] zeroinitializer, align {PAGE}

define {word} @system({word} %number, {word} %a, {word} %b, {word} %c) noinline nounwind {{
  %result = call {word} asm sideeffect \"{instruction}\", \"{constraints},~{{memory}}\"({word} %number, {word} %a, {word} %b, {word} %c)
  ret {word} %result
}}

define void @guard() noinline nounwind {{
  %first = ptrtoint ptr @pages to {word}
  %last = add {word} %first, {}
  call {word} @system({word} {protect}, {word} %first, {word} {PAGE}, {word} 0)
  call {word} @system({word} {protect}, {word} %last, {word} {PAGE}, {word} 0)
  ret void
}}
",
        3 * PAGE,
        2 * PAGE
    )
}

/// The words at the start of a request. The arguments follow, and then the memory.
pub const HEADER: [&str; 8] =
    ["wrapper", "function", "step", "result_step", "length", "result_length", "start", "size"];

pub fn driver(machine: &Machine) -> String {
    let (word, [read, write, exit, _]) = (Ty::int(machine.pointer_bits()), machine.system.numbers);
    let header_bytes = HEADER.len() * word.bytes();
    let field = |(at, name): (usize, &&str)| {
        format!(
            "  %{name} = load volatile {word}, ptr getelementptr ({word}, ptr @header, i32 {at})\n"
        )
    };
    let fields = String::from_iter(HEADER.iter().enumerate().map(field));
    format!(
        "{}
@header = global [{header_bytes} x i8] zeroinitializer, align 8
@in = global [{BUFFER} x i8] zeroinitializer, align {MAX_ALIGNMENT}
@out = global [{BUFFER} x i8] zeroinitializer, align {MAX_ALIGNMENT}

define {word} @transfer({word} %number, {word} %file, ptr %bytes, {word} %length) noinline nounwind {{
  %address = ptrtoint ptr %bytes to {word}
  %is_empty = icmp eq {word} %length, 0
  br i1 %is_empty, label %none, label %some
none:
  ret {word} 0
some:
  %result = call {word} @system({word} %number, {word} %file, {word} %address, {word} %length)
  ret {word} %result
}}

define void @_start() nounwind \"stackrealign\" {{
  call void @guard()
  br label %next
next:
  %got = call {word} @transfer({word} {read}, {word} 0, ptr @header, {word} {header_bytes})
  %has_more = icmp eq {word} %got, {header_bytes}
  br i1 %has_more, label %request, label %end
request:
{fields}  %call = inttoptr {word} %wrapper to ptr
  %callee = inttoptr {word} %function to ptr
  %memory = getelementptr i8, ptr @pages, {word} %start
  call {word} @transfer({word} {read}, {word} 0, ptr @in, {word} %length)
  call {word} @transfer({word} {read}, {word} 0, ptr %memory, {word} %size)
  br label %run
run:
  %from = phi {word} [0, %request], [%next_from, %run]
  %to = phi {word} [0, %request], [%next_to, %run]
  %arguments = getelementptr i8, ptr @in, {word} %from
  %result = getelementptr i8, ptr @out, {word} %to
  call void %call(ptr %callee, ptr %arguments, ptr %result, ptr %memory)
  %next_from = add {word} %from, %step
  %next_to = add {word} %to, %result_step
  %goes_on = icmp ult {word} %next_from, %length
  br i1 %goes_on, label %run, label %answer
answer:
  call {word} @transfer({word} {write}, {word} 1, ptr @out, {word} %result_length)
  call {word} @transfer({word} {write}, {word} 1, ptr %memory, {word} %size)
  br label %next
end:
  call {word} @system({word} {exit}, {word} 0, {word} 0, {word} 0)
  unreachable
}}
",
        system(machine)
    )
}
