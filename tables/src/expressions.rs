//! The hooks of a table that engines evaluate by themselves, in one host's numbering.

use crate::{Hook, HookKind, dag::ValueType, expr::Expr};

/// A SelectionDAG transform that makes one constant from another.
#[derive(Clone, Debug)]
pub struct Transform {
    /// The new constant.
    pub expr: Expr,
    /// Its type, or `None` if it keeps the type of the old one.
    pub ty: Option<ValueType>,
}

/// Immediate predicates and transforms, by their ids.
///
/// Compiled code has them inline, and may still call the hook. So the host's hook must give the
/// same answer, and must have no other effect.
#[derive(Clone, Debug, Default)]
pub struct Expressions {
    predicates: Vec<Option<Expr>>,
    transforms: Vec<Option<Transform>>,
    widths: Vec<(ValueType, u32)>,
}

impl Expressions {
    /// No hooks yet, for a host whose integer types have these widths.
    pub(crate) fn new(widths: Vec<(ValueType, u32)>) -> Self {
        Self { widths, ..Self::default() }
    }

    pub(crate) fn insert(&mut self, hook: Hook, expr: Expr, ty: Option<ValueType>) {
        fn set<T: Clone>(all: &mut Vec<Option<T>>, id: usize, item: T) {
            all.resize(all.len().max(id + 1), None);
            all[id] = Some(item);
        }
        match hook.kind {
            HookKind::Renderer => set(&mut self.transforms, hook.id.into(), Transform { expr, ty }),
            _ => set(&mut self.predicates, hook.id.into(), expr),
        }
    }

    /// Whether there is no hook.
    pub fn is_empty(&self) -> bool {
        self.predicates.is_empty() && self.transforms.is_empty()
    }

    /// A GlobalISel table's [`HookKind::ImmPredicate`], or a SelectionDAG table's
    /// [`HookKind::Predicate`].
    #[inline]
    pub fn predicate(&self, id: u16) -> Option<&Expr> {
        self.predicates.get(usize::from(id))?.as_ref()
    }

    /// A SelectionDAG table's [`HookKind::Renderer`].
    #[inline]
    pub fn transform(&self, id: u16) -> Option<&Transform> {
        self.transforms.get(usize::from(id))?.as_ref()
    }

    /// The integer types that a SelectionDAG table names, each once, with their widths in bits.
    #[inline]
    pub fn widths(&self) -> &[(ValueType, u32)] {
        &self.widths
    }
}
