//! bindgen's bit-fields and flexible arrays read what C wrote, and C reads what they wrote.

use std::process::Command;

use crate::harness::{Folder, ROOT, Toolchain, output};

const PROGRAM: &str = r#"
let () =
  let p = packet_new () in
  let item i : C_int.t Ptr.t = C_int.nth (Ptr.cast (Packet.items p)) i in
  Printf.printf "%d %d %d %Ld %b %d %d\n%!" (Packet.version p) (Packet.urgent p) (Packet.window p)
    (Packet.stamp p) (Packet.last p) (C_int.get (item 0)) (C_int.get (item (Packet.count p - 1)));
  Packet.set_version p 2;
  Packet.set_window p 131071;
  Packet.set_stamp p 549755813889L;
  Packet.set_last p false;
  C_int.set (item 2) 44;
  packet_print p
"#;

#[test]
#[ignore = "needs bindgen: scripts/checks/bindgen runs it"]
fn bit_fields_and_flexible_arrays() {
    let source = format!("{ROOT}/fixtures/programs/bindgen/packet");
    let folder = Folder::new();
    let bindings = output(Command::new("bindgen").arg(format!("{source}.h")));
    folder.translate(&(bindings + "pub use std::os::raw::c_int;"), Toolchain::HOST);
    let printed =
        folder.run_ocaml(PROGRAM, &format!("#include {:?}", source + ".c"), Toolchain::HOST);
    assert_eq!(printed, "5 1 99999 987654321012 true -7 -21\n2 1 131071 549755813889 0 44\n");
}
