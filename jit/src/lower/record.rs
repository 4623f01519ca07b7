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
use matchjit_exec::record::{Status, frame};

use super::state::{Lowering, signature};
use crate::{
    Options,
    graph::{Cell, Graph, Kind, Variable},
    record::{
        ending::{Emission, Ending, Record, Word},
        scans::TagTable,
    },
    split::{Part, Split},
};

/// A graph, with what its lowering needs.
pub struct Body<'a> {
    pub graph: &'a Graph,
    pub endings: &'a [Ending],
    /// The size of a machine instruction.
    pub record_bytes: u32,
    /// The size of an instruction.
    pub stride: u32,
    /// The tags that may end a block, if the graph reads [`frame::BLOCK_START`].
    pub block_ends: Option<TagTable>,
    /// Whether it goes on to the next instruction. The graph for inner nodes matches just one.
    pub has_loop: bool,
}

pub fn lower_loop(
    body: &Body<'_>,
    (split, part): (&Split, usize),
    isa: &dyn TargetIsa,
    options: Options,
) -> ir::Function {
    let Body { graph, endings, record_bytes, has_loop, .. } = *body;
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
    // A variable that came as a parameter would be moved from its register and back at each turn.
    let [position, out, insts, marks, data] =
        [frame::POSITION, frame::OUT, frame::INSTS, frame::MARKS, frame::DATA]
            .map(|cell| lowering.load(frame, cell.0 as i32, 8));
    lowering.callees = data;
    let (head, root, out) = match part {
        0 if has_loop => lowering.loop_head(body, position, out),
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
    pub(super) fn offset(&mut self, base: ir::Value, offset: i64) -> ir::Value {
        let offset = self.constant(offset as u64);
        self.builder.ins().iadd(base, offset)
    }

    /// Starts the loop. Returns the block that begins each turn, and that turn's root and output.
    fn loop_head(
        &mut self,
        body: &Body<'_>,
        position: ir::Value,
        out: ir::Value,
    ) -> (Option<ir::Block>, ir::Value, ir::Value) {
        let [head, turn, pause] = [(); 3].map(|()| self.builder.create_block());
        self.builder.ins().jump(head, &[position.into(), out.into()]);

        self.builder.switch_to_block(head);
        let [position, out] = [(); 2].map(|()| self.builder.append_block_param(head, types::I64));
        // Cranelift would fold an addition into each address, and so keep `position` in a register of its own.
        let one = self.constant(1);
        let root = self.builder.ins().isub(position, one);
        if let Some(ends) = body.block_ends {
            let [left, search] = [(); 2].map(|()| self.builder.create_block());
            self.branch_below(root, frame::BOUND, left, turn);
            self.switch_to_cold(left);
            self.branch_below(root, frame::STOP, pause, search);
            self.switch_to_cold(search);
            self.find_block_start(ends, body.stride, root);
            self.builder.ins().jump(turn, &[]);
        } else {
            self.branch_below(root, frame::STOP, pause, turn);
        }

        self.switch_to_cold(pause);
        let position = self.offset(root, 1);
        self.leave(Status::Paused as u64, position, out);

        self.builder.switch_to_block(turn);
        (Some(head), root, out)
    }

    fn switch_to_cold(&mut self, block: ir::Block) {
        self.builder.switch_to_block(block);
        self.builder.set_cold_block(block);
    }

    /// The index may be -1.
    fn branch_below(
        &mut self,
        index: ir::Value,
        cell: Cell,
        below: ir::Block,
        otherwise: ir::Block,
    ) {
        let limit = self.load(self.frame, cell.0 as i32, 8);
        let is_below = self.builder.ins().icmp(IntCC::SignedLessThan, index, limit);
        self.builder.ins().brif(is_below, below, &[], otherwise, &[]);
    }

    /// Brings [`frame::BLOCK_START`] and [`frame::BOUND`] up to date.
    fn find_block_start(&mut self, ends: TagTable, stride: u32, root: ir::Value) {
        let [search, step, look, found, known] = [(); 5].map(|()| self.builder.create_block());
        self.branch_below(root, frame::BLOCK_START, search, known);
        self.switch_to_cold(search);
        let record = self.record_at(root, stride);
        self.builder.ins().brif(root, step, &[root.into(), record.into()], found, &[root.into()]);

        self.switch_to_cold(step);
        let [start, record] = [(); 2].map(|()| self.builder.append_block_param(step, types::I64));
        let record = self.offset(record, -i64::from(stride));
        let entry = self.tag_entry(ends, record, 1);
        let may_end = self.load(entry, ends.offset as i32, 1);
        self.builder.ins().brif(may_end, found, &[start.into()], look, &[]);
        self.switch_to_cold(look);
        let start = self.offset(start, -1);
        self.builder.ins().brif(
            start,
            step,
            &[start.into(), record.into()],
            found,
            &[start.into()],
        );

        self.switch_to_cold(found);
        let start = self.builder.append_block_param(found, types::I64);
        self.store(frame::BLOCK_START, start);
        self.builder.ins().jump(known, &[]);
        self.switch_to_cold(known);
        let [start, stop] =
            [frame::BLOCK_START, frame::STOP].map(|cell| self.load(self.frame, cell.0 as i32, 8));
        let bound = self.builder.ins().smax(start, stop);
        self.store(frame::BOUND, bound);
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
            let address = self.word(address);
            self.write(address, 0, 1, Word::Constant(mark.into()));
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
        let out = self.variables[Variable::Out as usize];
        // For each byte, whether a field has it, and its value if that is constant.
        let mut bytes = vec![None; record_bytes as usize];
        for &(offset, size, word) in &record.fields {
            let constant = if let Word::Constant(constant) = word {
                Some(constant.to_le_bytes())
            } else {
                None
            };
            (0..size.into()).for_each(|byte| {
                bytes[offset as usize + byte] = Some(constant.map(|all| all[byte]))
            });
        }
        match record.template {
            Some(template) => self.copy_template(template, at, &bytes),
            None => self.write_constants(at, &bytes),
        }
        for &(offset, size, word) in &record.fields {
            if record.template.is_some() || matches!(word, Word::Value(_)) {
                self.write(out, at + offset as i32, size, word);
            }
        }
    }

    /// Copies what no field has, in the widest pieces that fit. The last may overlap the one before.
    fn copy_template(&mut self, template: Word, at: i32, bytes: &[Option<Option<u8>>]) {
        let (out, flags, len) = (
            self.variables[Variable::Out as usize],
            MemFlagsData::new().with_notrap(),
            bytes.len() as u32,
        );
        let (base, offset) = match template {
            Word::Constant(offset) => (self.callees, offset as u32),
            Word::Value(offset) => {
                let offset = self.word(offset);
                (self.builder.ins().iadd(self.callees, offset), 0)
            }
        };
        let widths = [types::I8X16, types::I64, types::I32, types::I16, types::I8];
        let piece = widths.into_iter().find(|ty| ty.bytes() <= len).unwrap_or(types::I8);
        let mut next = 0;
        while let Some(first) = (next..len).find(|&byte| bytes[byte as usize].is_none()) {
            let start = first.min(len - piece.bytes());
            let bytes = self.builder.ins().load(piece, flags, base, (offset + start) as i32);
            self.builder.ins().store(flags, bytes, out, at + start as i32);
            next = start + piece.bytes();
        }
    }

    /// Writes each 32-bit word that has a constant in it, with one store. The other fields come later.
    fn write_constants(&mut self, at: i32, bytes: &[Option<Option<u8>>]) {
        let (out, width) = (
            self.variables[Variable::Out as usize],
            if bytes.len().is_multiple_of(4) { 4 } else { 2 },
        );
        for (start, word) in (at..).step_by(width).zip(bytes.chunks(width)) {
            if word.iter().any(|byte| byte.flatten().is_some()) {
                let word = word
                    .iter()
                    .rev()
                    .fold(0, |high, byte| high << 8 | u64::from(byte.flatten().unwrap_or(0)));
                self.write(out, start, width as u8, Word::Constant(word));
            }
        }
    }

    /// Stores the low `bytes` of `word`. A constant has the narrow type, so that it becomes an immediate.
    fn write(&mut self, base: ir::Value, offset: i32, bytes: u8, word: Word) {
        let ty =
            ir::Type::int_with_byte_size(bytes.into()).expect("a field has 1, 2, 4 or 8 bytes");
        let word = match word {
            Word::Constant(constant) => {
                self.builder.ins().iconst(ty, (constant & u64::MAX >> (64 - ty.bits())) as i64)
            }
            Word::Value(value) => self.word(value),
        };
        let word = if self.builder.func.dfg.value_type(word) == ty {
            word
        } else {
            self.builder.ins().ireduce(ty, word)
        };
        self.builder.ins().store(MemFlagsData::new().with_notrap(), word, base, offset);
    }
}
