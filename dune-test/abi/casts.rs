// Function pointers as curl, GObject and Vulkan take them.

pub type Writer = extern "C" fn(*const c_char, u16, *mut c_void) -> u16;
pub type Any = Option<unsafe extern "C" fn()>;
pub type Scale = Option<unsafe extern "C" fn(f64, c_int) -> f64>;

extern "C" {
    pub fn casts_set_option(option: c_int, ...);
    pub fn casts_perform() -> u16;
    pub fn casts_connect(handler: Any, data: *mut c_void);
    pub fn casts_emit(number: c_int, flag: bool) -> c_int;
    pub fn casts_find(name: *const c_char) -> Any;
}
