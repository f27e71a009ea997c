[@@@warning "-3-32-33-34-39-60-66-69"]
open! Libc_runtime


(**/**)

module Ptr := Libc__Ptr
module Fn := Libc__Fn
module Va := Libc__Va


(**/**)

open! Libc__Types

module Elf32_Chdr : sig
  type t = [ `Elf32_Chdr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ch_type : t Ptr.t -> elf32_word
  val set_ch_type : t Ptr.t -> elf32_word -> unit
  val addr_ch_type : t Ptr.t -> Elf32_Word.t Ptr.t
  val ch_size : t Ptr.t -> elf32_word
  val set_ch_size : t Ptr.t -> elf32_word -> unit
  val addr_ch_size : t Ptr.t -> Elf32_Word.t Ptr.t
  val ch_addralign : t Ptr.t -> elf32_word
  val set_ch_addralign : t Ptr.t -> elf32_word -> unit
  val addr_ch_addralign : t Ptr.t -> Elf32_Word.t Ptr.t
end

module Elf32_Ehdr : sig
  type t = [ `Elf32_Ehdr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 16 [c_uchar]. *)
  val e_ident : t Ptr.t -> C_uchar.t Ptr.t

  val set_e_ident : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_e_ident : t Ptr.t -> C_uchar.t Ptr.t
  val e_ident_string : t Ptr.t -> string
  val set_e_ident_string : t Ptr.t -> string -> unit
  val e_type : t Ptr.t -> elf32_half
  val set_e_type : t Ptr.t -> elf32_half -> unit
  val addr_e_type : t Ptr.t -> Elf32_Half.t Ptr.t
  val e_machine : t Ptr.t -> elf32_half
  val set_e_machine : t Ptr.t -> elf32_half -> unit
  val addr_e_machine : t Ptr.t -> Elf32_Half.t Ptr.t
  val e_version : t Ptr.t -> elf32_word
  val set_e_version : t Ptr.t -> elf32_word -> unit
  val addr_e_version : t Ptr.t -> Elf32_Word.t Ptr.t
  val e_entry : t Ptr.t -> elf32_addr
  val set_e_entry : t Ptr.t -> elf32_addr -> unit
  val addr_e_entry : t Ptr.t -> Elf32_Addr.t Ptr.t
  val e_phoff : t Ptr.t -> elf32_off
  val set_e_phoff : t Ptr.t -> elf32_off -> unit
  val addr_e_phoff : t Ptr.t -> Elf32_Off.t Ptr.t
  val e_shoff : t Ptr.t -> elf32_off
  val set_e_shoff : t Ptr.t -> elf32_off -> unit
  val addr_e_shoff : t Ptr.t -> Elf32_Off.t Ptr.t
  val e_flags : t Ptr.t -> elf32_word
  val set_e_flags : t Ptr.t -> elf32_word -> unit
  val addr_e_flags : t Ptr.t -> Elf32_Word.t Ptr.t
  val e_ehsize : t Ptr.t -> elf32_half
  val set_e_ehsize : t Ptr.t -> elf32_half -> unit
  val addr_e_ehsize : t Ptr.t -> Elf32_Half.t Ptr.t
  val e_phentsize : t Ptr.t -> elf32_half
  val set_e_phentsize : t Ptr.t -> elf32_half -> unit
  val addr_e_phentsize : t Ptr.t -> Elf32_Half.t Ptr.t
  val e_phnum : t Ptr.t -> elf32_half
  val set_e_phnum : t Ptr.t -> elf32_half -> unit
  val addr_e_phnum : t Ptr.t -> Elf32_Half.t Ptr.t
  val e_shentsize : t Ptr.t -> elf32_half
  val set_e_shentsize : t Ptr.t -> elf32_half -> unit
  val addr_e_shentsize : t Ptr.t -> Elf32_Half.t Ptr.t
  val e_shnum : t Ptr.t -> elf32_half
  val set_e_shnum : t Ptr.t -> elf32_half -> unit
  val addr_e_shnum : t Ptr.t -> Elf32_Half.t Ptr.t
  val e_shstrndx : t Ptr.t -> elf32_half
  val set_e_shstrndx : t Ptr.t -> elf32_half -> unit
  val addr_e_shstrndx : t Ptr.t -> Elf32_Half.t Ptr.t
end

module Elf32_Phdr : sig
  type t = [ `Elf32_Phdr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val p_type : t Ptr.t -> elf32_word
  val set_p_type : t Ptr.t -> elf32_word -> unit
  val addr_p_type : t Ptr.t -> Elf32_Word.t Ptr.t
  val p_offset : t Ptr.t -> elf32_off
  val set_p_offset : t Ptr.t -> elf32_off -> unit
  val addr_p_offset : t Ptr.t -> Elf32_Off.t Ptr.t
  val p_vaddr : t Ptr.t -> elf32_addr
  val set_p_vaddr : t Ptr.t -> elf32_addr -> unit
  val addr_p_vaddr : t Ptr.t -> Elf32_Addr.t Ptr.t
  val p_paddr : t Ptr.t -> elf32_addr
  val set_p_paddr : t Ptr.t -> elf32_addr -> unit
  val addr_p_paddr : t Ptr.t -> Elf32_Addr.t Ptr.t
  val p_filesz : t Ptr.t -> elf32_word
  val set_p_filesz : t Ptr.t -> elf32_word -> unit
  val addr_p_filesz : t Ptr.t -> Elf32_Word.t Ptr.t
  val p_memsz : t Ptr.t -> elf32_word
  val set_p_memsz : t Ptr.t -> elf32_word -> unit
  val addr_p_memsz : t Ptr.t -> Elf32_Word.t Ptr.t
  val p_flags : t Ptr.t -> elf32_word
  val set_p_flags : t Ptr.t -> elf32_word -> unit
  val addr_p_flags : t Ptr.t -> Elf32_Word.t Ptr.t
  val p_align : t Ptr.t -> elf32_word
  val set_p_align : t Ptr.t -> elf32_word -> unit
  val addr_p_align : t Ptr.t -> Elf32_Word.t Ptr.t
end

module Elf32_Shdr : sig
  type t = [ `Elf32_Shdr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val sh_name : t Ptr.t -> elf32_word
  val set_sh_name : t Ptr.t -> elf32_word -> unit
  val addr_sh_name : t Ptr.t -> Elf32_Word.t Ptr.t
  val sh_type : t Ptr.t -> elf32_word
  val set_sh_type : t Ptr.t -> elf32_word -> unit
  val addr_sh_type : t Ptr.t -> Elf32_Word.t Ptr.t
  val sh_flags : t Ptr.t -> elf32_word
  val set_sh_flags : t Ptr.t -> elf32_word -> unit
  val addr_sh_flags : t Ptr.t -> Elf32_Word.t Ptr.t
  val sh_addr : t Ptr.t -> elf32_addr
  val set_sh_addr : t Ptr.t -> elf32_addr -> unit
  val addr_sh_addr : t Ptr.t -> Elf32_Addr.t Ptr.t
  val sh_offset : t Ptr.t -> elf32_off
  val set_sh_offset : t Ptr.t -> elf32_off -> unit
  val addr_sh_offset : t Ptr.t -> Elf32_Off.t Ptr.t
  val sh_size : t Ptr.t -> elf32_word
  val set_sh_size : t Ptr.t -> elf32_word -> unit
  val addr_sh_size : t Ptr.t -> Elf32_Word.t Ptr.t
  val sh_link : t Ptr.t -> elf32_word
  val set_sh_link : t Ptr.t -> elf32_word -> unit
  val addr_sh_link : t Ptr.t -> Elf32_Word.t Ptr.t
  val sh_info : t Ptr.t -> elf32_word
  val set_sh_info : t Ptr.t -> elf32_word -> unit
  val addr_sh_info : t Ptr.t -> Elf32_Word.t Ptr.t
  val sh_addralign : t Ptr.t -> elf32_word
  val set_sh_addralign : t Ptr.t -> elf32_word -> unit
  val addr_sh_addralign : t Ptr.t -> Elf32_Word.t Ptr.t
  val sh_entsize : t Ptr.t -> elf32_word
  val set_sh_entsize : t Ptr.t -> elf32_word -> unit
  val addr_sh_entsize : t Ptr.t -> Elf32_Word.t Ptr.t
end

module Elf32_Sym : sig
  type t = [ `Elf32_Sym ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val st_name : t Ptr.t -> elf32_word
  val set_st_name : t Ptr.t -> elf32_word -> unit
  val addr_st_name : t Ptr.t -> Elf32_Word.t Ptr.t
  val st_value : t Ptr.t -> elf32_addr
  val set_st_value : t Ptr.t -> elf32_addr -> unit
  val addr_st_value : t Ptr.t -> Elf32_Addr.t Ptr.t
  val st_size : t Ptr.t -> elf32_word
  val set_st_size : t Ptr.t -> elf32_word -> unit
  val addr_st_size : t Ptr.t -> Elf32_Word.t Ptr.t
  val st_info : t Ptr.t -> c_uchar
  val set_st_info : t Ptr.t -> c_uchar -> unit
  val addr_st_info : t Ptr.t -> C_uchar.t Ptr.t
  val st_other : t Ptr.t -> c_uchar
  val set_st_other : t Ptr.t -> c_uchar -> unit
  val addr_st_other : t Ptr.t -> C_uchar.t Ptr.t
  val st_shndx : t Ptr.t -> elf32_section
  val set_st_shndx : t Ptr.t -> elf32_section -> unit
  val addr_st_shndx : t Ptr.t -> Elf32_Section.t Ptr.t
end

module Elf64_Chdr : sig
  type t = [ `Elf64_Chdr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val ch_type : t Ptr.t -> elf64_word
  val set_ch_type : t Ptr.t -> elf64_word -> unit
  val addr_ch_type : t Ptr.t -> Elf64_Word.t Ptr.t
  val ch_reserved : t Ptr.t -> elf64_word
  val set_ch_reserved : t Ptr.t -> elf64_word -> unit
  val addr_ch_reserved : t Ptr.t -> Elf64_Word.t Ptr.t
  val ch_size : t Ptr.t -> elf64_xword
  val set_ch_size : t Ptr.t -> elf64_xword -> unit
  val addr_ch_size : t Ptr.t -> Elf64_Xword.t Ptr.t
  val ch_addralign : t Ptr.t -> elf64_xword
  val set_ch_addralign : t Ptr.t -> elf64_xword -> unit
  val addr_ch_addralign : t Ptr.t -> Elf64_Xword.t Ptr.t
end

module Elf64_Ehdr : sig
  type t = [ `Elf64_Ehdr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t

  (** An array of 16 [c_uchar]. *)
  val e_ident : t Ptr.t -> C_uchar.t Ptr.t

  val set_e_ident : t Ptr.t -> C_uchar.t Ptr.t -> unit
  val addr_e_ident : t Ptr.t -> C_uchar.t Ptr.t
  val e_ident_string : t Ptr.t -> string
  val set_e_ident_string : t Ptr.t -> string -> unit
  val e_type : t Ptr.t -> elf64_half
  val set_e_type : t Ptr.t -> elf64_half -> unit
  val addr_e_type : t Ptr.t -> Elf64_Half.t Ptr.t
  val e_machine : t Ptr.t -> elf64_half
  val set_e_machine : t Ptr.t -> elf64_half -> unit
  val addr_e_machine : t Ptr.t -> Elf64_Half.t Ptr.t
  val e_version : t Ptr.t -> elf64_word
  val set_e_version : t Ptr.t -> elf64_word -> unit
  val addr_e_version : t Ptr.t -> Elf64_Word.t Ptr.t
  val e_entry : t Ptr.t -> elf64_addr
  val set_e_entry : t Ptr.t -> elf64_addr -> unit
  val addr_e_entry : t Ptr.t -> Elf64_Addr.t Ptr.t
  val e_phoff : t Ptr.t -> elf64_off
  val set_e_phoff : t Ptr.t -> elf64_off -> unit
  val addr_e_phoff : t Ptr.t -> Elf64_Off.t Ptr.t
  val e_shoff : t Ptr.t -> elf64_off
  val set_e_shoff : t Ptr.t -> elf64_off -> unit
  val addr_e_shoff : t Ptr.t -> Elf64_Off.t Ptr.t
  val e_flags : t Ptr.t -> elf64_word
  val set_e_flags : t Ptr.t -> elf64_word -> unit
  val addr_e_flags : t Ptr.t -> Elf64_Word.t Ptr.t
  val e_ehsize : t Ptr.t -> elf64_half
  val set_e_ehsize : t Ptr.t -> elf64_half -> unit
  val addr_e_ehsize : t Ptr.t -> Elf64_Half.t Ptr.t
  val e_phentsize : t Ptr.t -> elf64_half
  val set_e_phentsize : t Ptr.t -> elf64_half -> unit
  val addr_e_phentsize : t Ptr.t -> Elf64_Half.t Ptr.t
  val e_phnum : t Ptr.t -> elf64_half
  val set_e_phnum : t Ptr.t -> elf64_half -> unit
  val addr_e_phnum : t Ptr.t -> Elf64_Half.t Ptr.t
  val e_shentsize : t Ptr.t -> elf64_half
  val set_e_shentsize : t Ptr.t -> elf64_half -> unit
  val addr_e_shentsize : t Ptr.t -> Elf64_Half.t Ptr.t
  val e_shnum : t Ptr.t -> elf64_half
  val set_e_shnum : t Ptr.t -> elf64_half -> unit
  val addr_e_shnum : t Ptr.t -> Elf64_Half.t Ptr.t
  val e_shstrndx : t Ptr.t -> elf64_half
  val set_e_shstrndx : t Ptr.t -> elf64_half -> unit
  val addr_e_shstrndx : t Ptr.t -> Elf64_Half.t Ptr.t
end

module Elf64_Phdr : sig
  type t = [ `Elf64_Phdr ]
  val sizeof : int
  val alignof : int
  val make : unit -> t Ptr.t
  val make_array : int -> t Ptr.t
  val nth : t Ptr.t -> int -> t Ptr.t
  val p_type : t Ptr.t -> elf64_word
  val set_p_type : t Ptr.t -> elf64_word -> unit
  val addr_p_type : t Ptr.t -> Elf64_Word.t Ptr.t
  val p_flags : t Ptr.t -> elf64_word
  val set_p_flags : t Ptr.t -> elf64_word -> unit
  val addr_p_flags : t Ptr.t -> Elf64_Word.t Ptr.t
  val p_offset : t Ptr.t -> elf64_off
  val set_p_offset : t Ptr.t -> elf64_off -> unit
  val addr_p_offset : t Ptr.t -> Elf64_Off.t Ptr.t
  val p_vaddr : t Ptr.t -> elf64_addr
  val set_p_vaddr : t Ptr.t -> elf64_addr -> unit
  val addr_p_vaddr : t Ptr.t -> Elf64_Addr.t Ptr.t
  val p_paddr : t Ptr.t -> elf64_addr
  val set_p_paddr : t Ptr.t -> elf64_addr -> unit
  val addr_p_paddr : t Ptr.t -> Elf64_Addr.t Ptr.t
  val p_filesz : t Ptr.t -> elf64_xword
  val set_p_filesz : t Ptr.t -> elf64_xword -> unit
  val addr_p_filesz : t Ptr.t -> Elf64_Xword.t Ptr.t
  val p_memsz : t Ptr.t -> elf64_xword
  val set_p_memsz : t Ptr.t -> elf64_xword -> unit
  val addr_p_memsz : t Ptr.t -> Elf64_Xword.t Ptr.t
  val p_align : t Ptr.t -> elf64_xword
  val set_p_align : t Ptr.t -> elf64_xword -> unit
  val addr_p_align : t Ptr.t -> Elf64_Xword.t Ptr.t
end
