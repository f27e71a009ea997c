//! The library `portable` of a crate other than libc.

use crate::harness::Workspace;

const SOURCE: &str = r#"
    pub const MODE_COMMON: i32 = 1;
    #[cfg(target_os = "haiku")] pub const MODE_RARE: i32 = 2;
    #[cfg(target_os = "haiku")] pub const BEEP_LOUD: i32 = 4;
    #[cfg(target_os = "haiku")] #[repr(C)] pub struct tone { pub pitch: i32, pub how: i32 }
    extern "C" {
        pub fn abs(number: i32) -> i32;
        pub fn in_no_c_library() -> i32;
        #[cfg(target_os = "haiku")] pub fn beep(tone: *const tone) -> i32;
    }
"#;

const NOTES: &str = r#"
    format = 1
    flags = { Mode = { members = "MODE_*" }, Beep = { members = "BEEP_*" } }
    records.Tone = { c = "tone", fields = { how = "Beep" } }
    code = [{ file = "tune", module = "Tune", if = "haiku" }]

    [functions]
    abs = "(number: int) -> int; fails never"
    in_no_c_library = "() -> int; fails never"
    beep = "(tone: Tone) -> int; fails never"
"#;

/// Of each form that an item can take.
const INTERFACE: &str = "(** Tunes (* nested *), and
val not_an_item : int *)

type 'a t
type part =
  | Rest  (** A -> in a comment. *)
  | Note of Tone.t

val silence : (unit -> unit) t
val range : int * int
val play :
  ?times:int -> 'a t -> part list -> 'a
";

const PROGRAM: &str = r#"
    open Bells_portable
    let lacking f = match f () with _ -> "none" | exception Unavailable name -> name
    let tone = { Tone.pitch = 440; how = Beep.(loud + empty) }
    let () = List.iter (Printf.printf "%b ") (List.map available [ "abs"; "in_no_c_library"; "beep" ])
    let () = List.iter (Printf.printf "%b ") (List.map Bells_imports.available [ "abs"; "in_no_c_library"; "beep" ])
    let () = assert (Optional.Mode.(common = Some Mode.common && rare = None))
    let () = assert (Option.map fst Optional.Tune.range = None)
    let () = print_string (lacking (fun () -> beep tone))
    let () = print_string (" " ^ lacking (fun () -> Tune.play ~times:2 Tune.silence [ Tune.Note tone ] ()))
"#;

#[test]
fn other_platforms_names_have_stand_ins() {
    let workspace = Workspace::new();
    workspace.write("bells.rs", SOURCE);
    workspace.write("notes/bells.toml", NOTES);
    workspace.write("notes/tune.ml", "(* Only its own platform compiles it. *)");
    workspace.write("notes/tune.mli", &INTERFACE.replace('\n', "\r\n"));
    let notes = ["--notes", "notes/bells.toml", "--link", "c"];
    workspace.ocrab(&[&["generate", "bells.rs", "-o", "bells"][..], &notes].concat());
    assert_eq!(
        workspace.run("main", "bells.portable", PROGRAM),
        "true false false true false false beep Tune.play"
    );
}
