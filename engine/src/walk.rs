//! What a host adds so that a whole function can be selected.

/// A function whose instructions or nodes, the `Item`s, can be visited and removed.
pub trait Walk<Item> {
    /// All of its items, each before those that it uses.
    fn bottom_up(&self) -> Vec<Item>;
    /// Removes the item if nothing uses it and it has no effect. Returns whether it is gone,
    /// which it may have been already.
    fn remove_if_unused(&mut self, item: Item) -> bool;
    /// Whether the item still has to be selected.
    fn is_generic(&self, item: Item) -> bool;
}
