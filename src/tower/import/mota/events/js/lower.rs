//! From oxc's syntax tree to ours.

use std::sync::Arc;

use oxc_ast::ast::{self, Expression, MemberExpression, Statement};
use oxc_span::Span;
use serde_json::Value;

use super::tree::{Function, Js, Stmt, json_number};

/// What lies deeper becomes [`Js::Other`], so that no walk over the tree can exhaust the stack.
const MAX_DEPTH: usize = 200;

pub(super) fn program(program: &ast::Program) -> Vec<Stmt> {
    // A script that begins with a string has it as a directive.
    let mut body = Vec::new();
    for directive in &program.directives {
        body.push(Stmt::Expr(text(directive.expression.value.as_str())));
    }
    body.extend(statements(&program.body, 0));
    body
}

fn text(text: &str) -> Js {
    Js::Literal(text.into())
}

fn statements(list: &[Statement], depth: usize) -> Vec<Stmt> {
    list.iter().flat_map(|one| statement(one, depth)).collect()
}

fn statement(source: &Statement, depth: usize) -> Vec<Stmt> {
    if depth > MAX_DEPTH {
        return vec![Stmt::Expr(Js::Other)];
    }
    let depth = depth + 1;
    let lowered = match source {
        Statement::BlockStatement(block) => return statements(&block.body, depth),
        Statement::EmptyStatement(_) | Statement::DebuggerStatement(_) => return Vec::new(),
        Statement::VariableDeclaration(declaration) => return declarations(declaration, depth),
        Statement::ForStatement(source) => return for_loop(source, depth),
        Statement::ExpressionStatement(source) => return effects(&source.expression, depth),
        Statement::FunctionDeclaration(source) => {
            let name = source.id.as_ref().map(|id| id.name.to_string());
            Stmt::Declare(name.unwrap_or_default(), function(source, depth))
        }
        Statement::IfStatement(source) => {
            let otherwise = source.alternate.iter().flat_map(|one| statement(one, depth)).collect();
            Stmt::If(expression(&source.test, depth), statement(&source.consequent, depth), otherwise)
        }
        Statement::WhileStatement(source) => {
            Stmt::While(expression(&source.test, depth), statement(&source.body, depth))
        }
        Statement::ForInStatement(source) => for_each(&source.left, &source.right, true, &source.body, depth),
        Statement::ForOfStatement(source) => for_each(&source.left, &source.right, false, &source.body, depth),
        Statement::ReturnStatement(source) => Stmt::Return(optional(source.argument.as_ref(), depth)),
        Statement::BreakStatement(source) if source.label.is_none() => Stmt::Break,
        Statement::ContinueStatement(source) if source.label.is_none() => Stmt::Continue,
        Statement::SwitchStatement(source) => {
            let mut parts = effects(&source.discriminant, depth);
            for case in &source.cases {
                parts.push(Stmt::Expr(optional(case.test.as_ref(), depth)));
                parts.extend(statements(&case.consequent, depth));
            }
            Stmt::Other(parts)
        }
        Statement::TryStatement(source) => {
            let handler = source.handler.iter().map(|handler| &handler.body);
            let blocks = [&source.block].into_iter().chain(handler).chain(&source.finalizer);
            Stmt::Other(blocks.flat_map(|block| statements(&block.body, depth)).collect())
        }
        _ => Stmt::Expr(Js::Other),
    };
    vec![lowered]
}

/// An expression whose value is not used.
fn effects(source: &Expression, depth: usize) -> Vec<Stmt> {
    match source {
        Expression::SequenceExpression(sequence) => {
            sequence.expressions.iter().map(|one| Stmt::Expr(expression(one, depth))).collect()
        }
        other => vec![Stmt::Expr(expression(other, depth))],
    }
}

fn binding_name(pattern: &ast::BindingPattern) -> Option<String> {
    pattern.get_binding_identifier().map(|identifier| identifier.name.to_string())
}

fn declarations(source: &ast::VariableDeclaration, depth: usize) -> Vec<Stmt> {
    let declare = |declarator: &ast::VariableDeclarator| {
        let value = optional(declarator.init.as_ref(), depth);
        match binding_name(&declarator.id) {
            Some(name) => Stmt::Declare(name, value),
            None => Stmt::Other(vec![Stmt::Expr(value)]),
        }
    };
    source.declarations.iter().map(declare).collect()
}

fn for_loop(source: &ast::ForStatement, depth: usize) -> Vec<Stmt> {
    let mut lowered = match &source.init {
        Some(ast::ForStatementInit::VariableDeclaration(declaration)) => declarations(declaration, depth),
        Some(other) => effects(other.to_expression(), depth),
        None => Vec::new(),
    };
    let test = source.test.as_ref().map_or(Js::Literal(true.into()), |test| expression(test, depth));
    let mut body = statement(&source.body, depth);
    body.extend(source.update.iter().flat_map(|update| effects(update, depth)));
    lowered.push(Stmt::While(test, body));
    lowered
}

fn for_each(left: &ast::ForStatementLeft, over: &Expression, keys: bool, body: &Statement, depth: usize) -> Stmt {
    let name = match left {
        ast::ForStatementLeft::VariableDeclaration(declaration) => {
            declaration.declarations.first().and_then(|first| binding_name(&first.id))
        }
        ast::ForStatementLeft::AssignmentTargetIdentifier(identifier) => Some(identifier.name.to_string()),
        _ => None,
    };
    Stmt::ForEach { name: name.unwrap_or_default(), over: expression(over, depth), keys, body: statement(body, depth) }
}

fn optional(source: Option<&Expression>, depth: usize) -> Js {
    source.map_or(Js::NULL, |source| expression(source, depth))
}

fn expression(source: &Expression, depth: usize) -> Js {
    if depth > MAX_DEPTH {
        return Js::Other;
    }
    let depth = depth + 1;
    let lower = |source: &Expression| expression(source, depth);
    match source {
        Expression::BooleanLiteral(literal) => Js::Literal(literal.value.into()),
        Expression::NullLiteral(_) => Js::NULL,
        Expression::NumericLiteral(literal) => Js::Literal(json_number(literal.value)),
        Expression::StringLiteral(literal) => text(literal.value.as_str()),
        Expression::RegExpLiteral(_) => Js::Name("RegExp".to_owned()),
        Expression::TemplateLiteral(template) => concatenation(template, depth),
        Expression::Identifier(identifier) if identifier.name == "undefined" => Js::NULL,
        Expression::Identifier(identifier) => Js::Name(identifier.name.to_string()),
        Expression::ThisExpression(_) => Js::Name("this".to_owned()),
        Expression::ParenthesizedExpression(inner) => lower(&inner.expression),
        Expression::ArrayExpression(array) => Js::Array(array.elements.iter().map(|one| element(one, depth)).collect()),
        Expression::ObjectExpression(source) => object(source, depth).unwrap_or(Js::Other),
        Expression::FunctionExpression(source) => function(source, depth),
        Expression::ArrowFunctionExpression(source) => arrow(source, depth),
        Expression::CallExpression(source) => call(&source.callee, &source.arguments, depth),
        Expression::NewExpression(source) => call(&source.callee, &source.arguments, depth),
        Expression::ChainExpression(chain) => match &chain.expression {
            ast::ChainElement::CallExpression(source) => call(&source.callee, &source.arguments, depth),
            other => other.as_member_expression().map_or(Js::Other, |source| member(source, depth)),
        },
        Expression::UnaryExpression(source) => unary(source.operator.as_str(), lower(&source.argument)),
        Expression::BinaryExpression(source) => {
            Js::Binary(source.operator.as_str(), Box::new([lower(&source.left), lower(&source.right)]))
        }
        Expression::LogicalExpression(source) => {
            Js::Binary(source.operator.as_str(), Box::new([lower(&source.left), lower(&source.right)]))
        }
        Expression::ConditionalExpression(source) => {
            Js::Conditional(Box::new([&source.test, &source.consequent, &source.alternate].map(lower)))
        }
        Expression::AssignmentExpression(source) => {
            let left = source.left.as_simple_assignment_target().map_or(Js::Other, |left| target(left, depth));
            Js::Assign(source.operator.as_str(), Box::new([left, lower(&source.right)]))
        }
        Expression::UpdateExpression(source) => {
            let operator = if source.operator == ast::UpdateOperator::Increment { "+=" } else { "-=" };
            Js::Assign(operator, Box::new([target(&source.argument, depth), Js::Literal(1.into())]))
        }
        other => other.as_member_expression().map_or(Js::Other, |source| member(source, depth)),
    }
}

fn unary(operator: &'static str, operand: Js) -> Js {
    // Minified data writes `true` as `!0`.
    if let Js::Literal(Value::Number(number)) = &operand
        && let Some(number) = number.as_f64()
    {
        match operator {
            "-" => return Js::Literal(json_number(-number)),
            "!" => return Js::Literal((number == 0.0).into()),
            _ => {}
        }
    }
    Js::Unary(operator, operand.into())
}

fn concatenation(template: &ast::TemplateLiteral, depth: usize) -> Js {
    if depth + 2 * template.expressions.len() > MAX_DEPTH {
        return Js::Other;
    }
    let mut words =
        template.quasis.iter().map(|part| text(part.value.cooked.as_ref().map_or("", |words| words.as_str())));
    let mut joined = words.next().unwrap_or(Js::Other);
    for (value, words) in template.expressions.iter().zip(words) {
        let value = expression(value, depth + 2 * template.expressions.len());
        joined = Js::Binary("+", Box::new([joined, value]));
        joined = Js::Binary("+", Box::new([joined, words]));
    }
    joined
}

fn element(source: &ast::ArrayExpressionElement, depth: usize) -> Js {
    if source.is_elision() { Js::NULL } else { source.as_expression().map_or(Js::Other, |one| expression(one, depth)) }
}

fn object(source: &ast::ObjectExpression, depth: usize) -> Option<Js> {
    let mut fields = Vec::new();
    for property in &source.properties {
        let ast::ObjectPropertyKind::ObjectProperty(property) = property else { return None };
        fields.push((property.key.static_name()?.into_owned(), expression(&property.value, depth)));
    }
    Some(Js::Object(fields))
}

fn call(callee: &Expression, arguments: &[ast::Argument], depth: usize) -> Js {
    let lower = |argument: &ast::Argument| argument.as_expression().map_or(Js::Other, |one| expression(one, depth));
    Js::Call(expression(callee, depth).into(), arguments.iter().map(lower).collect())
}

fn member(source: &MemberExpression, depth: usize) -> Js {
    let key = match source {
        MemberExpression::StaticMemberExpression(source) => text(source.property.name.as_str()),
        MemberExpression::ComputedMemberExpression(source) => expression(&source.expression, depth),
        MemberExpression::PrivateFieldExpression(_) => Js::Other,
    };
    Js::Member(expression(source.object(), depth).into(), key.into())
}

fn target(source: &ast::SimpleAssignmentTarget, depth: usize) -> Js {
    match source {
        ast::SimpleAssignmentTarget::AssignmentTargetIdentifier(identifier) => Js::Name(identifier.name.to_string()),
        other => other.as_member_expression().map_or(Js::Other, |source| member(source, depth)),
    }
}

fn function(source: &ast::Function, depth: usize) -> Js {
    let body = source.body.iter().flat_map(|body| statements(&body.statements, depth)).collect();
    function_of(&source.params, body, source.span)
}

fn arrow(source: &ast::ArrowFunctionExpression, depth: usize) -> Js {
    let body = match &source.body {
        ast::ArrowFunctionBody::FunctionBody(body) => statements(&body.statements, depth),
        value => vec![Stmt::Return(optional(value.as_expression(), depth))],
    };
    function_of(&source.params, body, source.span)
}

fn function_of(parameters: &ast::FormalParameters, mut body: Vec<Stmt>, span: Span) -> Js {
    // What a function does with default values is not worked out.
    if parameters.items.iter().any(|parameter| parameter.initializer.is_some()) {
        body = vec![Stmt::Other(body)];
    }
    let names = parameters.items.iter().map(|parameter| binding_name(&parameter.pattern).unwrap_or_default());
    Js::Function(Arc::new(Function { parameters: names.collect(), body, span: span.start..span.end }))
}
