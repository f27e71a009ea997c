//! What the source cannot say about types: which names are `int64` on every system.

/// Type names whose width differs between systems.
#[rustfmt::skip]
pub fn is_wide_type(name: &str) -> bool {
    matches!(
        name,
        "c_long" | "c_ulong" | "intptr_t" | "uintptr_t" | "time_t" | "suseconds_t" | "clock_t"
            | "off_t" | "ino_t" | "dev_t" | "nlink_t" | "blksize_t" | "blkcnt_t" | "fsblkcnt_t"
            | "fsfilcnt_t" | "rlim_t" | "id_t" | "key_t" | "nfds_t" | "speed_t" | "tcflag_t"
            | "nl_item" | "pthread_key_t" | "regoff_t" | "shmatt_t" | "Ioctl"
    )
}

/// Type names that are read as `usize` and `isize` are, however a crate defines them.
pub fn is_size_type(name: &str) -> bool {
    matches!(name, "size_t" | "ssize_t")
}

/// Parameters of libc's functions that are wide whatever their type, by position.
pub fn is_wide_parameter(function: &str, index: usize) -> bool {
    (function, index) == ("ioctl", 1)
}

/// Constants of libc that are wide whatever their type.
pub fn is_wide_constant(name: &str) -> bool {
    is_ioctl_request(name) || is_termios_flag(name)
}

#[rustfmt::skip]
fn is_ioctl_request(name: &str) -> bool {
    // An underscore after one of these marks an argument (`TIOCM_DTR`) and not a request.
    const FAMILIES: [&str; 13] = [
        "TIOC", "FIO", "BIOC", "TCGET", "TCSET", "TUNGET", "TUNSET", "TUNATTACH", "TUNDETACH",
        "FICLONE", "EPIOC", "BLKIO", "DIOC",
    ];
    const PREFIXES: [&str; 9] = [
        "SIOC", "SIOG", "FS_IOC", "MMC_IOC_", "NS_GET_", "NS_MNT_GET_", "PIDFD_GET_", "SECCOMP_IOCTL_", "I_",
    ];
    FAMILIES.iter().any(|family| name.strip_prefix(family).is_some_and(|rest| !rest.contains('_')))
        || PREFIXES.iter().any(|prefix| name.starts_with(prefix))
        || matches!(
            name,
            "TCFLSH" | "TCSBRK" | "TCSBRKP" | "TCXONC" | "TCDSET" | "BLKSSZGET" | "BLKPBSZGET"
        )
}

#[rustfmt::skip]
fn is_termios_flag(name: &str) -> bool {
    let is_speed = |digits: &str| !digits.is_empty() && digits.bytes().all(|b| b.is_ascii_digit());
    name.strip_prefix('B').is_some_and(is_speed)
        || matches!(
            name,
            // c_iflag
            "IGNBRK" | "BRKINT" | "IGNPAR" | "PARMRK" | "INPCK" | "ISTRIP" | "INLCR" | "IGNCR"
                | "ICRNL" | "IUCLC" | "IXON" | "IXANY" | "IXOFF" | "IMAXBEL" | "IUTF8" | "DOSMODE"
            // c_oflag
                | "OPOST" | "OLCUC" | "ONLCR" | "OCRNL" | "ONOCR" | "ONLRET" | "OFILL" | "OFDEL"
                | "OXTABS" | "ONOEOT" | "XTABS" | "NLDLY" | "NL0" | "NL1" | "NL2" | "NL3" | "CRDLY"
                | "CR0" | "CR1" | "CR2" | "CR3" | "TABDLY" | "TAB0" | "TAB1" | "TAB2" | "TAB3"
                | "BSDLY" | "BS0" | "BS1" | "VTDLY" | "VT0" | "VT1" | "FFDLY" | "FF0" | "FF1"
            // c_cflag
                | "CSIZE" | "CS5" | "CS6" | "CS7" | "CS8" | "CSTOPB" | "CREAD" | "PARENB" | "PARODD"
                | "PAREXT" | "HUPCL" | "CLOCAL" | "CMSPAR" | "CRTSCTS" | "CRTSXOFF" | "CIGNORE"
                | "CCTS_OFLOW" | "CRTS_IFLOW" | "CDTR_IFLOW" | "CDSR_OFLOW" | "CCAR_OFLOW" | "MDMBUF"
                | "CDTRCTS" | "CHWFLOW" | "CBAUD" | "CBAUDEX" | "CBAUDEXT" | "CIBAUD" | "CIBAUDEXT"
                | "BOTHER" | "EXTA" | "EXTB"
            // c_lflag
                | "ISIG" | "ICANON" | "XCASE" | "ECHO" | "ECHOE" | "ECHOK" | "ECHONL" | "ECHOCTL"
                | "ECHOPRT" | "ECHOKE" | "FLUSHO" | "NOFLSH" | "TOSTOP" | "PENDIN" | "IEXTEN"
                | "EXTPROC" | "ALTWERASE" | "NOKERNINFO"
        )
}
