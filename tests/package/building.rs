//! Building generated libraries as users do.

use std::fmt::Write;

use crate::harness::{FACTS, Workspace, command, dune, failing, is_thorough, ocrab, quietly, read};

#[test]
fn an_unknown_platform_is_named_with_the_way_out() {
    let workspace = Workspace::new();
    workspace.write("one.rs", "pub const ONE: u8 = 1;");
    workspace.ocrab(&["generate", "one.rs", "--target", "sparc64-unknown-netbsd", "-o", "one"]);
    let build = || dune(workspace.path(), &["build", "one/src/one.ml"]);
    let detected = failing(&mut build());
    for part in
        [std::env::consts::ARCH, std::env::consts::OS, "OCRAB_TARGET", "sparc64-unknown-netbsd"]
    {
        assert!(detected.contains(part), "{part} is not in: {detected}");
    }
    assert!(failing(build().env("OCRAB_TARGET", "vax-dec-vms")).contains("\"vax-dec-vms\""));
    quietly(build().env("OCRAB_TARGET", "sparc64-unknown-netbsd"));
}

#[test]
fn the_package_of_any_crate_finds_the_host() {
    let workspace = Workspace::new();
    workspace.write("word.rs", "pub const WORD: usize = core::mem::size_of::<usize>();");
    workspace.ocrab(&["generate", "word.rs", "-o", "word"]);
    assert_eq!(
        workspace.run("main", "word", "let () = print_int Word.word"),
        size_of::<usize>().to_string()
    );
    assert_eq!(
        read(workspace.path().join("_build/default/word/src/platform")).trim(),
        ocrab::target::Target::HOST
    );
}

#[test]
fn separate_libraries_share_pointers_and_types() {
    let workspace = Workspace::new();
    workspace.write(
        "clock.rs",
        "extern \"C\" {
        pub fn gettimeofday(now: *mut libc::timeval, zone: *mut libc::c_void) -> libc::c_int;
        pub fn strlen(text: *const libc::c_char) -> libc::size_t;
    }",
    );
    workspace.write("texts.rs", "#[repr(C)] pub struct stamped { pub at: libc::timeval, pub text: *mut libc::c_char }
        extern \"C\" { pub fn strchr(text: *const libc::c_char, byte: libc::c_int) -> *mut libc::c_char; }");
    workspace.ocrab(&["clock.rs", "-o", "clock"]);
    workspace.ocrab(&["texts.rs", "-o", "texts"]);
    let together = "
        let record = Texts.Stamped.make ()
        let () = Texts.Stamped.set_text record (Texts.strchr (Clock.Ptr.of_string \"key=value\") (Char.code '='))
        let () = Gc.compact ()
        let () = assert (Clock.strlen (Texts.Stamped.text record) = 6)
        let () = assert (Clock.gettimeofday (Texts.Stamped.at record) Texts.Ptr.null = 0)
        let () = assert (Clock.Timeval.tv_sec (Texts.Stamped.at record) > 1_000_000_000L)
        let () = assert (Clock.Ptr.is_null (Texts.strchr (Texts.Ptr.of_string \"\") 1))";
    workspace.run("alone", "clock texts", together);
    workspace.add_libc();
    let with_libc = "
        let now = Libc.Timeval.make ()
        let () = assert (Clock.gettimeofday now Libc.Ptr.null = 0)
        let () = Texts.Stamped.set_at record now
        let () = assert (Libc.Timeval.tv_usec (Texts.Stamped.at record) = Libc.Timeval.tv_usec now)
        let () = assert (Libc.Ptr.to_string (Texts.Stamped.text record) = \"=value\")
        let () = try ignore (Libc.Checked.close (-1)); assert false with Clock.Libc_error _ -> ()";
    workspace.run("beside", "clock texts libc", &[together, with_libc].concat());

    workspace.write("wrong/dune", "(executable (name main) (libraries clock texts))");
    workspace.write(
        "wrong/main.ml",
        "let _ = Clock.gettimeofday (Texts.Stamped.make ()) Clock.Ptr.null",
    );
    assert!(
        failing(&mut dune(workspace.path(), &["build", "wrong/main.exe"])).contains("Stamped.t")
    );
}

#[test]
fn a_small_program_runs_and_grows_by_at_most_half_a_megabyte() {
    let workspace = Workspace::new();
    workspace.add_libc();
    let with = "
        let fd = Libc.Checked.open_ (Libc.Ptr.of_string \"dune-project\") Libc.(o_rdonly lor o_cloexec) []
        let st = Libc.Stat.make ()
        let () = Fun.protect ~finally:(fun () -> ignore (Libc.close fd)) @@ fun () ->
          ignore (Libc.Checked.fstat fd st);
          print_string (Int64.to_string (Libc.Stat.st_size st))";
    let without = "
        let file = open_in_bin \"dune-project\"
        let () = Fun.protect ~finally:(fun () -> close_in file) @@ fun () ->
          print_string (Int64.to_string (LargeFile.in_channel_length file))";
    assert_eq!(workspace.run("with", "libc", with), workspace.run("without", "", without));
    let stripped = |name: &str| {
        let program = format!("{name}/main.exe");
        quietly(&mut dune(workspace.path(), &["build", "--profile", "release", &program]));
        let built = format!("_build/default/{program}");
        quietly(command("strip", workspace.path()).args(["-o", "stripped", &built]));
        workspace.path().join("stripped").metadata().unwrap().len()
    };
    let added = stripped("with") - stripped("without");
    assert!(added <= 500_000, "{added} bytes");
}

#[test]
fn a_library_may_have_the_name_of_any_module() {
    let workspace = Workspace::new();
    workspace.write("in.rs", "#[repr(C)] pub struct point { pub x: u8, pub next: *mut point } #[repr(C)] pub struct mem { pub p: point }");
    for (name, module) in [("point", "Point"), ("mem", "Mem"), ("list", "List_")] {
        workspace.ocrab(&["in.rs", "--name", name, "-o", name]);
        let program = format!("let () = assert {module}.(Point.x (Mem.p (Mem.make ())) = 0)");
        workspace.run(&format!("{name}_test"), name, &program);
    }
}

#[test]
fn the_name_of_a_c_library_is_never_code() {
    let workspace = Workspace::new();
    workspace.write("plain.rs", "");
    workspace.write("linked.rs", "#[link(name = \"z $(touch x)\")] extern \"C\" { pub fn f(); }");
    for arguments in [&["plain.rs", "--link", "z) (flags \"x"][..], &["linked.rs"]] {
        let messages = failing(ocrab(workspace.path()).args(arguments).args(["-o", "out"]));
        assert!(messages.contains("cannot be the name of a C library"), "{messages}");
        assert!(!workspace.path().join("out").exists());
    }
}

/// Compiles a library's OCaml to native code with the stack that most systems give.
fn compile_natively(workspace: &Workspace, library: &str, target: &str) {
    let script = format!(
        "ulimit -S -s 8192 && exec dune build --root . --no-print-directory {library}/src/{library}_ml.cmxa"
    );
    quietly(command("sh", workspace.path()).args(["-c", &script]).env("OCRAB_TARGET", target));
}

#[test]
fn the_largest_platform_builds_with_a_stack_of_8_mb() {
    let workspace = Workspace::new();

    // This host compiles the C too, which it cannot for another word size.
    let targets = ocrab::target::Target::all().iter();
    let target = (targets.filter(|target| usize::from(target.pointer_bytes) == size_of::<usize>()))
        .map(|target| target.name)
        .max_by_key(|name| read(FACTS.join(format!("{name}.tsv"))).lines().count())
        .unwrap();
    workspace.add_libc();
    compile_natively(&workspace, "libc", target);
}

#[test]
fn a_crate_ten_times_the_size_of_libc_compiles() {
    let scale = if is_thorough() { 1000 } else { 20 };
    let mut source = String::new();
    for index in 0..57 * scale {
        writeln!(source, "pub const C{index}: i32 = {index};").unwrap();
    }
    for index in 0..3 * scale {
        writeln!(source, "#[repr(C)] pub struct s{index} {{ pub a: u8, pub b: i32, pub c: *mut s0, pub d: u64, pub e: [u8; 3] }}").unwrap();
    }
    for index in 0..8 * scale {
        writeln!(
            source,
            "extern \"C\" {{ pub fn f{index}(a: i32, b: *mut s{}) -> i32; }}",
            index / 3
        )
        .unwrap();
    }
    let workspace = Workspace::new();
    workspace.write("large.rs", &source);
    workspace.ocrab(&["large.rs", "--link", "c", "-o", "large"]);
    compile_natively(&workspace, "large", "");
}

/// Unlike the others, this cannot raise its limit.
#[test]
fn large_structs_and_many_modules_build_with_a_hard_limit_of_8_mb() {
    let (fields, modules) = if is_thorough() { (5000, 60) } else { (300, 3) };
    let fields: String = (0..fields).map(|index| format!("pub f{index}: u32,")).collect();
    let constants: String =
        (0..1000).map(|index| format!("pub const C{index}: u32 = {index};")).collect();
    let mut source = format!("#[repr(C)] pub struct S {{ {fields} }}");
    source.extend(
        (0..modules).map(|index| format!("pub mod m{index} {{ pub mod inner {{ {constants} }} }}")),
    );
    let workspace = Workspace::new();
    workspace.write("large.rs", &source);
    workspace.ocrab(&["large.rs", "-o", "large"]);
    workspace.write("main/dune", "(executable (name main) (libraries large))");
    workspace.write(
        "main/main.ml",
        "open Large let s = S.make () let () = S.set_f299 s M2.Inner.c999; print_int (S.f299 s)",
    );
    let script = "ulimit -s 8192 && exec dune exec --root . --no-print-directory main/main.exe";
    assert_eq!(quietly(command("sh", workspace.path()).args(["-c", script])), "999");
}
