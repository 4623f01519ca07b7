//! GlobalISel tables that must be refused, with the place and the cause.

use matchjit_tables::{Release, Table, gisel::Gisel};

use crate::assemble;

fn verdict(bytes: &[u8]) -> Result<usize, String> {
    let rules =
        Table::<Gisel>::new(bytes.to_vec(), Release::LATEST).and_then(|table| table.rules());
    rules.map(|rules| rules.len()).map_err(|error| error.to_string())
}

#[test]
fn errors_name_the_offset_the_opcode_and_the_cause() {
    let cases = [
        ("", "offset 0 (start of the table): the table is empty"),
        ("250", "offset 0 (opcode 250): LLVM 22 executes no such opcode"),
        ("CheckOpcode 0 1", "offset 0 (GIM_CheckOpcode): the op is cut off at offset 3"),
        (
            "Try u32:2 Done",
            "offset 0 (GIM_Try): the jump to 2 leaves the range 6..6 that it may reach",
        ),
        (
            "CheckIsImm 0 1",
            "offset 0 (GIM_CheckIsImm): the block ends at offset 3 without accepting or rejecting",
        ),
        ("Done Done", "offset 0 (GIR_Done): nothing reaches the bytes that follow at offset 1"),
        (
            "CheckIsImm 1 0 Done",
            "offset 0 (GIM_CheckIsImm): instruction 1 is read before it is recorded",
        ),
        (
            "Try { RecordInsn 1 0 1 Reject } CheckIsImm 1 0 Done",
            "offset 10 (GIM_CheckIsImm): instruction 1 is read before it is recorded",
        ),
        ("CheckType 0 0 -1 Done", "offset 0 (GIM_CheckType): type 0 is read before it is recorded"),
        (
            "BuildRootMI u16:1 ComplexRenderer 0 u16:0 Done",
            "offset 3 (GIR_ComplexRenderer): renderer 0 is read before it is recorded",
        ),
        (
            "BuildRootMI u16:1 Reject",
            "offset 3 (GIM_Reject): a rule can reject after it began to emit",
        ),
    ];
    for (text, message) in cases {
        assert_eq!(verdict(&assemble::gisel(text).bytes), Err(message.to_owned()), "{text}");
    }
}

#[test]
fn every_truncation_is_refused_and_no_corruption_panics() {
    let bytes = assemble::gisel(
        "SwitchOpcode 0 [ 3 { Try { RecordInsn 1 0 1 CheckType 1 1 0 BuildRootMI u16:9 \
         Copy 0 1 1 MergeMemOperands 0 2 0 1 EraseRootFromParent_Done } Reject } ] Reject",
    )
    .bytes;
    assert_eq!(verdict(&bytes), Ok(1));
    let mut refused = 0;
    for position in 0..bytes.len() {
        assert!(verdict(&bytes[..position]).is_err(), "cut at {position}");
        for byte in 0..=u8::MAX {
            let mut corrupt = bytes.clone();
            corrupt[position] = byte;
            refused += usize::from(verdict(&corrupt).is_err());
        }
    }
    assert!(refused > bytes.len() * 128);
}

#[test]
fn nesting_past_the_limit_is_refused() {
    let nested = |depth| "Try { ".repeat(depth) + "Done" + &" } Reject".repeat(depth);
    assert_eq!(verdict(&assemble::gisel(&nested(127)).bytes), Ok(1));
    let message = verdict(&assemble::gisel(&nested(128)).bytes).unwrap_err();
    assert!(message.ends_with("the nesting depth is 128, but must be below 128"), "{message}");
}

#[test]
fn words_that_do_not_fit_are_refused() {
    let long_list = format!("BuildMI 0 1 MergeMemOperands 0 {} -1 Done", "0 ".repeat(256));
    for (text, message) in [
        ("256", "offset 0 (opcode 256): LLVM 10 executes no such opcode"),
        ("CheckOpcode 0 65536 Done", "an operand is 65536, but must be below 65536"),
        ("CheckType 0 0 -1 Done", "an operand is 18446744073709551615"),
        ("CheckIsSafeToFold 0 Done", "the root cannot be folded"),
        ("BuildMI 0 1 MergeMemOperands 0 0", "offset 24 (GIR_MergeMemOperands): the op is cut off"),
        (&long_list, "the number of instructions is 256"),
    ] {
        let table = Table::<Gisel>::new(assemble::gisel_words(text).bytes, Release::Llvm10);
        let error = table.and_then(|table| table.rules()).unwrap_err().to_string();
        assert!(error.contains(message), "{text}: {error}");
    }
}
