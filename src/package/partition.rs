//! Shares the modules of types out among units. A program links only the units that it uses, but
//! each unit adds to the time that the library takes to build.

use crate::symbol::Symbol;

/// The members that one unit's modules may have.
const MEMBERS: usize = 240;

/// Every unit reads the names of all types, so a large library has larger units rather than more.
const MOST_UNITS: usize = 48;
const LARGE_UNITS: usize = 16;

/// Takes each module with its number of members, and gives each unit's name and modules.
///
/// A unit is named after its first initial. It ends with a letter where it can, so that few modules
/// move when one is added.
pub fn partition(mut modules: Vec<(Symbol, usize)>) -> Vec<(String, Vec<Symbol>)> {
    let total: usize = modules.iter().map(|&(_, members)| members).sum();
    let limit = match total / (MEMBERS * MOST_UNITS) {
        0 | 1 => MEMBERS,
        _ => (total / LARGE_UNITS).next_power_of_two(),
    };
    let initial = |name: Symbol| name.as_bytes()[0].to_ascii_lowercase() as char;
    modules.sort_by_cached_key(|(name, _)| name.to_ascii_lowercase());
    let (mut units, mut load, mut last, mut part) = (Vec::<(String, Vec<_>)>::new(), limit, ' ', 0);
    for (module, members) in modules {
        let letter = initial(module);
        if load >= if letter == last { limit } else { limit / 2 } {
            let continues = units.last().is_some_and(|(name, _)| name.starts_with(letter));
            part = if continues { part + 1 } else { 1 };
            units.push((
                if part == 1 { letter.into() } else { format!("{letter}{part}") },
                Vec::new(),
            ));
            load = 0;
        }
        units.last_mut().expect("the first module starts a unit").1.push(module);
        (load, last) = (load + members, letter);
    }
    units
}
