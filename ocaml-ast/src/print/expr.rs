//! Expressions and patterns.

use super::layout::Printer;
use super::precedence::{Level, takes_arms};
use crate::{Arm, Binding, Expr, Label, Op, Pattern, Statement};

impl Printer<'_> {
    /// An expression where something closes it: `in`, `done`, a parenthesis, or the item's end.
    pub fn top(&mut self, expr: &Expr) {
        match expr {
            Expr::Literal(literal) => self.literal(literal),
            Expr::Name(name) => self.text(name),
            Expr::Path(path) => self.path(path),
            Expr::Apply(function, arguments) => self.group(|p| {
                p.expr(function, Level::Prefix);
                for argument in arguments {
                    p.nest(|p| {
                        p.group(|p| {
                            p.space();
                            p.expr(argument, Level::Prefix);
                        });
                    });
                }
                if arguments.is_empty() {
                    p.text(" ()");
                }
            }),
            Expr::Labelled(label, value) => {
                if !matches!((self.label(label), &**value), (Some(a), Expr::Name(b)) if a == b) {
                    self.text(if *label == Label::None { "" } else { ":" });
                    self.expr(value, Level::Atom);
                }
            }
            Expr::Infix(left, Op::Assign, right) => self.group(|p| {
                p.expr(left, Level::Apply);
                p.text(" :=");
                p.hang(|p| p.expr(right, Level::Or));
            }),
            Expr::Infix(left, operator, right) => self.group(|p| p.chain(left, *operator, right)),
            Expr::Negate(operand) => self.prefix("-", operand),
            Expr::NegateFloat(operand) => self.prefix("-.", operand),
            Expr::Deref(operand) => self.prefix("!", operand),
            Expr::Field(record, name) => {
                let bare = matches!(**record, Expr::Name(_) | Expr::Path(_) | Expr::Field(..));
                self.parenthesised(!bare, |p| p.top(record));
                self.out.extend([".", name]);
            }
            Expr::Tuple(parts) => self.elements("(", ",", ")", parts),
            Expr::List(parts) if parts.is_empty() => self.text("[]"),
            Expr::List(parts) => self.elements("[ ", ";", " ]", parts),
            Expr::Array(parts) if parts.is_empty() => self.text("[||]"),
            Expr::Record(fields) => self.fields(fields, " = ", |p, value| p.expr(value, Level::Or)),
            Expr::Array(parts) => self.elements("[| ", ";", " |]", parts),
            Expr::Constraint(value, ty) => self.parenthesised(true, |p| {
                p.expr(value, Level::Or);
                p.text(" : ");
                p.ty(ty);
            }),
            Expr::Fun(parameters, body) => self.group(|p| {
                p.text(if parameters.is_empty() { "fun ()" } else { "fun" });
                p.parameters(parameters);
                p.text(" ->");
                p.hang(|p| p.top(body));
            }),
            Expr::If(condition, then, otherwise) => {
                self.group(|p| p.conditional(condition, then, otherwise));
            }
            Expr::Match(subject, arms) => {
                self.enclosed("match", subject, "with");
                self.arms(arms);
            }
            Expr::Try(body, arms) => {
                self.enclosed("try", body, "with");
                self.arms(arms);
            }
            Expr::While(condition, body) => {
                self.enclosed("while", condition, "do");
                self.lines(body, "done");
            }
            Expr::For(range) => {
                self.out.extend(["for ", &range.name, " = "]);
                self.expr(&range.first, Level::Or);
                self.text(if range.downward { " downto " } else { " to " });
                self.expr(&range.last, Level::Or);
                self.text(" do");
                self.lines(&range.body, "done");
            }
            Expr::Commented(value, text) => {
                self.top(value);
                self.remark(text);
            }
            Expr::Block(statements, result) => {
                for statement in statements {
                    self.statement(statement);
                    self.newline();
                }
                self.top(result);
            }
        }
    }

    fn expr(&mut self, expr: &Expr, least: Level) {
        self.parenthesised(Level::of(expr) < least, |p| p.top(expr));
    }

    /// Like [`Self::expr`], but several lines go between `begin` and `end`, and then it says so.
    fn branch(&mut self, expr: &Expr, least: Level) -> bool {
        let enclose = Level::of(expr) < least;
        if enclose {
            self.text(" begin");
            self.lines(expr, "end");
        } else {
            self.hang(|p| p.top(expr));
        }
        enclose
    }

    fn conditional(&mut self, condition: &Expr, then: &Expr, otherwise: &Expr) {
        let (mut enclosed, has_else) = (false, *otherwise != Expr::UNIT);
        self.group(|p| {
            p.enclosed("if", condition, "then");
            let is_loop = matches!(then, Expr::While(..) | Expr::For(_));
            enclosed = p.branch(then, if is_loop { Level::If } else { Level::Assign });
        });
        if !has_else {
            return;
        }
        if enclosed {
            self.text(" ")
        } else {
            self.space()
        }
        self.text("else");
        match otherwise {
            Expr::If(condition, then, otherwise) => {
                self.text(" ");
                self.conditional(condition, then, otherwise);
            }
            _ => self.group(|p| _ = p.branch(otherwise, Level::If)),
        }
    }

    fn enclosed(&mut self, before: &str, inside: &Expr, after: &str) {
        self.group(|p| {
            p.text(before);
            p.hang(|p| p.top(inside));
            p.space();
            p.text(after);
        });
    }

    fn lines(&mut self, inside: &Expr, after: &str) {
        self.nest(|p| {
            p.newline();
            p.top(inside);
        });
        self.newline();
        self.text(after);
    }

    /// The operands of a run of one operator share a group.
    fn chain(&mut self, left: &Expr, operator: Op, right: &Expr) {
        let operand = |p: &mut Self, operand: &Expr, on_left| match operand {
            _ if !operator.takes_bare(operand, on_left) => {
                p.parenthesised(true, |p| p.top(operand))
            }
            Expr::Infix(left, inner, right) if *inner == operator => p.chain(left, operator, right),
            _ => p.top(operand),
        };
        operand(self, left, true);
        self.space();
        self.out.extend([operator.syntax().0, " "]);
        operand(self, right, false);
    }

    fn prefix(&mut self, operator: &str, operand: &Expr) {
        self.text(operator);
        self.expr(operand, Level::Atom);
    }

    /// The fields of a record or of its type: all on one line, or each on its own.
    pub fn fields<T>(&mut self, fields: &[(crate::Name, T)], sign: &str, print: fn(&mut Self, &T)) {
        self.group(|p| {
            p.text("{ ");
            p.align(|p| {
                for (index, (name, value)) in fields.iter().enumerate() {
                    if index > 0 {
                        p.text(";");
                        p.space();
                    }
                    p.text(name);
                    p.text(sign);
                    p.group(|p| print(p, value));
                }
            });
            p.text(" }");
        });
    }

    fn elements(&mut self, open: &str, separator: &str, close: &str, parts: &[Expr]) {
        self.text(open);
        self.align(|p| {
            for (index, part) in parts.iter().enumerate() {
                p.group(|p| {
                    if index > 0 {
                        p.text(separator);
                        p.space();
                    }
                    p.expr(part, Level::Or);
                });
            }
        });
        self.text(close);
    }

    fn arms(&mut self, arms: &[Arm]) {
        self.group(|p| {
            for Arm(pattern, result) in arms {
                if arms.len() == 1 {
                    p.text(" ");
                } else {
                    p.newline();
                    p.text("| ");
                }
                p.group(|p| {
                    p.pattern(pattern, false);
                    p.text(" ->");
                    p.hang(|p| p.parenthesised(takes_arms(result), |p| p.top(result)));
                });
            }
        });
    }

    fn statement(&mut self, statement: &Statement) {
        let mut local = |bindings: &[Binding], keyword| {
            self.group(|p| {
                p.bindings(keyword, bindings);
                p.space();
                p.text("in");
            });
        };
        match statement {
            Statement::Let(binding) => local(std::slice::from_ref(binding), ""),
            Statement::LetRec(bindings) => local(bindings, " rec"),
            Statement::Exception(name, argument) => {
                self.text("let exception ");
                self.constructor(name, argument.as_slice());
                self.text(" in");
            }
            Statement::Open(module) => {
                self.text("let open ");
                self.path(module);
                self.text(" in");
            }
            Statement::Do(expr) => {
                self.expr(expr, Level::If);
                self.text(";");
            }
        }
    }

    /// `let a = ... and b = ...`; `recursive` is ` rec` or empty.
    pub fn bindings(&mut self, recursive: &str, bindings: &[Binding]) {
        for (index, binding) in bindings.iter().enumerate() {
            if index > 0 {
                self.newline();
            }
            self.group(|p| {
                let inline = if binding.inline { "[@inline]" } else { "" };
                p.out.extend(match index {
                    0 => ["let", inline, recursive, " "],
                    _ => ["and", inline, "", " "],
                });
                p.pattern(&binding.pattern, true);
                p.parameters(&binding.parameters);
                if let Some(ty) = &binding.ty {
                    p.text(" : ");
                    p.nest(|p| p.ty(ty));
                }
                p.text(" =");
                p.hang(|p| p.top(&binding.value));
            });
        }
    }

    fn parameters(&mut self, parameters: &[Pattern]) {
        for parameter in parameters {
            self.text(" ");
            self.pattern(parameter, true);
        }
    }

    fn pattern(&mut self, pattern: &Pattern, atomic: bool) {
        match pattern {
            Pattern::Name(name) => self.text(name),
            Pattern::Path(path) => self.path(path),
            Pattern::Literal(literal) => {
                self.parenthesised(atomic && literal.is_negative(), |p| p.literal(literal));
            }
            Pattern::Constructor(name, argument) => self.parenthesised(atomic, |p| {
                p.path(name);
                p.text(" ");
                p.pattern(argument, true);
            }),
            Pattern::Tuple(parts) => self.parenthesised(true, |p| {
                p.separated(parts, |p| p.text(", "), |p, part| p.pattern(part, true));
            }),
            Pattern::Or(choices) => self.parenthesised(atomic, |p| {
                p.separated(choices, |p| p.text(" | "), |p, choice| p.pattern(choice, false));
            }),
            Pattern::Constraint(inner, ty) => self.parenthesised(true, |p| {
                p.pattern(inner, false);
                p.text(" : ");
                p.ty(ty);
            }),
            Pattern::Exception(inner) => self.parenthesised(atomic, |p| {
                p.text("exception ");
                p.pattern(inner, matches!(**inner, Pattern::Or(_)));
            }),
            Pattern::Labelled(label) => _ = self.label(label),
        }
    }

    fn label<'l>(&mut self, label: &'l Label) -> Option<&'l str> {
        let (sigil, name) = match label {
            Label::None => return None,
            Label::Named(name) => ("~", name),
            Label::Optional(name) => ("?", name),
        };
        self.out.extend([sigil, name]);
        Some(name)
    }
}
