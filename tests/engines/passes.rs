//! What each pass of the optimiser does, as a snapshot of the difference that it makes.
//!
//! `INSTA_UPDATE=always ./test --test engines` rewrites the snapshots.

use matchjit_check::{Log, gisel::MockTarget};
use matchjit_exec::GiselRequest;
use matchjit_jit::{Matcher, Options, Pass, Stage};
use matchjit_mir::Function;
use matchjit_tables::{Release, Table, gisel::Gisel};
use similar::TextDiff;
use target_lexicon::triple;

use crate::{assemble, gisel::sample};

/// A table that gives the pass something to do, and the first stage at which that shows.
fn example(pass: Pass) -> (&'static str, Stage) {
    match pass {
        Pass::Specialise => {
            ("Try { CheckFeatures u16:1 Done } CheckOpcode 0 u16:4 Done", Stage::Tree)
        }
        Pass::FoldLookups => {
            ("RootCheckType 0 0 RootCheckRegBankForClass 0 u16:1 Done", Stage::Tree)
        }
        Pass::SkipKnownTests => (
            "Try { CheckOpcode 0 u16:4 CheckIsImm 0 1 Done } CheckOpcode 0 u16:4 Done",
            Stage::Tree,
        ),
        Pass::FormSwitches => (
            "Try { CheckOpcode 0 u16:1 Done } Try { CheckOpcode 0 u16:2 Done }
             Try { CheckOpcode 0 u16:3 Done } Try { CheckOpcode 0 u16:4 Done } Reject",
            Stage::Tree,
        ),
        Pass::ShareReads => {
            ("Try { CheckOpcode 0 u16:1 Done } CheckOpcode 0 u16:2 Done", Stage::Clif)
        }
        Pass::ReuseAnswers => {
            ("Try { CheckHasOneUse 0 CheckOpcode 0 u16:1 Done } CheckHasOneUse 0 Done", Stage::Tree)
        }
        Pass::WidenCalls => (
            "BuildRootMI u16:9 RootToRootCopy 0 RootToRootCopy 1
             RootConstrainSelectedInstOperands EraseRootFromParent_Done",
            Stage::Tree,
        ),
        Pass::ShareTails => (
            "Try { CheckOpcode 0 u16:1 BuildRootMI u16:8 AddImm8 0 7 EraseRootFromParent_Done }
             BuildRootMI u16:9 AddImm8 0 7 EraseRootFromParent_Done",
            Stage::Tree,
        ),
        Pass::ColdLast => ("Try { CheckOpcode 0 u16:4 Done } Reject", Stage::Clif),
        Pass::AllocateWell => ("Done", Stage::Asm),
        _ => panic!("{pass} has no example"),
    }
}

#[test]
fn each_pass_changes_its_example() {
    for &pass in Pass::ALL {
        let (text, stage) = example(pass);
        let [without, with] =
            [Options::default().without(pass), Options::default()].map(|options| {
                let table =
                    Table::<Gisel>::new(assemble::gisel(text).bytes, Release::LATEST).unwrap();
                // SAFETY: the code is only printed.
                let matcher = unsafe { Matcher::with_layout(table, Function::LAYOUT, options) };
                let (mut case, mut log) = (sample(), Log::default());
                let target = &mut MockTarget::new(&case.script, &mut log);
                let request = GiselRequest::new(case.root, &mut case.function, target);
                matcher.dump_for(&request, stage, &triple!("x86_64-unknown-linux-gnu")).unwrap()
            });
        assert_ne!(without, with, "{pass} did nothing");
        let difference = TextDiff::from_lines(&without, &with).unified_diff().to_string();
        insta::assert_snapshot!(pass.to_string(), difference, text);
    }
}
