//! Shortens the patterns that TableGen writes into its comments.

/// Writes `(add:{ *:[i32] } GPR:{ *:[i32] }:$a)<<P:Predicate_p>>` as `(add:i32 GPR:$a)<p>`. A type
/// stands only where it differs from the one before.
pub fn tidy(source: &str) -> String {
    let mut pieces = source.split(":{");
    let (mut text, mut last) = (pieces.next().unwrap_or_default().to_owned(), String::new());
    for piece in pieces {
        let (set, rest) = piece.split_once('}').unwrap_or(("", piece));
        // There is a list of types for each hardware mode.
        let lists = set.split('[').skip(1).filter_map(|list| list.split(']').next());
        let mut types = Vec::from_iter(lists.flat_map(str::split_whitespace));
        types.dedup();
        let types = types.join("|");
        if types != last && !types.is_empty() && types != "Other" {
            text.extend([":", &types]);
            last = types;
        }
        text += rest;
    }
    text.replace("<<P:Predicate_", "<")
        .replace("<<X:", "<")
        .replace(">>", ">")
        .replace("  =>  ", " => ")
}
