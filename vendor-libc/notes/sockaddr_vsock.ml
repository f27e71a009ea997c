type vsock = { cid : int; port : int }

let vsock ~cid ~port =
  build Af.vsock Libc.Sockaddr_vm.sizeof @@ fun place ->
  Libc.Sockaddr_vm.set_svm_cid place (to_32 cid);
  Libc.Sockaddr_vm.set_svm_port place (to_32 port)

let to_vsock t =
  let place = view Af.vsock t in
  let or_any n = if Int32.of_int (of_32 n) = -1l then -1 else of_32 n in
  { cid = or_any (Libc.Sockaddr_vm.svm_cid place); port = or_any (Libc.Sockaddr_vm.svm_port place) }
