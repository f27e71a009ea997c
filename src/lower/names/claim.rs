//! Settles the names of one scope where several items want the same.

/// An item's wish for a name.
#[derive(Clone, Debug)]
pub struct Claim {
    /// Never a reserved name.
    pub wanted: String,
    pub rank: Rank,
    /// How far the wanted name is from the Rust one. The nearer of two keeps it.
    distance: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// What every module of its kind has, such as `sizeof`.
    Fixed,
    Public,
    /// Made from another name, as `set_x` is.
    Derived,
    /// A second name, which is given only if no other item wants it.
    Optional,
    Hidden,
}

impl Claim {
    pub fn new(rust: &str, mut wanted: String, is_reserved: bool, rank: Rank) -> Self {
        if is_reserved {
            wanted.push('_');
        }
        let has_capital = rust.bytes().any(|byte| byte.is_ascii_uppercase());
        let distance = u8::from(has_capital) + 2 * u8::from(is_reserved || !rust.is_ascii());
        Self { wanted, rank, distance }
    }

    /// For a name that is OCaml's already.
    pub fn spelled(wanted: impl Into<String>, rank: Rank) -> Self {
        Self { wanted: wanted.into(), rank, distance: 0 }
    }

    /// Only claims with the same stem can meet.
    pub fn stem(&self) -> &str {
        self.wanted.trim_end_matches('_')
    }
}

/// The name of each claim. Those that lose gain underscores; earlier claims win ties.
pub fn settle(claims: &[&Claim]) -> Vec<Option<String>> {
    let mut order: Vec<_> = (0..claims.len()).collect();
    order.sort_by_key(|&index| (claims[index].rank, claims[index].distance));
    let mut names = vec![None; claims.len()];
    let mut taken = rustc_hash::FxHashSet::default();
    for peers in order.chunk_by(|&a, &b| claims[a].rank == claims[b].rank) {
        let mut losers = Vec::new();
        for &index in peers {
            match taken.insert(claims[index].wanted.clone()) {
                true => names[index] = Some(claims[index].wanted.clone()),
                false => losers.push(index),
            }
        }
        if claims[peers[0]].rank == Rank::Optional {
            let contested: rustc_hash::FxHashSet<_> =
                losers.iter().map(|&index| &claims[index].wanted).collect();
            for &index in peers.iter().filter(|&&index| contested.contains(&claims[index].wanted)) {
                names[index] = None;
            }
            continue;
        }
        for index in losers {
            let mut name = claims[index].wanted.clone();
            while !taken.insert(name.clone()) {
                name.push('_');
            }
            names[index] = Some(name);
        }
    }
    names
}
