//! A minified build, which has the assignments of many files in one.

use std::collections::BTreeMap;

use oxc_ast::ast::{AssignmentTarget, Expression, Program, Statement};
use oxc_span::GetSpan;

use super::parser::{JsError, parse};

/// Each as a file of its own would have it, by the variable or the property that it assigns to.
pub fn assignments(source: &str) -> Result<BTreeMap<String, String>, JsError> {
    parse(source, |parsed| assignments_in(&parsed.program, source))
}

fn assignments_in(program: &Program, source: &str) -> BTreeMap<String, String> {
    let mut parts = BTreeMap::new();
    for statement in &program.body {
        if let Statement::VariableDeclaration(variables) = statement {
            for variable in &variables.declarations {
                let name = variable.id.span().source_text(source);
                parts.insert(name.to_owned(), format!("var {}", variable.span.source_text(source)));
            }
        } else if let Statement::ExpressionStatement(statement) = statement {
            let expressions = match &statement.expression {
                Expression::SequenceExpression(sequence) => &sequence.expressions[..],
                single => std::slice::from_ref(single),
            };
            for expression in expressions {
                if let Expression::AssignmentExpression(assignment) = expression
                    && let AssignmentTarget::StaticMemberExpression(member) = &assignment.left
                {
                    parts.insert(member.property.name.to_string(), assignment.span.source_text(source).to_owned());
                }
            }
        }
    }
    parts
}
