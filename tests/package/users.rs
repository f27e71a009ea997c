//! What people see of the package: its interfaces, its messages and its printers.

use crate::harness::{PACKAGE, Workspace, command, dune, failing, quietly, read};

#[test]
fn the_plain_interfaces_are_true() {
    let workspace = Workspace::new();
    workspace.add_libc();
    for file in std::fs::read_dir(PACKAGE.join("interfaces")).unwrap() {
        let path = file.unwrap().path();
        let (target, interface) = (path.file_stem().unwrap(), read(&path));
        assert!(
            interface.contains("(** {1 Constants} *)")
                && interface.contains("(** [fclose file] *)")
        );
        // Each of the two must have all that the other has, with the same types.
        // A module with a prime stands behind its public alias, and only the alias is exported.
        let aliases =
            interface.lines().filter_map(|line| line.strip_prefix("module ")?.split_once(" = "));
        let aliases = aliases.filter_map(|(alias, rest)| Some((alias, rest.split(' ').next()?)));
        let primed = aliases.filter(|(_, inner)| inner.contains('\''));
        let primed: String = primed
            .map(|(alias, inner)| format!("include struct module {inner} = Libc.{alias} end\n"))
            .collect();
        workspace.write("plain.ml", &format!("{primed}include Libc"));
        workspace.write("plain.mli", &interface);
        // A library of dune's would wait for the C stubs, which only their own platform can build.
        let (main, runtime) =
            ("libc/src/.libc_ml.objs/byte", "libc/runtime/.libc_runtime.objs/byte");
        let arguments = ["build", &format!("{main}/libc.cmi"), "libc/runtime/libc_runtime.cma"];
        quietly(dune(workspace.path(), &arguments).env("OCRAB_TARGET", target));
        let mut ocamlc = command("ocamlc", workspace.path());
        ocamlc.args(["-c", "-w", "-a", "-alert", "-all", "-no-alias-deps"]);
        for folder in [main, runtime] {
            ocamlc.args(["-I", &format!("_build/default/{folder}")]);
        }
        quietly(ocamlc.args(["plain.mli", "plain.ml"]));

        let built = read(workspace.path().join("_build/default/libc/src/libc.mli"));
        let values = |text: &str| {
            let words = text.lines().map(|line| line.split(' ').take(2).collect::<Vec<_>>());
            let names = words.filter(|words| ["val", "external"].contains(&words[0]));
            names.map(|words| words[1].to_owned()).collect::<std::collections::BTreeSet<_>>()
        };
        assert_eq!(values(&built), values(&interface));
    }
}

#[test]
fn type_errors_use_public_names_and_printers_show_fields() {
    let workspace = Workspace::new();
    workspace.add_libc();
    let program = "
        let st = Libc.Stat.make ()
        let name = Libc.Sockaddr_un.make ()
        let () = Libc.Stat.set_st_size st 5L; Libc.Sockaddr_un.set_sun_path_string name \"/run\"
        let () = Format.printf \"%a@.%a@.\" Libc.Pp.stat st Libc.Pp.sockaddr_un name
        let () = Format.printf \"%a %a\" Libc.Pp.stat Libc.Ptr.null Libc.Pp.stat (Libc.Ptr.of_address 0x10000n)";
    let printed = workspace.run("printing", "libc", program);
    for part in
        ["{st_dev = 0;", "st_size = 5;", "{sun_family = 0; sun_path = \"/run\"}", "NULL 0x10000"]
    {
        assert!(printed.contains(part), "{part} is not in: {printed}");
    }

    // dune's default flags would shorten the names by themselves.
    workspace.write("wrong/dune", "(executable (name main) (flags ()) (libraries libc))");
    for (expression, names) in [
        (
            "Libc.Checked.fstat 0 (Libc.Timespec.make ())",
            &["Libc.Timespec.t Libc.Ptr.t", "Libc.Stat.t Libc.Ptr.t"][..],
        ),
        ("Libc.Stat.st_size \"text\"", &["Libc.Stat.t Libc.Ptr.t"]),
        ("Libc.Ptr.of_string \"\" + 1", &["Libc.Ptr.bits8 Libc.Ptr.t"]),
        ("Libc.Itimerval.(it_value (make ())) + Libc.C_int.make ()", &["Timeval.t Libc.Ptr.t"]),
        ("Libc.C_int.make () + 1", &["Libc.C_int.t Libc.Ptr.t"]),
    ] {
        workspace.write("wrong/main.ml", &format!("let _ = {expression}"));
        let messages = failing(&mut dune(workspace.path(), &["build", "wrong/main.exe"]));
        let error = messages
            .split_once("Error")
            .unwrap()
            .1
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ");
        assert!(names.iter().all(|name| error.contains(name)) && !error.contains("__"), "{error}");
    }
}
