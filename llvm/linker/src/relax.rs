//! Lets the linker make the run-time library's calls direct.
//!
//! On x86-64, rustc calls another object's function through the global offset table, with a
//! relocation that forbids the linker to change the instruction. A flag would avoid that, but
//! `cargo install` takes no flags from a package. So the relocations are changed here, to the kind
//! that an assembler would have chosen.

use anyhow::Result;
use object::{
    LittleEndian as LE, elf,
    read::{
        archive::ArchiveFile,
        elf::{FileHeader, Rela, SectionHeader},
    },
};

/// `call *OFFSET(%rip)` and `jmp *OFFSET(%rip)`, up to their offsets.
const INDIRECT: [&[u8]; 2] = [&[0xff, 0x15], &[0xff, 0x25]];

/// Marks each call and tail call through the offset table in `archive` as relaxable.
pub fn calls(archive: &mut [u8]) -> Result<()> {
    let mut kinds = Vec::new();
    for member in ArchiveFile::parse(&*archive)?.members() {
        let member = member?;
        let start = member.file_range().0 as usize;
        kinds.extend(relaxable(member.data(&*archive)?)?.into_iter().map(|kind| start + kind));
    }
    for kind in kinds {
        archive[kind..][..4].copy_from_slice(&elf::R_X86_64_GOTPCRELX.to_le_bytes());
    }
    Ok(())
}

/// Where in `object` the kind of each such relocation is stored.
fn relaxable(object: &[u8]) -> Result<Vec<usize>> {
    let mut kinds = Vec::new();
    let header = elf::FileHeader64::<LE>::parse(object)?;
    if header.e_machine(LE) != elf::EM_X86_64 {
        return Ok(kinds);
    }
    let sections = header.sections(LE, object)?;
    for section in sections.iter() {
        let Some((relocations, _)) = section.rela(LE, object)? else { continue };
        let applies_to = sections.section(section.info_link(LE))?;
        if applies_to.sh_flags(LE) & u64::from(elf::SHF_EXECINSTR) == 0 {
            continue;
        }
        let code = applies_to.data(LE, object)?;
        for (index, relocation) in relocations.iter().enumerate() {
            let before = code.get(..relocation.r_offset(LE) as usize).unwrap_or_default();
            if relocation.r_type(LE, false) == elf::R_X86_64_GOTPCREL
                && relocation.r_addend(LE) == -4
                && INDIRECT.iter().any(|opcode| before.ends_with(opcode))
            {
                let entry = section.sh_offset(LE) as usize + index * size_of_val(relocation);
                kinds.push(entry + std::mem::offset_of!(elf::Rela64<LE>, r_info));
            }
        }
    }
    Ok(kinds)
}
