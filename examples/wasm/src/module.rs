//! Validates a module, and reads all of it but the instructions of its functions.

use std::collections::HashMap;

use anyhow::{Result, bail, ensure};
use wasmparser::{
    CompositeInnerType, ConstExpr, DataKind, ElementItems, ElementKind, ExternalKind, FunctionBody,
    Operator, Parser, Payload, RefType, TableInit, ValType, Validator,
};

use crate::{ir::Ty, layout::Layout};

/// The most entries in all tables together.
const MAX_TABLE_ENTRIES: u64 = 10_000_000;

/// The types of a function's parameters and results.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Signature {
    /// Those of its parameters.
    pub params: Vec<Ty>,
    /// Those of its results.
    pub results: Vec<Ty>,
}

/// A valid module that uses nothing but what is supported.
#[derive(Default)]
pub struct Module<'a> {
    /// Each type, with a number above 0 that equal types share.
    pub signatures: Vec<(Signature, u32)>,
    /// The index of each function's type.
    pub functions: Vec<u32>,
    /// Their code.
    pub bodies: Vec<FunctionBody<'a>>,
    /// The type and the first value of each global.
    pub globals: Vec<(Ty, u64)>,
    /// The first and the greatest size of the memory, in pages.
    pub pages: [u64; 2],
    /// Each data segment, with its address if it is active.
    pub data: Vec<(Option<u32>, &'a [u8])>,
    /// The table, the position and the functions of each active element segment.
    pub elements: Vec<(u32, u32, Vec<Option<u32>>)>,
    /// The exported functions.
    pub exports: Vec<(&'a str, u32)>,
    /// The function that runs first.
    pub start: Option<u32>,
    /// Where its globals and tables go.
    pub layout: Layout,
}

/// The IR's type for a value's.
pub fn ty(ty: ValType) -> Result<Ty> {
    Ok(match ty {
        ValType::I32 => Ty::I32,
        ValType::I64 => Ty::I64,
        ValType::F32 => Ty::F32,
        ValType::F64 => Ty::F64,
        ValType::V128 => bail!("SIMD is not supported, and so nor is the type v128"),
        ValType::Ref(ty) => bail!("a value of type {ty} is not supported"),
    })
}

/// The error for an instruction that is not supported.
pub fn unsupported(operator: &Operator<'_>) -> anyhow::Error {
    let name = format!("{operator:?}");
    anyhow::anyhow!(
        "the instruction {} is not supported",
        name.split(' ').next().unwrap_or_default()
    )
}

impl<'a> Module<'a> {
    /// Reads a module in the binary format.
    pub fn read(bytes: &'a [u8]) -> Result<Self> {
        Validator::new().validate_all(bytes)?;
        let mut module = Self::default();
        Parser::new(0).parse_all(bytes).try_for_each(|payload| module.section(payload?))?;
        module.layout.globals = module.globals.len();
        Ok(module)
    }

    /// The signature of a function, with its number.
    pub fn signature_of(&self, function: u32) -> &(Signature, u32) {
        &self.signatures[self.functions[function as usize] as usize]
    }

    fn section(&mut self, payload: Payload<'a>) -> Result<()> {
        match payload {
            Payload::TypeSection(groups) => {
                let mut numbers = HashMap::new();
                for group in groups {
                    let types = Vec::from_iter(group?.into_types());
                    let [own] = &types[..] else { bail!("recursive types are not supported") };
                    let (CompositeInnerType::Func(own), true) =
                        (&own.composite_type.inner, own.is_final && own.supertype_idxs.is_empty())
                    else {
                        bail!("structs, arrays and subtypes are not supported")
                    };
                    let types =
                        |all: &[ValType]| all.iter().copied().map(ty).collect::<Result<_>>();
                    let (signature, next) = (
                        Signature { params: types(own.params())?, results: types(own.results())? },
                        numbers.len() as u32 + 1,
                    );
                    self.signatures
                        .push((signature.clone(), *numbers.entry(signature).or_insert(next)));
                }
            }
            Payload::ImportSection(imports) => {
                if let Some(import) = imports.into_imports().next().transpose()? {
                    bail!(
                        "imports are not supported, and it imports {:?} from {:?}",
                        import.name,
                        import.module
                    );
                }
            }
            Payload::FunctionSection(types) => {
                self.functions = types.into_iter().collect::<Result<_, _>>()?
            }
            Payload::TableSection(tables) => {
                let mut entries = 0;
                for table in tables {
                    let table = table?;
                    ensure!(
                        table.ty.element_type == RefType::FUNCREF,
                        "a table of {} is not supported",
                        table.ty.element_type
                    );
                    ensure!(!table.ty.table64, "64-bit tables are not supported");
                    ensure!(
                        matches!(table.init, TableInit::RefNull),
                        "a table's initial value is not supported"
                    );
                    entries += table.ty.initial;
                    ensure!(
                        entries <= MAX_TABLE_ENTRIES,
                        "tables with more than {MAX_TABLE_ENTRIES} entries in all are not supported"
                    );
                    self.layout.tables.push(table.ty.initial as u32);
                }
            }
            Payload::MemorySection(memories) => {
                ensure!(memories.count() <= 1, "several memories are not supported");
                for memory in memories {
                    let memory = memory?;
                    ensure!(!memory.memory64, "64-bit memories are not supported");
                    ensure!(!memory.shared, "shared memories are not supported");
                    self.pages = [memory.initial, memory.maximum.unwrap_or(1 << 16)];
                }
            }
            Payload::GlobalSection(globals) => {
                for global in globals {
                    let global = global?;
                    self.globals.push((
                        ty(global.ty.content_type)?,
                        self.constant(&global.init_expr)?.unwrap_or(0),
                    ));
                }
            }
            Payload::ExportSection(exports) => {
                for export in exports {
                    let export = export?;
                    self.exports.extend(
                        (export.kind == ExternalKind::Func).then_some((export.name, export.index)),
                    );
                }
            }
            Payload::ElementSection(segments) => {
                for segment in segments {
                    let segment = segment?;
                    let ElementKind::Active { table_index, offset_expr } = segment.kind else {
                        continue;
                    };
                    let functions = match segment.items {
                        ElementItems::Functions(all) => {
                            all.into_iter().map(|own| Ok(Some(own?))).collect::<Result<_>>()?
                        }
                        ElementItems::Expressions(_, all) => all
                            .into_iter()
                            .map(|own| Ok(self.constant(&own?)?.map(|own| own as u32)))
                            .collect::<Result<_>>()?,
                    };
                    self.elements.push((
                        table_index.unwrap_or(0),
                        self.constant(&offset_expr)?.unwrap_or(0) as u32,
                        functions,
                    ));
                }
            }
            Payload::DataSection(segments) => {
                for segment in segments {
                    let segment = segment?;
                    let address = if let DataKind::Active { offset_expr, .. } = segment.kind {
                        self.constant(&offset_expr)?
                    } else {
                        None
                    };
                    self.data.push((address.map(|address| address as u32), segment.data));
                }
            }
            Payload::StartSection { func, .. } => self.start = Some(func),
            Payload::CodeSectionEntry(body) => self.bodies.push(body),
            Payload::TagSection(_) => bail!("exceptions are not supported"),
            _ => {}
        }
        Ok(())
    }

    /// The bits of a constant, the index of a function, or `None` for a null reference.
    fn constant(&self, expression: &ConstExpr<'_>) -> Result<Option<u64>> {
        let operators =
            expression.get_operators_reader().into_iter().collect::<Result<Vec<_>, _>>()?;
        Ok(Some(match operators[..] {
            [Operator::I32Const { value }, _] => (value as u32).into(),
            [Operator::I64Const { value }, _] => value as u64,
            [Operator::F32Const { value }, _] => value.bits().into(),
            [Operator::F64Const { value }, _] => value.bits(),
            [Operator::GlobalGet { global_index }, _] => self.globals[global_index as usize].1,
            [Operator::RefFunc { function_index }, _] => function_index.into(),
            [Operator::RefNull { .. }, _] => return Ok(None),
            _ => bail!("arithmetic in a constant expression is not supported"),
        }))
    }
}
