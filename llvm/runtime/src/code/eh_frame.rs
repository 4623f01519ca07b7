//! Writes the unwind information of a compiled function.

use cranelift_codegen::{
    CompiledCode,
    isa::{TargetIsa, unwind::UnwindInfo},
};
use gimli::{
    DW_EH_PE_pcrel, DW_EH_PE_sdata4, LittleEndian,
    write::{Address, EhFrame, EndianVec, FrameTable, Writer},
};
use matchjit_engine::Error;
use matchjit_jit::failed;

/// A function's code, then its `.eh_frame` section, then the section's offset in four bytes.
///
/// The section uses PC-relative addresses, so these bytes are position-independent.
pub fn with_eh_frame(code: &CompiledCode, isa: &dyn TargetIsa) -> Result<Vec<u8>, Error> {
    let info = code.create_unwind_info(isa).map_err(failed)?;
    let (Some(UnwindInfo::SystemV(info)), Some(mut common)) = (info, isa.create_systemv_cie())
    else {
        return Err(failed("this machine has no DWARF unwind information"));
    };
    common.fde_address_encoding = DW_EH_PE_pcrel | DW_EH_PE_sdata4;
    let mut table = FrameTable::default();
    let common = table.add_cie(common);
    table.add_fde(common, info.to_fde(Address::Constant(0)));

    // With the code in the same buffer, the address 0 is the function's first byte.
    let mut bytes = code.code_buffer().to_vec();
    bytes.resize(bytes.len().next_multiple_of(size_of::<usize>()), 0);
    let mut section = EhFrame(EndianVec::new(LittleEndian));
    section.write(&bytes).and_then(|()| table.write_eh_frame(&mut section)).map_err(failed)?;
    // An entry of length 0 ends the section.
    Ok([section.slice(), &[0; 4], &(bytes.len() as u32).to_le_bytes()].concat())
}
