//! Lowers a record host's graph as the body of a loop over the instructions, from the last to the
//! first.
//!
//! Each part takes the frame, the code's data and an entry number. It returns a [`Status`], or the
//! [`Exit`](crate::split::Exit) that says in which part the match goes on. The loop is in the
//! first part, and the others return after one instruction.

use cranelift_codegen::{
    ir::{self, InstBuilder, MemFlagsData, types},
    isa::TargetIsa,
};
use cranelift_entity::SecondaryMap;
use cranelift_frontend::{FunctionBuilder, FunctionBuilderContext};
use matchjit_exec::record::{Status, frame};

use super::state::{Lowering, signature};
use crate::{
    Options,
    graph::{Graph, Kind, Variable},
    record::ending::{Emission, Ending, Record},
    split::{Part, Split},
};

/// `record_bytes` is the size of a machine instruction.
pub fn lower_loop(
    graph: &Graph,
    (split, part): (&Split, usize),
    endings: &[Ending],
    record_bytes: u32,
    isa: &dyn TargetIsa,
    options: Options,
) -> ir::Function {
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
        0 => lowering.loop_head(position, out),
        _ => (None, position, out),
    };
    lowering.variables = vec![root, out, insts, marks, data];
    let Part { nodes, entries } = &split.parts[part];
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
                (out, Some(head)) => {
                    _ = lowering.builder.ins().jump(head, &[root.into(), out.into()])
                }
                (out, None) => lowering.leave(Status::Next as u64, root, out),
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

    /// Writes a rule's records, marks what they read, and returns where the next record goes.
    fn emit(&mut self, emission: &Emission, record_bytes: u32) -> ir::Value {
        let out = self.variables[Variable::Out as usize];
        for (position, record) in (0..).zip(&emission.records) {
            self.record(record, record_bytes, (position * record_bytes) as i32);
        }
        for &(address, mark) in &emission.marks {
            let (address, mark) = (self.word(address), self.constant(mark.into()));
            self.write(address, 0, 1, mark);
        }
        if emission.temps > 0 {
            let first = self.load(self.frame, frame::NEXT_REGISTER.0 as i32, 8);
            let next = self.offset(first, emission.temps.into());
            self.store(frame::NEXT_REGISTER, next);
        }
        match emission.records.len() as i64 {
            0 => out,
            count => self.offset(out, count * i64::from(record_bytes)),
        }
    }

    /// Writes one record, `at` bytes after [`Variable::Out`].
    fn record(&mut self, record: &Record, record_bytes: u32, at: i32) {
        let (out, flags) =
            (self.variables[Variable::Out as usize], MemFlagsData::new().with_notrap());
        let words: Vec<_> = record.fields.iter().map(|field| self.word(field.1)).collect();
        let is_overwritten = |byte: u32| {
            let mut fields = record.fields.iter().map(|field| field.0);
            fields
                .any(|field| (field.offset..field.offset + u32::from(field.bytes)).contains(&byte))
        };
        // The template is copied in the widest pieces that fit. The last may overlap the one before.
        let widths = [types::I8X16, types::I64, types::I32, types::I16, types::I8];
        let piece = widths.into_iter().find(|ty| ty.bytes() <= record_bytes).unwrap_or(types::I8);
        let mut next = 0;
        while let Some(first) = (next..record_bytes).find(|&byte| !is_overwritten(byte)) {
            let start = first.min(record_bytes - piece.bytes());
            let from = (record.template + start) as i32;
            let bytes = self.builder.ins().load(piece, flags, self.callees, from);
            self.builder.ins().store(flags, bytes, out, at + start as i32);
            next = start + piece.bytes();
        }
        for (&(field, _), word) in record.fields.iter().zip(words) {
            self.write(out, at + field.offset as i32, field.bytes, word);
        }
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
