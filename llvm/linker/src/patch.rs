//! Sends the calls of one function in an ELF object to another.
//!
//! Nothing that is in the file moves. Longer copies of the symbol and string tables are appended,
//! and the call relocations are pointed at a new symbol.

use anyhow::{Context, Result, bail, ensure};
use object::{
    LittleEndian as LE, SectionIndex, SymbolIndex, U16, U32, U64, elf, pod,
    read::elf::{FileHeader, Rela as _, SectionHeader, Sym},
};

type Header = elf::FileHeader64<LE>;
type Section = elf::SectionHeader64<LE>;
type Symbol = elf::Sym64<LE>;

/// A copy of `object` in which calls of `callee` go to the undefined symbol `hook`. If the object
/// defines `callee`, other objects can call that as `stock`.
pub fn redirect(object: &[u8], callee: SymbolIndex, hook: &str, stock: &str) -> Result<Vec<u8>> {
    let header = Header::parse(object)?;
    let sections = header.sections(header.endian()?, object)?;
    let symbols = sections.symbols(LE, object, elf::SHT_SYMTAB)?;
    ensure!(symbols.shndx_section().0 == 0, "its object has too many sections");
    let original = symbols.symbol(callee)?;
    let (call_kinds, addend): (&[u32], i64) = match header.e_machine(LE) {
        // With `-fno-plt`, a call goes through the offset table.
        elf::EM_X86_64 => (&[elf::R_X86_64_PLT32, elf::R_X86_64_GOTPCRELX], -4),
        elf::EM_AARCH64 => (&[elf::R_AARCH64_CALL26, elf::R_AARCH64_JUMP26], 0),
        machine => bail!("its object is for the unsupported machine {machine}"),
    };
    // A local function is usually reached through its section's symbol.
    let is_callee = |index: SymbolIndex, symbol: &Symbol, offset: i64| {
        index == callee
            || !original.is_undefined(LE)
                && symbol.st_shndx == original.st_shndx
                && symbol.st_value(LE).wrapping_add_signed(offset) == original.st_value(LE)
    };

    let mut patched = object.to_vec();
    let mut redirected = 0;
    for section in sections.iter() {
        let Some((relocations, _)) = section.rela(LE, object)? else { continue };
        let applies_to = sections.section(section.info_link(LE))?;
        if applies_to.sh_flags(LE) & u64::from(elf::SHF_EXECINSTR) == 0 {
            continue;
        }
        let copies =
            part::<elf::Rela64<LE>>(&mut patched, section.sh_offset(LE), relocations.len())?;
        for relocation in copies {
            let (index, kind) = (relocation.r_sym(LE, false), relocation.r_type(LE, false));
            let index = SymbolIndex(index as usize);
            let offset = relocation.r_addend(LE) - addend;
            if index.0 != 0 && is_callee(index, symbols.symbol(index)?, offset) {
                ensure!(call_kinds.contains(&kind), "its executor's address is taken");
                relocation.set_r_info(LE, false, symbols.len() as u32, kind);
                relocation.r_addend.set(LE, addend);
                redirected += 1;
            }
        }
    }
    ensure!(redirected > 0, "no call of its executor can be redirected");

    let mut names = sections.section(symbols.string_section())?.data(LE, object)?.to_vec();
    let mut global = |name: &str, like: Symbol| {
        let st_name = U32::new(LE, names.len() as u32);
        names.extend(name.bytes().chain([0]));
        let st_info = elf::STB_GLOBAL << 4 | elf::STT_FUNC;
        Symbol { st_name, st_info, st_other: elf::STV_HIDDEN, ..like }
    };
    let mut table = symbols.symbols().to_vec();
    table
        .push(global(hook, Symbol { st_shndx: U16::new(LE, elf::SHN_UNDEF), ..Symbol::default() }));
    if !original.is_undefined(LE) {
        table.push(global(stock, *original));
    }
    let mut replace = |index: SectionIndex, contents: &[u8]| -> Result<()> {
        let start = patched.len().next_multiple_of(8);
        patched.resize(start, 0);
        patched.extend(contents);
        let section =
            &mut part::<Section>(&mut patched, header.e_shoff(LE), sections.len())?[index.0];
        section.sh_offset = U64::new(LE, start as u64);
        section.sh_size = U64::new(LE, contents.len() as u64);
        Ok(())
    };
    replace(symbols.section(), pod::bytes_of_slice(&table))?;
    replace(symbols.string_section(), &names)?;
    Ok(patched)
}

fn part<T: pod::Pod>(file: &mut [u8], offset: u64, count: usize) -> Result<&mut [T]> {
    let rest = file.get_mut(offset as usize..).unwrap_or_default();
    Ok(pod::slice_from_bytes_mut(rest, count).ok().context("its object is cut short")?.0)
}
