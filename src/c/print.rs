//! Writes a C tree as text, with the parentheses and escapes that it needs.

use std::fmt::Write;

use super::tree::{Declaration, Expr, Function, Item, Operator, Prefix, Statement, Type};

/// Appends the items, each ending its last line.
pub fn print(items: &[Item], out: &mut String) {
    let mut printer = Printer { out, depth: 0 };
    items.iter().for_each(|item| printer.item(item));
}

/// How tightly an expression binds. Binary operators lie between `CONDITIONAL` and `PREFIX`.
type Precedence = u8;

const ASSIGNMENT: Precedence = 0;
const CONDITIONAL: Precedence = 1;
const PRODUCT: Precedence = 11;
const PREFIX: Precedence = 12;
const POSTFIX: Precedence = 13;

struct Printer<'a> {
    out: &'a mut String,
    depth: usize,
}

impl Printer<'_> {
    fn text(&mut self, text: &str) -> &mut Self {
        self.out.push_str(text);
        self
    }

    fn number(&mut self, number: i128) -> &mut Self {
        write!(self.out, "{number}").expect("a string takes any text");
        self
    }

    fn line(&mut self) -> &mut Self {
        self.out.push('\n');
        self.out.extend(std::iter::repeat_n("  ", self.depth));
        self
    }

    fn item(&mut self, item: &Item) {
        match item {
            Item::Include(path) => self.text("#include \"").text(path).text("\""),
            Item::Comment(text) => {
                let text = text.replace(char::is_control, " ");
                self.text("/* ").text(&text.replace("*/", "* /").replace("/*", "/ *")).text(" */")
            }
            Item::Declare(declaration) => self.declaration(declaration).text(";"),
            Item::Function(Function { head, body }) => self.declaration(head).text(" ").block(body),
            Item::Assert(condition, message) => {
                self.text("_Static_assert(").expr(condition, CONDITIONAL).text(", ");
                self.string(message).text(");")
            }
            Item::Macro(name, arguments) => self.text(name).list("(", arguments, ")"),
        }
        .text("\n");
    }

    fn declaration(&mut self, declaration: &Declaration) -> &mut Self {
        for specifier in &declaration.specifiers {
            self.text(specifier).text(" ");
        }
        if !declaration.attributes.is_empty() {
            self.list("__attribute__((", &declaration.attributes, ")) ");
        }
        self.declarator(&declaration.ty, &declaration.name);
        match &declaration.value {
            Some(value) => self.text(" = ").expr(value, ASSIGNMENT),
            None => self,
        }
    }

    fn declarator(&mut self, ty: &Type, name: &str) -> &mut Self {
        self.before_name(ty);
        if name.is_empty() && self.out.ends_with(' ') {
            self.out.pop();
        }
        self.text(name).after_name(ty)
    }

    fn before_name(&mut self, ty: &Type) -> &mut Self {
        match ty {
            Type::Named(name) => self.text(name).text(" "),
            Type::Const(inner) => match **inner {
                Type::Pointer(_) => self.before_name(inner).text("const "),
                _ => self.text("const ").before_name(inner),
            },
            Type::Pointer(to) => self.before_name(to).text(if has_suffix(to) { "(*" } else { "*" }),
            Type::Array(element, _) => self.before_name(element),
            Type::Function(signature) => self.before_name(&signature.result),
            Type::Record(record) => {
                self.text(if record.is_union { "union { " } else { "struct { " });
                for member in &record.members {
                    self.declaration(member).text("; ");
                }
                match &record.attributes[..] {
                    [] => self.text("} "),
                    attributes => self.list("} __attribute__((", attributes, ")) "),
                }
            }
        }
    }

    fn after_name(&mut self, ty: &Type) -> &mut Self {
        match ty {
            Type::Named(_) | Type::Record(_) => self,
            Type::Const(inner) => self.after_name(inner),
            Type::Pointer(to) => self.text(if has_suffix(to) { ")" } else { "" }).after_name(to),
            Type::Array(element, None) => self.text("[]").after_name(element),
            Type::Array(element, Some(length)) => {
                self.text("[").number((*length).into()).text("]").after_name(element)
            }
            Type::Function(signature) => {
                self.text(if signature.parameters.is_empty() { "(void" } else { "(" });
                for (index, parameter) in signature.parameters.iter().enumerate() {
                    self.text(if index > 0 { ", " } else { "" }).declaration(parameter);
                }
                self.text(if signature.variadic { ", ...)" } else { ")" });
                self.after_name(&signature.result)
            }
        }
    }

    fn block(&mut self, statements: &[Statement]) -> &mut Self {
        self.text("{").depth += 1;
        for statement in statements {
            self.line().statement(statement);
        }
        self.depth -= 1;
        self.line().text("}")
    }

    /// A simple statement needs no braces, and has no `if` that an `else` could belong to.
    fn branch(&mut self, statements: &[Statement]) -> &mut Self {
        use Statement::{Break, Continue, Do, Return};
        match statements {
            [simple @ (Do(_) | Return(_) | Break | Continue)] => self.statement(simple),
            _ => self.block(statements),
        }
    }

    fn statement(&mut self, statement: &Statement) -> &mut Self {
        match statement {
            Statement::Declare(declaration) => self.declaration(declaration).text(";"),
            Statement::Do(expr) => self.expr(expr, ASSIGNMENT).text(";"),
            Statement::Return(None) => self.text("return;"),
            Statement::Return(Some(expr)) => self.text("return ").expr(expr, ASSIGNMENT).text(";"),
            Statement::If { condition, then, otherwise } => {
                self.text("if (").expr(condition, CONDITIONAL).text(") ");
                match &otherwise[..] {
                    [] => self.branch(then),
                    [next @ Statement::If { .. }] => {
                        self.block(then).text(" else ").statement(next)
                    }
                    _ => self.block(then).text(" else ").block(otherwise),
                }
            }
            Statement::While { condition, body } => {
                self.text("while (").expr(condition, CONDITIONAL).text(") ").branch(body)
            }
            Statement::For { start, condition, step, body } => {
                self.text("for (").declaration(start).text("; ").expr(condition, CONDITIONAL);
                self.text("; ").expr(step, ASSIGNMENT).text(") ").branch(body)
            }
            Statement::Block(statements) => self.block(statements),
            Statement::Break => self.text("break;"),
            Statement::Continue => self.text("continue;"),
        }
    }

    fn list(&mut self, open: &str, exprs: &[Expr], close: &str) -> &mut Self {
        self.text(open);
        for (index, expr) in exprs.iter().enumerate() {
            self.text(if index > 0 { ", " } else { "" }).expr(expr, ASSIGNMENT);
        }
        self.text(close)
    }

    /// Writes an expression where the grammar wants one that binds at least this tightly.
    fn expr(&mut self, expr: &Expr, least: Precedence) -> &mut Self {
        if precedence(expr) < least {
            return self.text("(").expr(expr, ASSIGNMENT).text(")");
        }
        match expr {
            Expr::Name(name) => self.text(name),
            Expr::Int(number) if *number > i64::MAX.into() => self.number(*number).text("u"),
            // Its magnitude is no literal of a signed type.
            Expr::Int(number) if *number == i64::MIN.into() => self.text("INT64_MIN"),
            Expr::Int(number) => self.number(*number),
            Expr::String(text) => self.string(text),
            Expr::Call(callee, arguments) => self.expr(callee, POSTFIX).list("(", arguments, ")"),
            Expr::Prefix(operator, operand) => {
                // `- -x` must not become `--x`.
                let least = if *operator == Prefix::Negate { POSTFIX } else { PREFIX };
                self.text(prefix(*operator)).expr(operand, least)
            }
            Expr::Binary(left, Operator::Assign, right) => {
                self.expr(left, PREFIX).text(" = ").expr(right, ASSIGNMENT)
            }
            Expr::Binary(left, operator, right) => {
                let (text, own) = binary(*operator);
                self.expr(left, least_beside(*operator, left).max(own)).text(text);
                self.expr(right, least_beside(*operator, right).max(own + 1))
            }
            Expr::Conditional(parts) => {
                self.expr(&parts[0], CONDITIONAL + 1).text(" ? ").expr(&parts[1], CONDITIONAL + 1);
                self.text(" : ").expr(&parts[2], CONDITIONAL)
            }
            Expr::Cast(ty, operand) => {
                self.text("(").declarator(ty, "").text(") ").expr(operand, PREFIX)
            }
            Expr::Member(record, member) => match &**record {
                Expr::Prefix(Prefix::Deref, pointer) => self.expr(pointer, POSTFIX).text("->"),
                record => self.expr(record, POSTFIX).text("."),
            }
            .text(member),
            Expr::Index(array, index) => {
                self.expr(array, POSTFIX).text("[").expr(index, ASSIGNMENT).text("]")
            }
            Expr::Initializer(values) => self.list("{", values, "}"),
            Expr::Designated(member, value) => {
                self.text(".").text(member).text(" = ").expr(value, CONDITIONAL)
            }
            Expr::Declarator(ty, name) => self.declarator(ty, name),
            Expr::Group(arguments) => self.list("(", arguments, ")"),
        }
    }

    /// A literal of ASCII on one line, without a trigraph.
    fn string(&mut self, text: &str) -> &mut Self {
        self.out.push('"');
        for byte in text.bytes() {
            match byte {
                b' '..=b'~' if !b"\"\\?".contains(&byte) => self.out.push(byte.into()),
                _ => write!(self.out, "\\{byte:03o}").expect("a string takes any text"),
            }
        }
        self.text("\"")
    }
}

/// Whether a part of the type follows the name, and so binds more tightly than a `*` before it.
fn has_suffix(ty: &Type) -> bool {
    match ty {
        Type::Const(inner) => has_suffix(inner),
        _ => matches!(ty, Type::Array(..) | Type::Function(_)),
    }
}

fn precedence(expr: &Expr) -> Precedence {
    match expr {
        Expr::Binary(_, operator, _) => binary(*operator).1,
        Expr::Conditional(_) => CONDITIONAL,
        Expr::Prefix(..) | Expr::Cast(..) | Expr::Int(..0) => PREFIX,
        _ => POSTFIX,
    }
}

/// `-Wall` wants parentheses in some places where the grammar does not.
fn least_beside(operator: Operator, operand: &Expr) -> Precedence {
    use Operator::{And, BitAnd, BitOr, BitXor, Eq, Ne, Or, Shl, Shr};
    match (operator, operand) {
        (Or, Expr::Binary(_, And, _)) => PREFIX,
        (BitAnd | BitOr | BitXor, Expr::Binary(_, inner, _)) if *inner != operator => PREFIX,
        (Shl | Shr, _) => PRODUCT,
        (Eq | Ne, _) => binary(Shl).1,
        _ => ASSIGNMENT,
    }
}

fn prefix(operator: Prefix) -> &'static str {
    match operator {
        Prefix::Address => "&",
        Prefix::Deref => "*",
        Prefix::Negate => "-",
        Prefix::Not => "!",
        Prefix::Complement => "~",
        Prefix::Increment => "++",
    }
}

fn binary(operator: Operator) -> (&'static str, Precedence) {
    match operator {
        Operator::Mul => (" * ", PRODUCT),
        Operator::Div => (" / ", PRODUCT),
        Operator::Rem => (" % ", PRODUCT),
        Operator::Add => (" + ", 10),
        Operator::Sub => (" - ", 10),
        Operator::Shl => (" << ", 9),
        Operator::Shr => (" >> ", 9),
        Operator::Lt => (" < ", 8),
        Operator::Le => (" <= ", 8),
        Operator::Gt => (" > ", 8),
        Operator::Ge => (" >= ", 8),
        Operator::Eq => (" == ", 7),
        Operator::Ne => (" != ", 7),
        Operator::BitAnd => (" & ", 6),
        Operator::BitXor => (" ^ ", 5),
        Operator::BitOr => (" | ", 4),
        Operator::And => (" && ", 3),
        Operator::Or => (" || ", 2),
        Operator::Assign => (" = ", ASSIGNMENT),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn printed(item: impl Into<Item>) -> String {
        let mut text = String::new();
        print(&[item.into()], &mut text);
        text
    }

    fn shown(expr: Expr) -> String {
        let mut out = String::new();
        Printer { out: &mut out, depth: 0 }.expr(&expr, ASSIGNMENT);
        out
    }

    #[test]
    fn declarators_read_from_the_name_outwards() {
        let handler = || Type::VOID.function([Type::INT.declare("")]).pointer();
        let signal = handler().function([Type::INT.declare("number"), handler().declare("")]);
        assert_eq!(
            printed(signal.declare("signal")),
            "void (*signal(int number, void (*)(int)))(int);\n"
        );
        let rows = Type::INT.constant().array(3).pointer().constant().array(None);
        assert_eq!(printed(rows.declare("rows")), "const int (*const rows[])[3];\n");
    }

    #[test]
    fn parentheses_keep_the_tree() {
        let [a, b, c] = ["a", "b", "c"].map(|name| move || Expr::name(name));
        assert_eq!(shown(a().binary(Operator::Sub, b()).binary(Operator::Sub, c())), "a - b - c");
        assert_eq!(shown(a().binary(Operator::Sub, b().binary(Operator::Sub, c()))), "a - (b - c)");
        assert_eq!(
            shown(a().binary(Operator::BitAnd, b()).binary(Operator::Eq, c())),
            "(a & b) == c"
        );
        assert_eq!(
            shown(a().binary(Operator::And, b()).binary(Operator::Or, c())),
            "(a && b) || c"
        );
        assert_eq!(shown(Expr::Int(-1).prefix(Prefix::Negate)), "-(-1)");
        assert_eq!(shown(a().cast(Type::named("t").pointer()).arrow("m")), "((t *) a)->m");
    }

    #[test]
    fn text_stays_text() {
        assert_eq!(shown(Expr::string("a\"\\??/\né1")), r#""a\042\134\077\077/\012\303\2511""#);
        assert_eq!(printed(Item::Comment("*/*/\n".into())), "/* * / * /  */\n");
    }
}
