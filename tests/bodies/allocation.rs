//! What needs no memory in Rust allocates none in OCaml.

use crate::harness::{Folder, Toolchain};

const SOURCE: &str = "
#[repr(C)]
pub struct set { bits: [u64; 16] }

fn mix(x: usize) -> usize { let (y, lost) = x.overflowing_mul(0x9e3779b97f4a7c15); y + lost as usize }

pub fn hash(x: usize) -> usize { mix(x).rotate_left(5) % 1000003 }
pub fn join(high: u32, low: u32) -> u64 { (high as u64) << 32 | low as u64 }
pub fn half_sum(a: i32, b: i32) -> i32 { match a.checked_add(b) { Some(s) => s / 2, None => a } }
pub fn scale(x: i32) -> u8 { (x as f32 * 0.3) as u8 }

pub fn first_square_above(limit: u32) -> u32 {
    let mut n = 0u64;
    loop {
        for k in 0..4 { if (n + k) * (n + k) > limit as u64 { return (n + k) as u32; } }
        n += 4;
    }
}

pub fn insert(index: i32, all: &mut set) {
    let Some(slot) = all.bits.get_mut(index as usize / 64) else { panic!() };
    *slot |= 1 << (index as usize % 64);
    let other = &mut all.bits[index as usize % 16];
    *other ^= 1;
}
";

const PROGRAM: &str = r#"
let () =
  let all = Set_.make () and total = ref 0 and before = Gc.minor_words () in
  for i = 0 to 999 do
    insert i all;
    total := !total + hash i + Int64.to_int (join i i) + half_sum i i + scale i + first_square_above i
  done;
  let words = Gc.minor_words () -. before in
  Printf.printf "%.0f %b" words (!total > 0)
"#;

#[test]
fn functions_over_integers_allocate_nothing() {
    let folder = Folder::new();
    folder.translate(SOURCE, Toolchain::HOST);
    assert_eq!(folder.run_ocaml(PROGRAM, "", Toolchain::HOST), "0 true");
}
