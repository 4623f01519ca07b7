//! Lowers a record host's graph as the body of a loop over the instructions, from the last to the
//! first. Machine instructions are written downwards too.
//!
//! Each part takes the frame, the code's data and an entry number. It returns a [`Status`], or the
//! [`Exit`](crate::split::Exit) that says in which part the match goes on. The loop is in the
//! first part, and the others return after one instruction.

use cranelift_codegen::{
    ir::{self, InstBuilder, MemFlagsData, condcodes::IntCC, types},
    isa::TargetIsa,
};
use cranelift_entity::SecondaryMap;
use cranelift_frontend::{FunctionBuilder, FunctionBuilderContext};
use matchjit_engine::record::Field;
use matchjit_exec::record::{Status, frame};

use super::state::{Lowering, signature};
use crate::{
    Options,
    graph::{Graph, Kind, Scan, Variable},
    record::ending::{Emission, Ending, Record, Rest},
    split::{Part, Split},
};

/// A graph, with what its lowering needs.
pub struct Body<'a> {
    pub graph: &'a Graph,
    pub endings: &'a [Ending],
    /// The size of a machine instruction.
    pub record_bytes: u32,
    /// Whether it goes on to the next instruction. The graph for inner nodes matches just one.
    pub has_loop: bool,
}

pub fn lower_loop(
    body: &Body<'_>,
    (split, part): (&Split, usize),
    isa: &dyn TargetIsa,
    options: Options,
) -> ir::Function {
    let Body { graph, endings, record_bytes, has_loop } = *body;
    let mut function = ir::Function::new();
    function.signature = signature(isa.default_call_conv(), 3);
    let mut context = FunctionBuilderContext::new();
    let mut builder = FunctionBuilder::new(&mut function, &mut context);
    let start = builder.create_block();
    builder.append_block_params_for_function_params(start);
    builder.switch_to_block(start);
    let &[frame, data, entry] = builder.block_params(start) else {
        unreachable!("the signature has three parameters");
    };
    let mut lowering = Lowering::new(graph, builder, frame, data, options);
    let [position, out, insts, marks] = [frame::POSITION, frame::OUT, frame::INSTS, frame::MARKS]
        .map(|cell| lowering.load(frame, cell.0 as i32, 8));
    let (head, root, out) = match part {
        0 if has_loop => lowering.loop_head(position, out),
        _ => (None, position, out),
    };
    lowering.variables = vec![root, out, insts, marks, data];
    let nothing = Part { nodes: 0..0, entries: Vec::new() };
    let Part { nodes, entries } = split.parts.get(part).unwrap_or(&nothing);
    let entries = Vec::from_iter((0..).zip(entries.iter().map(|&id| lowering.edge(id))));
    match entries.split_last() {
        Some((last, [])) => _ = lowering.builder.ins().jump(last.1, &[]),
        Some((last, others)) => lowering.switch(entry, others, last.1),
        // All its nodes are endings, which the parts that reach them have for themselves.
        None => lowering.leave(Status::NoRule as u64, root, out),
    }

    let ending = |id| match graph[id] {
        Kind::End(ending) => Some(&endings[ending as usize]),
        Kind::Reject => Some(&Ending::Return(Status::NoRule)),
        _ => None,
    };
    let mut is_cold = SecondaryMap::new();
    graph
        .nodes
        .indices()
        .for_each(|id| is_cold[id] = matches!(ending(id), Some(Ending::Return(_))));
    lowering.nodes(nodes.clone(), &is_cold, |lowering, id| {
        match ending(id) {
            Some(&Ending::Return(status)) => lowering.leave(status as u64, root, out),
            Some(Ending::Emit(emission)) => match (lowering.emit(emission, record_bytes), head) {
                (out, Some(head)) if emission.pending.is_empty() => {
                    _ = lowering.builder.ins().jump(head, &[root.into(), out.into()])
                }
                (out, _) => lowering.leave(Status::Next as u64, root, out),
            },
            None if id.0 >= nodes.end => lowering.leave(split.exit(graph, id).to_word(), root, out),
            None => return false,
        }
        true
    });
    lowering.builder.seal_all_blocks();
    lowering.builder.finalize(isa.frontend_config());
    function
}

impl Lowering<'_> {
    fn offset(&mut self, base: ir::Value, offset: i64) -> ir::Value {
        let offset = self.constant(offset as u64);
        self.builder.ins().iadd(base, offset)
    }

    /// Starts the loop. Returns the block that begins each turn, and that turn's root and output.
    fn loop_head(
        &mut self,
        position: ir::Value,
        out: ir::Value,
    ) -> (Option<ir::Block>, ir::Value, ir::Value) {
        let [head, body, done] = [(); 3].map(|()| self.builder.create_block());
        self.builder.ins().jump(head, &[position.into(), out.into()]);

        self.builder.switch_to_block(head);
        let [position, out] = [(); 2].map(|()| self.builder.append_block_param(head, types::I64));
        self.builder.ins().brif(position, body, &[], done, &[]);

        self.builder.switch_to_block(done);
        self.builder.set_cold_block(done);
        self.leave(Status::Done as u64, position, out);

        self.builder.switch_to_block(body);
        (Some(head), self.offset(position, -1), out)
    }

    fn leave(&mut self, word: u64, position: ir::Value, out: ir::Value) {
        self.store(frame::POSITION, position);
        self.store(frame::OUT, out);
        let word = self.constant(word);
        self.builder.ins().return_(&[word]);
    }

    /// Writes a rule's records, marks what they read, and returns the address of the first.
    fn emit(&mut self, emission: &Emission, record_bytes: u32) -> ir::Value {
        let out = self.variables[Variable::Out as usize];
        for (position, record) in (1..).zip(&emission.records) {
            self.record(record, record_bytes, -((position * record_bytes) as i32));
        }
        for (position, node) in emission.pending.iter().enumerate() {
            for (cell, &value) in frame::pending(position).into_iter().zip(node) {
                let word = self.word(value);
                self.store(cell, word);
            }
        }
        if !emission.pending.is_empty() {
            let len = self.constant(emission.pending.len() as u64);
            self.store(frame::PENDING_LEN, len);
        }
        for &(address, mark) in &emission.marks {
            let (address, mark) = (self.word(address), self.constant(mark.into()));
            self.write(address, 0, 1, mark);
        }
        if let Some((first, temps)) = emission.temps {
            let first = self.word(first);
            let next = self.offset(first, temps.into());
            self.store(frame::NEXT_REGISTER, next);
        }
        match emission.records.len() as i64 {
            0 => out,
            count => self.offset(out, -count * i64::from(record_bytes)),
        }
    }

    /// Writes one record, `at` bytes after [`Variable::Out`].
    fn record(&mut self, record: &Record, record_bytes: u32, at: i32) {
        let words: Vec<_> = record.fields.iter().map(|field| self.word(field.1)).collect();
        let is_overwritten = |byte: u32| {
            let mut fields = record.fields.iter().map(|field| field.0);
            fields
                .any(|field| (field.offset..field.offset + u32::from(field.bytes)).contains(&byte))
        };
        match &record.rest {
            &Rest::Template(template) => {
                self.copy_template(template, record_bytes, at, is_overwritten)
            }
            Rest::Constants(constants) => self.write_constants(constants, record_bytes, at),
        }
        let out = self.variables[Variable::Out as usize];
        for (&(field, _), word) in record.fields.iter().zip(words) {
            self.write(out, at + field.offset as i32, field.bytes, word);
        }
    }

    /// Copies in the widest pieces that fit. The last may overlap the one before.
    fn copy_template(
        &mut self,
        template: u32,
        record_bytes: u32,
        at: i32,
        is_overwritten: impl Fn(u32) -> bool,
    ) {
        let (out, flags) =
            (self.variables[Variable::Out as usize], MemFlagsData::new().with_notrap());
        let widths = [types::I8X16, types::I64, types::I32, types::I16, types::I8];
        let piece = widths.into_iter().find(|ty| ty.bytes() <= record_bytes).unwrap_or(types::I8);
        let mut next = 0;
        while let Some(first) = (next..record_bytes).find(|&byte| !is_overwritten(byte)) {
            let start = first.min(record_bytes - piece.bytes());
            let bytes =
                self.builder.ins().load(piece, flags, self.callees, (template + start) as i32);
            self.builder.ins().store(flags, bytes, out, at + start as i32);
            next = start + piece.bytes();
        }
    }

    /// Writes each 32-bit word that has a constant in it, with one store. The other fields come later.
    fn write_constants(&mut self, constants: &[(Field, i64)], record_bytes: u32, at: i32) {
        let mut bytes = vec![None; record_bytes as usize];
        for &(field, constant) in constants {
            let own = bytes[field.offset as usize..].iter_mut().zip(constant.to_le_bytes());
            own.take(field.bytes.into()).for_each(|(place, byte)| *place = Some(byte));
        }
        let width = if record_bytes.is_multiple_of(4) { 4 } else { 2 };
        let out = self.variables[Variable::Out as usize];
        for (start, word) in (at..).step_by(width).zip(bytes.chunks(width)) {
            if word.iter().any(Option::is_some) {
                let word = word
                    .iter()
                    .rev()
                    .fold(0, |high, byte| high << 8 | u64::from(byte.unwrap_or(0)));
                let word = self.constant(word);
                self.write(out, start, width as u8, word);
            }
        }
    }

    pub(super) fn scan(&mut self, scan: &Scan) -> ir::Value {
        let (first, last) = (self.word(scan.first), self.word(scan.last));
        let [bound, step, next, join] = [(); 4].map(|()| self.builder.create_block());
        let [record, found] =
            [step, join].map(|block| self.builder.append_block_param(block, types::I64));
        let (start, zero) = (self.offset(first, scan.stride.into()), self.constant(0));
        let is_adjacent = self.builder.ins().icmp(IntCC::Equal, start, last);
        self.builder.ins().brif(is_adjacent, join, &[zero.into()], bound, &[]);

        self.builder.switch_to_block(bound);
        let furthest = self.offset(first, i64::from(scan.stride) * i64::from(scan.most));
        let is_far = self.builder.ins().icmp(IntCC::UnsignedLessThan, furthest, last);
        self.builder.ins().brif(is_far, join, &[last.into()], step, &[start.into()]);

        self.builder.switch_to_block(step);
        let mut tag = self.load(record, scan.tag.offset as i32, scan.tag.bytes);
        if scan.tag.bytes > 1 {
            let highest = self.constant(scan.entries - 1);
            tag = self.builder.ins().umin(tag, highest);
        }
        let entry = self.builder.ins().iadd(self.callees, tag);
        let byte = self.load(entry, scan.table as i32, 1);
        self.builder.ins().brif(byte, join, &[byte.into()], next, &[]);

        self.builder.switch_to_block(next);
        let record = self.offset(record, scan.stride.into());
        let is_done = self.builder.ins().icmp(IntCC::Equal, record, last);
        self.builder.ins().brif(is_done, join, &[byte.into()], step, &[record.into()]);
        self.builder.switch_to_block(join);
        found
    }

    /// Stores the low `bytes` of `word`.
    fn write(&mut self, base: ir::Value, offset: i32, bytes: u8, word: ir::Value) {
        let (flags, ins) = (MemFlagsData::new().with_notrap(), self.builder.ins());
        match bytes {
            1 => ins.istore8(flags, word, base, offset),
            2 => ins.istore16(flags, word, base, offset),
            4 => ins.istore32(flags, word, base, offset),
            _ => ins.store(flags, word, base, offset),
        };
    }
}
