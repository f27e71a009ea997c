//! Random, well-typed `const fn`s over Rust's scalars.

use fastrand::Rng;
use ocrab::model::Int;

/// The expressions of one function: those of its statements, and its result.
pub const EXPRESSIONS: usize = 5;

pub struct Generator {
    pub rng: Rng,
    pointer_bytes: u64,
    /// Those in scope, and whether each may be assigned.
    variables: Vec<(String, Int, bool)>,
}

pub struct Function {
    pub source: String,
    pub parameters: Vec<Int>,
    pub result: Int,
}

/// Mostly a value at which something changes: near zero, or near a power of two.
pub fn sample(rng: &mut Rng, int: Int) -> u128 {
    let power = match rng.u8(..5) {
        0 => return int.wrap(rng.u128(..)),
        1 => return int.wrap(rng.u128(..) >> rng.u8(..128)),
        2 => 0,
        3 => 1 << (int.bits - rng.u8(1..=2)),
        _ => 1_u128 << rng.u8(..int.bits),
    };
    let near = power.wrapping_add_signed(rng.i128(-2..=2));
    int.wrap(if rng.u8(..4) == 0 { near.wrapping_neg() } else { near })
}

/// A literal that means the same where `usize` is an alias.
pub fn literal(int: Int, bits: u128) -> String {
    let fixed = format!("({}{})", int.decimal(bits), Int::new(int.bits, int.signed));
    if int.is_size { format!("({fixed} as {int})") } else { fixed }
}

impl Generator {
    pub fn new(seed: u64, pointer_bytes: u64) -> Self {
        Self { rng: Rng::with_seed(seed), pointer_bytes, variables: Vec::new() }
    }

    fn pick<'a>(&mut self, words: &'a str) -> &'a str {
        self.rng.choice(words.split(' ').collect::<Vec<_>>()).unwrap()
    }

    fn int(&mut self, widest: u8) -> Int {
        match (self.rng.choice([0, 0, 8, 16, 32, 32, 64, 64, widest]).unwrap(), self.rng.bool()) {
            (0, signed) => Int::size(self.pointer_bytes, signed),
            (bits, signed) => Int::new(bits, signed),
        }
    }

    pub fn function(&mut self, name: &str) -> Function {
        let (parameters, result) = ([(); 3].map(|()| self.int(64)).to_vec(), self.int(64));
        self.variables =
            (0..).zip(&parameters).map(|(i, &int)| (format!("p{i}"), int, false)).collect();
        let declared: Vec<_> =
            self.variables.iter().map(|(name, int, _)| format!("{name}: {int}")).collect();
        let mut source = format!("pub const fn {name}({}) -> {result} {{\n", declared.join(", "));
        for _ in 1..EXPRESSIONS {
            source += &format!("    {}\n", self.statement(result));
        }
        // Every variable bears on the result, in all of its bits.
        source += &format!("    {}", self.expr(result, 3));
        for (name, int, _) in &self.variables[parameters.len()..] {
            let fold = match int.bits {
                128 => format!("(({name} >> 64) as u64 ^ {name} as u64)"),
                _ => format!("({name} as u64)"),
            };
            source += &format!(" ^ (({fold} % 65521) as {result})");
        }
        Function { source: source + "\n}\n", parameters, result }
    }

    fn statement(&mut self, result: Int) -> String {
        let mutable: Vec<_> =
            self.variables.iter().filter(|variable| variable.2).cloned().collect();
        let Some((name, int, _)) = self.rng.choice(mutable).filter(|_| self.rng.bool()) else {
            let (int, is_mutable) = (self.int(128), self.rng.bool());
            let (name, value) = (format!("v{}", self.variables.len()), self.expr(int, 3));
            self.variables.push((name.clone(), int, is_mutable));
            return format!("let {}{name}: {int} = {value};", if is_mutable { "mut " } else { "" });
        };
        let update =
            format!("{name} {} {};", self.pick("= += -= *= &= |= ^= <<= >>="), self.expr(int, 3));
        let jump = format!("if {} {{ return {}; }}", self.condition(1), self.expr(result, 1));
        match self.rng.u8(..5) {
            0 => format!("if {} {{ {jump} {update} }}", self.condition(2)),
            1 => {
                let leave =
                    format!("if {} {{ {}; }}", self.condition(1), self.pick("break continue"));
                format!("let mut n = 0; while n < 3 {{ n += 1; {leave} {update} {jump} }}")
            }
            _ => update,
        }
    }

    fn expr(&mut self, int: Int, depth: u8) -> String {
        let Some(depth) = depth.checked_sub(1) else { return self.leaf(int) };
        let (a, other) = (self.expr(int, depth), self.int(128));
        match self.rng.u8(..24) {
            0..8 => format!("({a} {} {})", self.pick("+ - * & | ^"), self.expr(int, depth)),
            8 => format!("({a} {} ({} | 1))", self.pick("/ %"), self.expr(int, depth)),
            9 => format!("({a} {} {})", self.pick("/ %"), self.leaf(int)),
            10..13 => format!("({a} {} {})", self.pick("<< >>"), self.expr(other, depth)),
            13 => format!("({}{a})", self.pick(if int.signed { "- !" } else { "!" })),
            14..17 => format!("({} as {int})", self.expr(other, depth + 1)),
            17 => format!("(if {} {{ {a} }} else {{ {} }})", self.condition(depth), self.leaf(int)),
            18 => format!("({a} ^ ({} as {int}))", self.condition(depth)),
            19 => format!("({} as {int})", self.float(depth)),
            20 => {
                let method = self.pick(
                    "count_ones count_zeros leading_zeros trailing_zeros swap_bytes wrapping_neg",
                );
                format!("({a}.{method}() as {int})")
            }
            21 => {
                let method =
                    format!("{}_{}", self.pick("wrapping saturating"), self.pick("add sub mul"));
                format!("{a}.{method}({})", self.expr(int, depth))
            }
            22 => {
                let method =
                    self.pick("rotate_left rotate_right wrapping_shl wrapping_shr wrapping_pow");
                format!("{a}.{method}({})", self.leaf(Int::U32))
            }
            _ => {
                let checked =
                    format!("{a}.checked_{}({})", self.pick("add sub mul div rem"), self.leaf(int));
                format!("(match {checked} {{ Some(x) => x, None => {} }})", self.leaf(int))
            }
        }
    }

    fn leaf(&mut self, int: Int) -> String {
        let (name, own, is_mutable) = self.rng.choice(&self.variables).unwrap().clone();
        match self.rng.u8(..20) {
            0..6 => literal(int, sample(&mut self.rng, int)),
            6 if is_mutable => format!("({{ {name} += 1; {name} }} as {int})"),
            _ if own == int => name,
            _ => format!("({name} as {int})"),
        }
    }

    fn condition(&mut self, depth: u8) -> String {
        let (int, test) = (self.int(128), self.pick("== != < <= > >="));
        match self.rng.u8(..8) {
            0 if depth > 0 => {
                let operator = self.pick("&& || & | ^ == <");
                format!("({} {operator} !{})", self.condition(depth - 1), self.condition(depth - 1))
            }
            1 => format!("(({} as f64) {test} ({} as f64))", self.float(depth), self.float(0)),
            _ => format!("({} {test} {})", self.expr(int, depth), self.expr(int, depth)),
        }
    }

    fn float(&mut self, depth: u8) -> String {
        let (int, ty) = (self.int(128), self.pick("f32 f64"));
        let converted = format!("({} as {ty})", self.expr(int, depth));
        match depth {
            0 => converted,
            _ => format!(
                "({converted} {} -({} as {ty}))",
                self.pick("+ - * / %"),
                self.float(depth - 1)
            ),
        }
    }
}
