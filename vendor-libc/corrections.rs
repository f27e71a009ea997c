//! Where the pinned libc is wrong about C. Each public item replaces libc's of the same name, on the
//! platforms of its `cfg`. The evidence is the named header, as `scripts/checks/system-headers` reads it.

use crate::{c_char, c_int, c_short, c_ulong, c_void, size_t};

/// `<netinet/tcp.h>` has fifteen bit-fields in one word, of which libc makes a word each. So its
/// struct has 176 bytes against 112, and the counters lie 64 bytes too late.
#[cfg(target_vendor = "apple")]
#[repr(C)]
#[derive(Clone, Copy)]
pub struct tcp_connection_info {
    pub tcpi_state: u8,
    pub tcpi_snd_wscale: u8,
    pub tcpi_rcv_wscale: u8,
    pub tcpi_options: u32,
    pub tcpi_flags: u32,
    pub tcpi_rto: u32,
    pub tcpi_maxseg: u32,
    pub tcpi_snd_ssthresh: u32,
    pub tcpi_snd_cwnd: u32,
    pub tcpi_snd_wnd: u32,
    pub tcpi_snd_sbbytes: u32,
    pub tcpi_rcv_wnd: u32,
    pub tcpi_rttcur: u32,
    pub tcpi_srtt: u32,
    pub tcpi_rttvar: u32,
    /// The bit-fields, from `tcpi_tfo_cookie_req` in the lowest bit.
    pub tcpi_tfo: u32,
    pub tcpi_txpackets: u64,
    pub tcpi_txbytes: u64,
    pub tcpi_txretransmitbytes: u64,
    pub tcpi_rxpackets: u64,
    pub tcpi_rxbytes: u64,
    pub tcpi_rxoutoforderbytes: u64,
    pub tcpi_txretransmitpackets: u64,
}

#[cfg(target_os = "netbsd")]
extern "C" {
    /// `<sys/xattr.h>` has `flags`, which libc lacks, so the kernel read whatever was in a register.
    pub fn setxattr(path: *const c_char, name: *const c_char, value: *const c_void, size: size_t, flags: c_int) -> c_int;
    /// As `setxattr`.
    pub fn lsetxattr(path: *const c_char, name: *const c_char, value: *const c_void, size: size_t, flags: c_int) -> c_int;
    /// `<sys/xattr.h>` has no `path`, which libc puts before the name.
    pub fn fremovexattr(fd: c_int, name: *const c_char) -> c_int;
}

#[cfg(target_os = "netbsd")]
#[link(name = "util")]
extern "C" {
    /// `<util.h>` returns a string, which libc's `c_int` cuts in half.
    pub fn flags_to_string(flags: c_ulong, default: *const c_char) -> *mut c_char;
    /// `<util.h>` takes a `va_list`, where libc has `...`.
    pub fn evasprintf(string: *mut *mut c_char, format: *const c_char, arguments: *mut c_void) -> c_int;
}

/// `<bits/utmpx.h>` keeps 32-bit times whatever `time_t` is, as the struct is the format of a file.
/// libc takes a `timeval`, so its struct has up to 400 bytes against 384, and `ut_addr_v6` lies too late.
#[cfg(all(target_os = "linux", target_env = "gnu", any(gnu_time_bits64, target_arch = "riscv32")))]
#[repr(C)]
#[derive(Clone, Copy)]
pub struct utmpx {
    pub ut_type: c_short,
    pub ut_pid: crate::pid_t,
    pub ut_line: [c_char; 32],
    pub ut_id: [c_char; 4],
    pub ut_user: [c_char; 32],
    pub ut_host: [c_char; 256],
    pub ut_exit: crate::__exit_status,
    pub ut_session: i32,
    pub ut_tv: crate::__timeval,
    pub ut_addr_v6: [i32; 4],
    reserved: [c_char; 20],
}

/// `<bits/utmpx.h>` has unsigned seconds since glibc 2.40. libc's signed ones end in 2038.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[repr(C)]
#[derive(Clone, Copy)]
pub struct __timeval {
    pub tv_sec: u32,
    pub tv_usec: i32,
}

#[cfg(gnu_file_offset_bits64)]
extern "C" {
    /// `<aio.h>` gives it another symbol for the `aiocb` with a 64-bit offset. libc does so for all but this.
    #[link_name = "aio_fsync64"]
    pub fn aio_fsync(operation: c_int, request: *mut crate::aiocb) -> c_int;
}
