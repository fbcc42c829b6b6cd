//! Turns the nodes of Lezer's four grammars into the constructs that all languages share.
//!
//! The grammars mostly use different names for different things, so one table serves them all. Each rule returns
//! `None` for a node that is not as it expects, and that node becomes `Other`.

mod context;
mod declarations;
mod expressions;
mod literals;
mod operators;
mod precedence;
mod statements;

use super::draft::{Construct, RoughNode, Slot};
use super::syntax::{ERROR, Syntax};
use crate::code::language::Language;
use context::Lowering;

/// The block that is the whole program.
pub(super) fn program(root: &Syntax, language: Language) -> RoughNode {
    Lowering { language }.block(root)
}

impl Lowering {
    fn lower(self, node: &Syntax) -> RoughNode {
        self.by_rule(node).unwrap_or_else(|| self.other(node))
    }

    fn lower_all(self, nodes: Vec<&Syntax>) -> Vec<RoughNode> {
        nodes.into_iter().map(|node| self.lower(node)).collect()
    }

    fn other(self, node: &Syntax) -> RoughNode {
        RoughNode::new(Construct::Other, &node.span).with_all(Slot::Item, self.lower_all(node.parts()))
    }

    /// A rule checks the node before it lowers any child. Giving up later would lower the children twice, at each
    /// level of a deep tree.
    fn by_rule(self, node: &Syntax) -> Option<RoughNode> {
        let is_python = self.language == Language::Python;
        let leaf = |construct| Some(RoughNode::new(construct, &node.span));
        match node.name.as_str() {
            "Block"
            | "Body"
            | "CompoundStatement"
            | "ConstructorBody"
            | "SwitchBlock"
            | "SwitchBody"
            | "ClassBody"
            | "RecordBody"
            | "FieldDeclarationList" => Some(self.block(node)),
            _ if node.child(&[ERROR]).is_some() => None,

            "ExpressionStatement" => self.expression_statement(node),
            "AssignStatement" | "UpdateStatement" => self.python_assignment(node),
            "IfStatement" if is_python => self.python_if(node),
            "IfStatement" => self.if_statement(node),
            "ForStatement" if is_python => self.python_for(node),
            "ForStatement" => self.for_statement(node),
            "ForRangeLoop" | "EnhancedForStatement" => self.typed_for_each(node),
            "WhileStatement" | "DoStatement" => self.while_statement(node),
            "SwitchStatement" => self.switch(node),
            "SwitchLabel" | "CaseLabel" | "DefaultLabel" => Some(self.case(node)),
            "LabeledStatement" => Some(self.lower(node.children.last()?)),
            "ReturnStatement" => Some(self.return_statement(node)),
            "BreakStatement" => leaf(Construct::Break),
            "ContinueStatement" => leaf(Construct::Continue),
            "PackageDeclaration" => leaf(Construct::Package),

            "ClassDeclaration"
            | "ClassDefinition"
            | "EnumDeclaration"
            | "InterfaceDeclaration"
            | "RecordDeclaration"
            | "StructSpecifier"
            | "ClassSpecifier" => self.class(node),
            "FunctionDefinition"
            | "FunctionDeclaration"
            | "FunctionExpression"
            | "MethodDeclaration"
            | "ConstructorDeclaration"
            | "LambdaExpression"
            | "ArrowFunction" => self.function(node),
            "Declaration" | "FieldDeclaration" | "LocalVariableDeclaration" | "ConstantDeclaration" => {
                Some(self.typed_declaration(node))
            }
            "VariableDeclaration" => self.untyped_declaration(node),
            "PreprocDirective" => self.definition(node),

            "ParenthesizedExpression" | "ConditionClause" => self.parenthesised(node),
            "UpdateExpression" | "PostfixExpression" => self.increment(node),
            "UnaryExpression" if operators::is_increment(node) => self.increment(node),
            _ if operators::is_operation(node) => self.operation(node),
            "SubscriptExpression" | "ArrayAccess" => self.index(node),
            "MemberExpression" | "FieldExpression" | "FieldAccess" => self.member(node),
            "CallExpression" => self.call(node),
            "MethodInvocation" => self.java_call(node),
            "NewExpression" | "ObjectCreationExpression" | "ArrayCreationExpression" => self.creation(node),
            "ArrayExpression"
            | "TupleExpression"
            | "ArrayPattern"
            | "ArrayInitializer"
            | "InitializerList"
            | "StructuredBindingDeclarator" => Some(self.list(node)),
            "ComprehensionExpression" | "ArrayComprehensionExpression" | "SetComprehensionExpression" => {
                self.comprehension(node)
            }

            "Identifier" | "VariableName" | "VariableDefinition" | "Definition" | "FieldIdentifier" | "MethodName"
            | "PropertyDefinition" | "this" => leaf(Construct::Name(node.text.to_owned())),
            "ScopedIdentifier" | "TemplateFunction" => leaf(Construct::Name(literals::plain_name(node)?.to_owned())),
            "Number" | "IntegerLiteral" | "FloatingPointLiteral" => leaf(literals::number(node.text)?),
            "True" | "False" | "Boolean" | "BooleanLiteral" => {
                leaf(Construct::Boolean(node.text.eq_ignore_ascii_case("true")))
            }
            "CharLiteral" | "CharacterLiteral" => leaf(Construct::Character(literals::character(node.text)?)),
            "String" | "StringLiteral" | "TextBlock" | "FormatString" | "TemplateString" => self.string(node),
            _ => None,
        }
    }
}
