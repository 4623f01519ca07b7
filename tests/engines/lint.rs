//! What counts as a proof that a rule can never fire.

use matchjit_check::{Harness, Model, Reason, Report, Verdict};
use matchjit_tables::{Release, Table, dag::Dag, gisel::Gisel};

use crate::assemble::{self, Assembled};

/// The verdict on the rule named `late`.
fn verdict<F: Model>(table: &Assembled) -> String {
    let harness =
        Harness::new(Table::<F>::new(table.bytes.clone(), Release::LATEST).unwrap(), None).unwrap();
    let report = (0..harness.root_count())
        .map(|root| harness.check(root, 0))
        .fold(Report::default(), Report::merge);
    assert_eq!(report.mismatches, 0, "{:?}", report.failures);
    match report.verdicts.iter().find(|(rule, _)| table.name(Some(**rule)) == "late").unwrap().1 {
        Verdict::Unreachable(Reason::Shadowed(winner)) => {
            format!("behind {}", table.name(Some(*winner)))
        }
        Verdict::Unreachable(Reason::Contradiction(..)) => "contradiction".into(),
        verdict => format!("{verdict:?}"),
    }
}

#[test]
fn gisel_verdicts() {
    let cases = [
        ("CheckType 0 1 0", "CheckType 0 1 0 CheckIsImm 0 2", "behind early"),
        ("CheckType 0 1 0 CheckIsImm 0 2", "CheckType 0 1 0", "Fired"),
        ("CheckNumOperandsGE 0 2", "CheckNumOperands 0 3", "behind early"),
        ("CheckMemoryAddressSpace 0 0 2 1 4", "CheckMemoryAddressSpace 0 0 1 4", "behind early"),
        // The input that is built first suits the early rule too, and has to be steered.
        ("CheckMemoryAddressSpace 0 0 1 1", "CheckMemoryAddressSpace 0 0 2 1 4", "Fired"),
        ("RecordInsn 1 0 1 CheckIsSafeToFold 1", "RecordInsn 1 0 1", "Fired"),
        ("CheckIsImm 0 0", "CheckType 0 1 0 CheckType 0 1 1", "contradiction"),
        // Two classes may share a bank, so no input is found, and yet that proves nothing.
        (
            "CheckIsImm 0 0",
            "CheckRegBankForClass 0 1 u16:0 CheckRegBankForClass 0 1 u16:1",
            "Unknown",
        ),
    ];
    for (early, late, expected) in cases {
        let table = assemble::gisel(&format!(
            "Try {{ {early} @early Done }} Try {{ {late} @late Done }} Reject"
        ));
        assert_eq!(verdict::<Gisel>(&table), expected, "{early}; {late}");
    }
}

#[test]
fn a_rule_that_a_double_rejection_can_skip_proves_nothing() {
    let table = |count| {
        let fold =
            format!("RecordInsn 1 0 1 RecordInsn 2 1 1 CheckIsSafeToFold {count} @fold Done");
        assemble::gisel(&format!("Try {{ Try {{ {fold} }} @early Done }} @late Done"))
    };
    assert_eq!([1, 2].map(|count| verdict::<Gisel>(&table(count))), ["behind early", "Unknown"]);
}

#[test]
fn dag_verdicts() {
    let cases = [
        ("CheckChild1Integer 3", "MoveChild1 CheckInteger 3 CheckPredicate0", "behind early"),
        ("CheckPatternPredicate0", "CheckPatternPredicate1", "Fired"),
        ("CheckPredicate0", "CheckTypeI32 CheckTypeI64", "contradiction"),
        ("CheckPredicate0", "CheckTypeI64 CheckType uleb:267", "Fired"),
    ];
    for (early, late, expected) in cases {
        let text = format!(
            "Scope ( {{ {early} @early CompleteMatch 0 }} {{ {late} @late CompleteMatch 0 }} )"
        );
        assert_eq!(verdict::<Dag>(&assemble::dag(&text)), expected, "{early}; {late}");
    }
}
