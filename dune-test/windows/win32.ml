(* The Windows API through windows-sys, with the notes of windows_sys.toml. *)

open Windows_sys
open Check
module Foundation = Win32.Foundation
module Files = Win32.Storage.FileSystem
module Threading = Win32.System.Threading

let path name = Ptr.cast (c name)
let fails_with code name = raises_exactly (Code_error (code, name))

let create name disposition =
  Files.Checked.createfilea (path name) Foundation.generic_write 0 Ptr.null disposition 0 Ptr.null

let () =
  test "Checked raises GetLastError's code" @@ fun () ->
  fails_with Foundation.error_file_not_found "CreateFileA" (fun () -> create "absent" Files.open_existing);
  let file = create "made" Files.create_new in
  fails_with Foundation.error_file_exists "CreateFileA" (fun () -> create "made" Files.create_new);
  fails_with Foundation.error_sharing_violation "DeleteFileA" (fun () -> Files.Checked.deletefilea (path "made"));
  ignore (Foundation.Checked.closehandle file);
  fails_with Foundation.error_invalid_handle "CloseHandle" (fun () -> Foundation.Checked.closehandle file);
  ignore (Files.Checked.deletefilea (path "made"))

let () =
  test "all ones may be a valid result" @@ fun () ->
  let file = create "sparse" Files.create_new and high = Ptr.cast (Ptr.alloc 4) in
  fails_with Foundation.error_negative_seek "SetFilePointer" (fun () -> Files.Checked.setfilepointer file (-1) Ptr.null Files.file_begin);
  equal_int 0xffff_ffff (Files.Checked.setfilepointer file (-1) high Files.file_begin);
  ignore (Foundation.Checked.closehandle file);
  ignore (Files.Checked.deletefilea (path "sparse"))

let () =
  test "With_errno gives the code of a call that succeeds" @@ fun () ->
  let code () = snd (Threading.With_errno.createeventa Ptr.null 0 0 (path "ocrab-test")) in
  equal_int 0 (code ());
  equal_int Foundation.error_already_exists (code ())

let () =
  test "the code is that of the thread's own call" @@ fun () ->
  let finished = ref 0 in
  let repeat (code, name) =
    for _ = 1 to 200 do fails_with code "DeleteFileA" (fun () -> Files.Checked.deletefilea (path name)) done;
    incr finished
  in
  [ (Foundation.error_file_not_found, "absent"); (Foundation.error_path_not_found, "absent/file") ]
  |> List.map (Thread.create repeat) |> List.iter Thread.join;
  equal_int 2 !finished

let () =
  test "a thread of Windows' own runs a closure" @@ fun () ->
  Fn.with_closure (fun _ -> Gc.compact (); 42) @@ fun start ->
  let thread = Threading.Checked.createthread Ptr.null 0 start Ptr.null 0 Ptr.null and code = Ptr.alloc 4 in
  ignore (Threading.Checked.waitforsingleobject thread Threading.infinite);
  ignore (Threading.Checked.getexitcodethread thread (Ptr.cast code));
  equal_int 42 (Ptr.get_uint8 code 0)

(* Wine has no txfw32.dll. *)
let () =
  test "a function of an absent DLL is unavailable" @@ fun () ->
  raises_exactly (Unavailable "TxfGetThreadMiniVersionForCreate") (fun () ->
      Files.txfgetthreadminiversionforcreate (Ptr.cast (Ptr.alloc 2)))
