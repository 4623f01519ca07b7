//! The small functions that a record host's loop calls.
//!
//! They keep all registers, so the loop need not save any around a call that it seldom makes. Such a function
//! cannot return a value, and leaves its answer in the frame. Its arguments come that way too, since an argument
//! that must be in a certain register would drive a variable of the loop out of that.

use cranelift_codegen::{
    ir::{self, InstBuilder, condcodes::IntCC, types::I64},
    isa::{CallConv, TargetIsa},
};
use cranelift_frontend::{FunctionBuilder, FunctionBuilderContext};
use matchjit_engine::record::MAX_FOLD_DISTANCE;
use matchjit_exec::{
    callees::Callee,
    record::{data::Data, frame},
};

use super::state::{Lowering, signature};
use crate::{
    Options,
    graph::Graph,
    record::scans::{MoveScan, Obstacle, TagTable},
};

/// Each takes the frame.
fn keeping_signature() -> ir::Signature {
    ir::Signature { returns: Vec::new(), ..signature(CallConv::PreserveAll, 1) }
}

fn function(
    graph: &Graph,
    isa: &dyn TargetIsa,
    body: impl FnOnce(&mut Lowering<'_>, [ir::Value; 3]),
) -> ir::Function {
    let (mut function, mut context) = (ir::Function::new(), FunctionBuilderContext::new());
    function.signature = keeping_signature();
    let mut builder = FunctionBuilder::new(&mut function, &mut context);
    let start = builder.create_block();
    builder.append_block_params_for_function_params(start);
    builder.switch_to_block(start);
    let frame = builder.block_params(start)[0];
    let mut lowering = Lowering::new(graph, builder, frame, frame, Options::default());
    lowering.callees = lowering.load(frame, frame::DATA.0 as i32, 8);
    let arguments = frame::ARGUMENTS.map(|cell| lowering.load(frame, cell.0 as i32, 8));
    body(&mut lowering, arguments);
    lowering.builder.seal_all_blocks();
    lowering.builder.finalize(isa.frontend_config());
    function
}

/// The function for [`Data::CALL_RUST`].
pub fn call_rust(graph: &Graph, isa: &dyn TargetIsa) -> ir::Function {
    function(graph, isa, |lowering, [first, second, callee]| {
        let signature = lowering.builder.import_signature(signature(isa.default_call_conv(), 3));
        let call = lowering.builder.ins().call_indirect(
            signature,
            callee,
            &[lowering.frame, first, second],
        );
        lowering.answer(lowering.builder.inst_results(call)[0]);
    })
}

/// The function for one of [`Data::MAY_MOVE`], over instructions of `stride` bytes.
///
/// It counts the fields between the load and the root that hold the index of the load or of the link. That count is never
/// too low, so the way is clear if it finds no more than the link's own. If it does, Rust decides.
pub fn may_move(scan: &MoveScan, stride: u32, graph: &Graph, isa: &dyn TargetIsa) -> ir::Function {
    function(graph, isa, |this, [load, link, root]| {
        let [near, step, count, counted, obstructed, allow, refuse, ask] =
            [(); 8].map(|()| this.builder.create_block());
        let furthest = this.offset(load, MAX_FOLD_DISTANCE.into());
        let is_far = this.builder.ins().icmp(IntCC::UnsignedLessThan, furthest, root);
        this.builder.ins().brif(is_far, refuse, &[], near, &[]);

        this.builder.switch_to_block(near);
        let [first, end] = [load, root].map(|index| this.record_at(index, stride));
        let (first, has_link) = (
            this.offset(first, stride.into()),
            this.builder.ins().icmp(IntCC::NotEqual, load, link),
        );
        let expected = this.builder.ins().uextend(I64, has_link);
        this.builder.ins().jump(step, &[first.into(), expected.into()]);

        this.builder.switch_to_block(step);
        let [record, mut allowed] = [(); 2].map(|()| this.builder.append_block_param(step, I64));
        let entry = this.tag_entry(scan.obstacles, record, 8);
        let [offset, table] =
            [0, 4].map(|word| this.load(entry, scan.obstacles.offset as i32 + word, 4));
        let (address, table) =
            (this.builder.ins().iadd(record, offset), this.builder.ins().iadd(this.callees, table));
        let byte = this.load(address, 0, 1);
        let address = this.builder.ins().iadd(table, byte);
        let obstacle = this.load(address, 0, 1);
        this.builder.ins().brif(obstacle, obstructed, &[], count, &[]);

        this.builder.switch_to_block(count);
        for &(offset, bytes) in &scan.fields {
            let argument = this.load(record, offset as i32, bytes);
            let [is_load, is_link] =
                [load, link].map(|index| this.builder.ins().icmp(IntCC::Equal, argument, index));
            let is_either = this.builder.ins().bor(is_load, is_link);
            let found = this.builder.ins().uextend(I64, is_either);
            allowed = this.builder.ins().isub(allowed, found);
        }
        let record = this.offset(record, stride.into());
        let is_done = this.builder.ins().icmp(IntCC::Equal, record, end);
        this.builder.ins().brif(is_done, counted, &[], step, &[record.into(), allowed.into()]);

        this.builder.switch_to_block(counted);
        this.builder.ins().brif(allowed, ask, &[], allow, &[]);
        this.builder.switch_to_block(obstructed);
        let is_sure = this.is_equal(obstacle, Obstacle::Sure as u64);
        this.builder.ins().brif(is_sure, refuse, &[], ask, &[]);
        for (block, answer) in [(allow, 1), (refuse, 0)] {
            this.builder.switch_to_block(block);
            let answer = this.constant(answer);
            this.answer(answer);
        }
        this.builder.switch_to_block(ask);
        this.builder.set_cold_block(ask);
        this.call_helper(Data::MAY_FOLD, vec![load, root]);
        this.builder.ins().return_(&[]);
    })
}

impl Lowering<'_> {
    fn answer(&mut self, word: ir::Value) {
        self.store(frame::ANSWER, word);
        self.builder.ins().return_(&[]);
    }

    /// The address of the instruction with an index.
    pub(super) fn record_at(&mut self, index: ir::Value, stride: u32) -> ir::Value {
        let (insts, stride) =
            (self.load(self.frame, frame::INSTS.0 as i32, 8), self.constant(stride.into()));
        let offset = self.builder.ins().imul(index, stride);
        self.builder.ins().iadd(insts, offset)
    }

    /// The address of the entry for a record's tag, less the table's offset. An entry has `bytes`.
    pub(super) fn tag_entry(&mut self, table: TagTable, record: ir::Value, bytes: u8) -> ir::Value {
        let mut tag = self.load(record, table.tag.offset as i32, table.tag.bytes);
        if table.tag.bytes > 1 {
            let highest = self.constant(table.entries - 1);
            tag = self.builder.ins().umin(tag, highest);
        }
        if bytes > 1 {
            let shift = self.constant(bytes.ilog2().into());
            tag = self.builder.ins().ishl(tag, shift);
        }
        self.builder.ins().iadd(self.callees, tag)
    }

    /// Calls a function of [`Data`] that is no hook, and returns its answer.
    pub(super) fn call_helper(
        &mut self,
        mut callee: Callee,
        mut words: Vec<ir::Value>,
    ) -> ir::Value {
        if callee.index < Data::CALL_RUST.index {
            words.resize(2, self.frame);
            words.push(self.load(self.callees, callee.index as i32 * 8, 8));
            callee = Data::CALL_RUST;
        }
        frame::ARGUMENTS.into_iter().zip(words).for_each(|(cell, word)| self.store(cell, word));
        let signature = *self.signatures[0]
            .get_or_insert_with(|| self.builder.import_signature(keeping_signature()));
        let address = self.load(self.callees, callee.index as i32 * 8, 8);
        self.builder.ins().call_indirect(signature, address, &[self.frame]);
        self.load(self.frame, frame::ANSWER.0 as i32, 8)
    }
}
