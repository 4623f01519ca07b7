//! Writes a decision diagram as a graph.

use std::collections::BTreeMap;

use index_vec::IndexVec;
use matchjit_exec::record::data::Data;
use rustc_hash::FxHashMap;

use super::{
    at_depth,
    nodes::{Constants, Head, Id, Nodes},
    ranges::Ranges,
};
use crate::{
    graph::{BinaryOp::*, Graph, Kind, Node, NodeId, Value, ValueId, Values, Variable},
    record::ending::{Ending, Word},
};

/// A switch with up to this many targets tests for each in turn, since a jump through a table is foreseen less well.
const MAX_TESTED: usize = 3;

struct Writer<'a> {
    nodes: &'a Nodes,
    values: &'a mut Values,
    data: &'a mut Data,
    tables: FxHashMap<Vec<u8>, u32>,
    /// Each comes after its successors here, so their order is turned round in the end.
    written: Vec<Kind>,
    positions: FxHashMap<Id, NodeId>,
    endings: Vec<Ending>,
}

pub fn write(nodes: &Nodes, entry: Id, graph: &mut Graph, data: &mut Data) -> Vec<Ending> {
    let (tables, written, positions, endings) = Default::default();
    let mut writer =
        Writer { nodes, values: &mut graph.values, data, tables, written, positions, endings };
    writer.node(entry, 0);
    let last = writer.written.len() as u32 - 1;
    let turned = writer.written.into_iter().rev().map(|mut kind| {
        kind.edges_mut().into_iter().for_each(|edge| edge.0 = last - edge.0);
        Node { offset: 0, kind }
    });
    graph.nodes = IndexVec::from_iter(turned);
    writer.endings
}

impl Writer<'_> {
    fn push(&mut self, kind: Kind) -> NodeId {
        self.written.push(kind);
        NodeId(self.written.len() as u32 - 1)
    }

    fn node(&mut self, id: Id, depth: usize) -> NodeId {
        if let Some(&position) = self.positions.get(&id) {
            return position;
        }
        let node = &self.nodes[id];
        let mut successors = Vec::from_iter(
            node.successors
                .iter()
                .rev()
                .map(|&next| at_depth(depth, || self.node(next, depth + 1))),
        );
        successors.reverse();
        let position = match (&*node.head, &node.constants) {
            (Head::Switch(subject, keys), _) => self.switch(*subject, keys, &successors),
            (Head::Step(kind), _) => {
                let mut kind = kind.clone();
                kind.edges_mut().into_iter().zip(successors).for_each(|(edge, next)| *edge = next);
                self.push(kind)
            }
            (Head::End(ending), constants) => {
                let ending = self
                    .ending(ending.clone(), constants.as_ref().expect("an ending has constants"));
                self.endings.push(ending);
                self.push(Kind::End(self.endings.len() as u32 - 1))
            }
        };
        self.positions.insert(id, position);
        position
    }

    /// An entry of a table, which is added if it is new.
    fn look_up(&mut self, entries: &[u64], index: ValueId) -> ValueId {
        let highest = entries.iter().max().map_or(1, |&highest| highest.max(1));
        let bytes = (highest.ilog2() / 8 + 1).next_power_of_two();
        let table = entries
            .iter()
            .flat_map(|entry| entry.to_le_bytes().into_iter().take(bytes as usize))
            .collect();
        let offset =
            *self.tables.entry(table).or_insert_with_key(|table| self.data.add_table(table));
        let data = self.values.variable(Variable::Data);
        let element = self.values.element(data, index, bytes);
        let address = self.values.with(Add, element, offset);
        self.values.load(address, bytes as u8)
    }

    fn switch(&mut self, value: ValueId, keys: &[u64], successors: &[NodeId]) -> NodeId {
        let (default, mut groups) = (successors[keys.len()], BTreeMap::<_, Vec<_>>::new());
        keys.iter()
            .zip(successors)
            .for_each(|(&key, &target)| groups.entry(target).or_default().push(key));
        let count = match self.values[value] {
            Value::Bounded { count: count @ ..=256, .. } => Some(count.into()),
            Value::Load { bytes: 1, is_signed: false, .. } => Some(256),
            _ => None,
        };
        let groups =
            Vec::from_iter(groups.into_iter().map(|(target, keys)| (target, Ranges::of(keys))));
        if groups.len() >= MAX_TESTED
            || count.is_none() && groups.iter().any(|group| group.1.only().is_none())
        {
            return self.push(Kind::Switch {
                value,
                cases: keys.iter().copied().zip(successors.iter().copied()).collect(),
                default,
            });
        }
        groups.into_iter().fold(default, |other, (target, keys)| {
            let is_among = match keys.only() {
                Some((constant, last)) if constant == last => {
                    return self.push(Kind::Test {
                        value,
                        constant,
                        equal: target,
                        unequal: other,
                    });
                }
                Some((first, last)) => {
                    let rebased = self.values.with(Add, value, first.wrapping_neg());
                    self.values.with(Below, rebased, last - first + 1)
                }
                None => self.look_up(
                    &Vec::from_iter((0..count.unwrap_or(0)).map(|key| keys.contains(key).into())),
                    value,
                ),
            };
            self.push(Kind::Test { value: is_among, constant: 0, equal: other, unequal: target })
        })
    }

    /// Fills in an ending's constants.
    fn ending(&mut self, mut ending: Ending, constants: &Constants) -> Ending {
        let mut dimensions = BTreeMap::new();
        constants.dimensions(&mut dimensions);
        let (mut index, mut entries, mut places) = (None, 1, BTreeMap::new());
        for (&field, &count) in &dimensions {
            // Where a choice does not go by a field, its bytes may hold anything.
            let (size, is_sure) = (count.next_power_of_two(), constants.always_reads(field));
            let key = if is_sure { field } else { self.values.with(And, field, size as u64 - 1) };
            index = Some(index.map_or(key, |index| self.values.element(key, index, size as u32)));
            places.values_mut().for_each(|place: &mut (usize, usize)| place.0 *= size);
            places.insert(field, (1, size));
            entries *= size;
        }
        let rows = Vec::from_iter(
            (0..entries)
                .map(|entry| constants.at(&|field| entry / places[&field].0 % places[&field].1)),
        );
        let holes = ending.words().filter(|word| matches!(word, Word::Constant(_)));
        for (position, word) in holes.enumerate() {
            let first = rows.iter().flatten().next().expect("some key leads here")[position];
            let column =
                Vec::from_iter(rows.iter().map(|row| row.map_or(first, |row| row[position])));
            *word = match index.filter(|_| column.iter().any(|&constant| constant != first)) {
                Some(index) => Word::Value(self.look_up(&column, index)),
                None => Word::Constant(first),
            };
        }
        ending
    }
}
