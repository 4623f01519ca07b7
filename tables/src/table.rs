//! A whole table, split by root opcode and decoded on demand.

use std::{
    borrow::Cow,
    collections::{BTreeMap, BTreeSet},
    fmt::Debug,
    sync::OnceLock,
};

use rustc_hash::FxHashSet;

use crate::{
    Effect, Error, Expressions, Hook, Kind, List, Lists, Problem, Release, Root, Rule, Site, Step,
    StepKind,
    binding::{Binding, added, without},
    error::below,
    limits,
    print::Show,
    program::ListInterner,
    reader::{Encoded, Reader, Span},
};

/// A table format. The hidden items keep other crates from adding one.
pub trait Format: Debug + Sized + 'static {
    /// Its checks and actions, with short forms expanded.
    type Op: Copy + Debug + Show + Send + Sync;
    /// What its switches examine.
    type Subject: Copy + Debug + Show + Send + Sync;
    /// LLVM's name for each opcode of any release.
    const OPCODE_NAMES: &'static [&'static str];
    /// The kinds of table that have this format.
    const KINDS: &'static [Kind];
    /// The bytes that follow a table's last op.
    #[doc(hidden)]
    const TRAILER: &'static [u8];
    /// Whether ops follow a switch. If not, it rejects where no case matches.
    #[doc(hidden)]
    const SWITCH_HAS_DEFAULT: bool;

    /// A release's opcodes in the order that it numbers them, as indices into `OPCODE_NAMES`.
    fn opcodes(release: Release) -> Vec<u8>;

    /// The names of a release's opcodes, in the order that it numbers them.
    fn opcode_names(release: Release) -> Vec<&'static str> {
        Self::opcodes(release)
            .into_iter()
            .map(|index| Self::OPCODE_NAMES[usize::from(index)])
            .collect()
    }

    /// Whether a release's tables are arrays of 64-bit words.
    #[doc(hidden)]
    fn has_words(_release: Release) -> bool {
        false
    }

    /// The most that `op` can do.
    fn effect(op: &Self::Op) -> Effect;

    /// Whether `op` can end a match successfully.
    #[inline]
    fn is_rule(op: &Self::Op) -> bool {
        matches!(Self::effect(op), Effect::MayAccept | Effect::Accepts)
    }

    /// Whether `op` belongs to a rule's emit steps, which no check may follow.
    fn emits(op: &Self::Op) -> bool {
        Self::effect(op) >= Effect::Emits
    }

    /// The target code that `op` calls.
    fn hook(op: &Self::Op) -> Option<Hook>;
    /// The feature set or the pattern predicate that `op` asks for.
    fn feature_set(op: &Self::Op) -> Option<u16>;

    /// The op that asks for a feature set or a pattern predicate.
    #[doc(hidden)]
    fn feature_check(set: u16) -> Self::Op;

    /// What to run in the place of the emit steps of a rule that a user has added, if that differs.
    #[doc(hidden)]
    fn as_added(_steps: &[Step<Self>]) -> Option<Vec<Step<Self>>> {
        None
    }

    /// Calls `visit` with each value type that a step names.
    #[doc(hidden)]
    fn value_types(_step: &Step<Self>, _lists: &Lists, _visit: &mut dyn FnMut(u32)) {}

    /// Reads the op at `site`, and adds its steps to `block`.
    #[doc(hidden)]
    fn decode(
        site: Site,
        reader: &mut Reader<'_>,
        block: &mut BlockDecoder<'_, Self>,
    ) -> Result<(), Failure>;

    /// Reads the cases of the op at `site`, if it is a switch on the root's opcode.
    #[doc(hidden)]
    fn root_cases<'a>(site: Site, reader: &mut Reader<'a>) -> Result<Option<Cases<'a>>, Problem>;

    /// Checks how a decoded block uses its slots.
    #[doc(hidden)]
    fn verify(body: &[Step<Self>], lists: &Lists) -> Result<(), Error>;
}

/// A problem in the op being decoded, or an error already placed in a block nested in it.
pub enum Failure {
    Here(Problem),
    Nested(Error),
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::Here(problem)
    }
}

/// The cases of a switch, with their bodies still undecoded.
pub struct Cases<'a> {
    keys: Vec<(u32, usize)>,
    bodies: Vec<Reader<'a>>,
}

impl<'a> Cases<'a> {
    /// Each key comes with an index into `bodies`.
    pub(crate) fn new(
        mut keys: Vec<(u32, usize)>,
        bodies: Vec<Reader<'a>>,
    ) -> Result<Self, Problem> {
        keys.sort_unstable();
        match keys.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            Some(pair) => Err(Problem::DuplicateCase(pair[0].0)),
            None => Ok(Self { keys, bodies }),
        }
    }
}

/// Collects the steps of one block.
pub struct BlockDecoder<'a, F: Format> {
    steps: Vec<Step<F>>,
    root: &'a mut RootDecoder,
}

/// What the blocks of one root share.
#[derive(Default)]
struct RootDecoder {
    lists: ListInterner,
    /// The offsets of the ops that need something that the host lacks.
    unusable: FxHashSet<u32>,
}

impl<'a, F: Format> BlockDecoder<'a, F> {
    fn new(root: &'a mut RootDecoder) -> Self {
        Self { steps: Vec::new(), root }
    }

    pub(crate) fn push(&mut self, site: Site, kind: StepKind<F>) {
        self.steps.push(Step { site, kind });
    }

    pub(crate) fn list(&mut self, items: Vec<u32>) -> List {
        self.root.lists.intern(items)
    }

    /// This cannot fail, but has the result that a decoder returns.
    pub(crate) fn push_reject(&mut self, site: Site) -> Result<(), Failure> {
        self.push(site, StepKind::Reject);
        Ok(())
    }

    pub(crate) fn push_try(&mut self, site: Site, body: Reader<'_>) -> Result<(), Failure> {
        let body = BlockDecoder::new(self.root).finish(site, body).map_err(Failure::Nested)?;
        self.push(site, StepKind::Try(body));
        Ok(())
    }

    pub(crate) fn push_switch(
        &mut self,
        site: Site,
        subject: F::Subject,
        cases: Cases<'_>,
    ) -> Result<(), Failure> {
        let blocks = (cases.bodies.into_iter())
            .map(|body| BlockDecoder::new(self.root).finish(site, body))
            .collect::<Result<_, _>>()
            .map_err(Failure::Nested)?;
        let switch = crate::Switch { subject, cases: cases.keys, blocks };
        self.push(site, StepKind::Switch(Box::new(switch)));
        Ok(())
    }

    /// Decodes the rest of the block. If no bytes are left, the error is reported at `site`.
    fn finish(mut self, mut site: Site, mut reader: Reader<'_>) -> Result<crate::Block<F>, Error> {
        while !self.has_ended() {
            let end = Problem::FallsThrough(reader.position());
            site = reader.site()?.ok_or_else(|| Error::at::<F>(site, end))?;
            F::decode(site, &mut reader, &mut self).map_err(|failure| match failure {
                Failure::Here(problem) => Error::at::<F>(site, problem),
                Failure::Nested(error) => error,
            })?;
            let hook = match self.steps.last() {
                Some(Step { kind: StepKind::Op(op), .. }) => F::hook(op),
                _ => None,
            };
            if !reader.take_is_bound() || reader.lacks(site, hook) {
                self.root.unusable.insert(site.offset);
            }
        }
        reader.finish().map_err(|problem| Error::at::<F>(site, problem))?;
        Ok(self.steps.into())
    }

    fn has_ended(&self) -> bool {
        self.steps.last().is_some_and(|step| match &step.kind {
            StepKind::Op(op) => F::is_rule(op),
            StepKind::Reject => true,
            StepKind::Try(_) | StepKind::Switch(_) => false,
        })
    }
}

/// Names one of a table's roots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RootId(u32);

impl RootId {
    /// The root for every opcode that has no case of its own.
    pub const OTHER: Self = Self(0);

    /// A number below [`Table::root_count`].
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Debug)]
struct LazyRoot<F: Format> {
    /// The root's case in the table's opening switch.
    case: Option<Span>,
    decoded: OnceLock<Result<Root<F>, Error>>,
}

/// A match table.
#[derive(Debug)]
pub struct Table<F: Format> {
    encoded: Encoded,
    first: Site,
    /// What runs after a root's own case has rejected: all that follows the opening switch.
    rest: Span,
    rest_rejects: bool,
    roots: Vec<LazyRoot<F>>,
    root_of_opcode: Vec<RootId>,
    expressions: Expressions,
}

impl<F: Format> Table<F> {
    /// Reads the opening switch on the root's opcode, and leaves the rest for [`Table::root`].
    pub fn new(bytes: impl Into<Cow<'static, [u8]>>, release: Release) -> Result<Self, Error> {
        Self::bound(bytes.into(), release, Binding::default())
    }

    pub(crate) fn bound(
        bytes: Cow<'static, [u8]>,
        release: Release,
        binding: Binding,
    ) -> Result<Self, Error> {
        below::<u32>("the size in bytes", bytes.len() as u64, limits::TABLE_BYTES)
            .map_err(Error::whole_table)?;
        let unended = Problem::Invalid("the table does not end as its format requires");
        let ops = bytes.strip_suffix(F::TRAILER).ok_or_else(|| Error::whole_table(unended))?;
        let mut rest = Span::whole(ops);
        let encoded = Encoded::new::<F>(bytes, release, binding);
        let mut reader = Reader::new(&encoded, rest);
        let first = reader.site()?.ok_or_else(|| Error::whole_table(Problem::Empty))?;
        let blame = |problem| Error::at::<F>(first, problem);

        let mut spans = vec![None];
        let mut root_of_opcode = Vec::new();
        let cases = F::root_cases(first, &mut reader).map_err(blame)?;
        let rest_rejects = cases.is_some() && !F::SWITCH_HAS_DEFAULT;
        if let Some(cases) = cases {
            rest = reader.span();
            spans.extend(cases.bodies.iter().map(|body| Some(body.span())));
            for (opcode, body) in cases.keys {
                let opcode = below("a root opcode", opcode.into(), limits::ROOT_OPCODES);
                root_of_opcode.resize(opcode.map_err(blame)?, RootId::OTHER);
                root_of_opcode.push(RootId(body as u32 + 1));
            }
        }
        let roots = spans.into_iter().map(|case| LazyRoot { case, decoded: OnceLock::new() });
        let (roots, expressions) = (roots.collect(), Expressions::default());
        Ok(Self { first, rest, rest_rejects, roots, root_of_opcode, encoded, expressions })
    }

    /// The table with hooks that compiled code is to have inline.
    #[doc(hidden)]
    #[must_use]
    pub fn with_expressions(self, expressions: Expressions) -> Self {
        Self { expressions, ..self }
    }

    /// The hooks that compiled code has inline.
    #[doc(hidden)]
    #[inline]
    pub fn expressions(&self) -> &Expressions {
        &self.expressions
    }

    /// The same table, with none of its roots decoded.
    #[doc(hidden)]
    pub fn copy(&self) -> Result<Self, Error> {
        let Encoded { bytes, release, binding, .. } = &self.encoded;
        Self::bound(bytes.clone(), *release, binding.clone())
    }

    /// The same table, with its ops numbered from `first_offset`, and with `Binding::guards`.
    pub fn following(self, first_offset: u32, guards: BTreeMap<u32, u16>) -> Result<Self, Error> {
        let Encoded { bytes, release, binding, .. } = self.encoded;
        Self::bound(bytes, release, Binding { first_offset, guards, ..binding })
    }

    /// One more than the highest offset that an op can have.
    #[doc(hidden)]
    pub fn end(&self) -> usize {
        self.encoded.binding.first_offset as usize + self.size()
    }

    /// Removes the rules that need the ops at these offsets.
    #[doc(hidden)]
    pub fn exclude(&mut self, offsets: impl IntoIterator<Item = u32>) {
        self.encoded.binding.excluded.extend(offsets);
        self.roots.iter_mut().for_each(|root| root.decoded = OnceLock::new());
    }

    /// The offsets that were given to [`Table::exclude`], in order.
    #[doc(hidden)]
    pub fn excluded(&self) -> Vec<u32> {
        Vec::from_iter(BTreeSet::from_iter(self.encoded.binding.excluded.iter().copied()))
    }

    /// The table's size in bytes.
    pub fn size(&self) -> usize {
        self.encoded.bytes.len()
    }

    /// How many roots there are, [`RootId::OTHER`] included.
    pub fn root_count(&self) -> usize {
        self.roots.len()
    }

    /// Every root, in table order, and so [`RootId::OTHER`] last.
    pub fn root_ids(&self) -> impl Iterator<Item = RootId> + use<F> {
        (1..self.roots.len() as u32).chain([0]).map(RootId)
    }

    /// The root that handles `opcode`.
    #[inline]
    pub fn root_id(&self, opcode: u32) -> RootId {
        self.root_of_opcode.get(opcode as usize).copied().unwrap_or(RootId::OTHER)
    }

    /// An opcode at or above this limit always has the root [`RootId::OTHER`].
    pub fn opcode_limit(&self) -> usize {
        self.root_of_opcode.len()
    }

    /// The opcodes whose case is `id`.
    pub fn opcodes(&self, id: RootId) -> impl Iterator<Item = u32> {
        let all = (0..).zip(&self.root_of_opcode);
        all.filter(move |(_, root)| **root == id && id != RootId::OTHER).map(|(opcode, _)| opcode)
    }

    /// Whether [`Table::root`] has already decoded and memoised this root.
    #[inline]
    pub fn is_decoded(&self, id: RootId) -> bool {
        self.roots[id.index()].decoded.get().is_some()
    }

    /// Decodes and verifies a root, once.
    #[inline]
    pub fn root(&self, id: RootId) -> Result<&Root<F>, Error> {
        let decoded = &self.roots[id.index()].decoded;
        decoded.get_or_init(|| self.decode(id)).as_ref().map_err(Error::clone)
    }

    /// The bytes in a root's own case.
    pub fn root_size(&self, id: RootId) -> usize {
        self.roots[id.index()].case.unwrap_or(self.rest).size()
    }

    /// Decodes and verifies a root without memoising it.
    pub fn decode(&self, id: RootId) -> Result<Root<F>, Error> {
        let mut root = RootDecoder::default();
        let case = self.roots[id.index()].case.map(|span| {
            BlockDecoder::new(&mut root).finish(self.first, Reader::new(&self.encoded, span))
        });
        let mut block = BlockDecoder::new(&mut root);
        if let Some(case) = case {
            block.push(self.first, StepKind::Try(case?));
        }
        if self.rest_rejects {
            block.push(self.first, StepKind::Reject);
        }
        let body = block.finish(self.first, Reader::new(&self.encoded, self.rest))?;
        let body = if root.unusable.is_empty() { body } else { without(body, &root.unusable) };
        let Binding { first_offset, guards, .. } = &self.encoded.binding;
        Root::verify(if *first_offset == 0 { body } else { added(body, guards) }, root.lists)
    }

    /// Verifies the whole table, and lists its rules.
    pub fn rules(&self) -> Result<BTreeSet<Rule>, Error> {
        let mut rules = BTreeSet::new();
        for id in self.root_ids() {
            rules.extend(self.decode(id)?.rules());
        }
        Ok(rules)
    }
}
