/* The stubs that one would write by hand, on a cursor of their own. */

#include <lmdb.h>

#include <caml/alloc.h>
#include <caml/fail.h>
#include <caml/memory.h>

#define Cursor_val(v) (*(MDB_cursor **) Data_abstract_val(v))

value bench_cursor(value path) {
  MDB_env *env;
  MDB_txn *txn;
  MDB_dbi dbi;
  MDB_cursor *cursor;
  if (mdb_env_create(&env) || mdb_env_open(env, String_val(path), MDB_NOSUBDIR | MDB_NOTLS | MDB_RDONLY, 0) ||
      mdb_txn_begin(env, NULL, MDB_RDONLY, &txn) || mdb_dbi_open(txn, NULL, 0, &dbi) || mdb_cursor_open(txn, dbi, &cursor))
    caml_failwith("cannot open a cursor");
  value block = caml_alloc_small(1, Abstract_tag);
  Cursor_val(block) = cursor;
  return block;
}

value bench_get_int(value cursor, value op) {
  MDB_val key, data;
  return Val_int(mdb_cursor_get(Cursor_val(cursor), &key, &data, Int_val(op)) ? -1 : *(int *) data.mv_data);
}

value bench_get(value cursor, value op) {
  MDB_val key, data;
  if (mdb_cursor_get(Cursor_val(cursor), &key, &data, Int_val(op))) return Val_none;
  CAMLparam0();
  CAMLlocal2(first, second);
  first = caml_alloc_initialized_string(key.mv_size, key.mv_data);
  second = caml_alloc_initialized_string(data.mv_size, data.mv_data);
  value pair = caml_alloc_small(2, 0);
  Field(pair, 0) = first;
  Field(pair, 1) = second;
  CAMLreturn(caml_alloc_some(pair));
}
