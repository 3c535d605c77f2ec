//! Every message exists in every language, and can be drawn.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use magic_tower::garden::catalogue::{PlantId, ZombieId};
use magic_tower::garden::{Figure, ItemCatalogue, Stat};
use magic_tower::text::Language;
use magic_tower::tower::definition::{Look, Tool};
use proc_macro2::TokenTree;
use strum::VariantArray;
use syn::parse::{Parse, ParseStream};
use syn::punctuated::Punctuated;
use syn::visit::Visit;
use syn::{Expr, ExprLit, Ident, Lit, LitStr, Meta, Token};

use crate::source_code::{rust_files, token_lists};
use crate::support::{files_in, in_project};

fn read_all(folder: &str) -> String {
    files_in(&in_project(folder)).into_values().map(|bytes| String::from_utf8(bytes).unwrap()).collect()
}

/// Each message's id with the variables that it uses.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let source = read_all(&format!("assets/locales/{}", language.code()));
    let mut messages = BTreeMap::new();
    for entry in fluent_syntax::parser::parse(source).unwrap().body {
        let Entry::Message(message) = entry else { continue };
        let mut variables = Variables::default();
        for pattern in message.value.iter().chain(message.attributes.iter().map(|attribute| &attribute.value)) {
            variables.visit_pattern(pattern);
        }
        messages.insert(message.id.name, variables.0);
    }
    messages
}

#[derive(Default)]
struct Variables(BTreeSet<String>);

impl Variables {
    fn visit_pattern(&mut self, pattern: &Pattern<String>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.visit_expression(expression);
            }
        }
    }

    fn visit_expression(&mut self, expression: &Expression<String>) {
        match expression {
            Expression::Inline(inline) => self.visit_inline(inline),
            Expression::Select { selector, variants } => {
                self.visit_inline(selector);
                for variant in variants {
                    self.visit_pattern(&variant.value);
                }
            }
        }
    }

    fn visit_inline(&mut self, inline: &InlineExpression<String>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.0.insert(id.name.clone());
            }
            InlineExpression::Placeable { expression } => self.visit_expression(expression),
            InlineExpression::FunctionReference { arguments, .. } => {
                // Named arguments, which are all that a term takes, can only be literals.
                for argument in &arguments.positional {
                    self.visit_inline(argument);
                }
            }
            InlineExpression::StringLiteral { .. }
            | InlineExpression::NumberLiteral { .. }
            | InlineExpression::MessageReference { .. }
            | InlineExpression::TermReference { .. } => {}
        }
    }
}

/// A message that the code asks for, and the variables that it gives.
struct MessageUse {
    id: String,
    variables: BTreeSet<String>,
}

impl MessageUse {
    fn plain(id: impl Into<String>) -> Self {
        Self { id: id.into(), variables: BTreeSet::new() }
    }
}

/// From the arguments of `tr!`.
impl Parse for MessageUse {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        let _language: Expr = input.parse()?;
        input.parse::<Token![,]>()?;
        let mut call = Self::plain(input.parse::<LitStr>()?.value());
        while input.parse::<Option<Token![,]>>()?.is_some() && !input.is_empty() {
            call.variables.insert(input.parse::<Ident>()?.to_string());
            input.parse::<Token![=]>()?;
            input.parse::<Expr>()?;
        }
        Ok(call)
    }
}

/// What `src` says about messages.
#[derive(Default)]
struct Code {
    uses: Vec<MessageUse>,
    strings: BTreeSet<String>,
}

impl Code {
    fn read() -> Self {
        let mut code = Self::default();
        for (path, text) in rust_files() {
            code.visit_file(&syn::parse_file(&text).unwrap());
            for tokens in token_lists(text.parse().unwrap()) {
                code.read_tokens(&tokens).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
            }
        }
        code
    }

    fn read_tokens(&mut self, tokens: &[TokenTree]) -> syn::Result<()> {
        for token in tokens {
            if let TokenTree::Literal(literal) = token
                && let Lit::Str(string) = Lit::new(literal.clone())
            {
                self.strings.insert(string.value());
            }
        }
        for window in tokens.windows(3) {
            if let [TokenTree::Ident(name), TokenTree::Punct(sign), TokenTree::Group(arguments)] = window
                && name == "tr"
                && sign.as_char() == '!'
            {
                self.uses.push(syn::parse2(arguments.stream())?);
            }
        }
        Ok(())
    }
}

/// The command line's `about` and `help` strings are ids too.
impl Visit<'_> for Code {
    fn visit_attribute(&mut self, attribute: &syn::Attribute) {
        if !attribute.path().is_ident("command") && !attribute.path().is_ident("arg") {
            return;
        }
        for setting in attribute.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated).unwrap() {
            if let Meta::NameValue(setting) = setting
                && (setting.path.is_ident("about") || setting.path.is_ident("help"))
                && let Expr::Lit(ExprLit { lit: Lit::Str(id), .. }) = setting.value
            {
                self.uses.push(MessageUse::plain(id.value()));
            }
        }
    }
}

/// The messages that are named after sprites, or after entries of Garden Siege's catalogue.
fn derived_ids() -> Vec<String> {
    let mut ids: Vec<_> = Look::all().iter().map(|look| look.id().to_owned()).collect();
    let plants = PlantId::all().map(|kind| format!("plant-{}", kind.id));
    let zombies = ZombieId::all().map(|kind| format!("zombie-{}", kind.id));
    for id in plants.chain(zombies) {
        ids.push(format!("{id}-does"));
        ids.push(id);
    }
    let ItemCatalogue { items, sets } = ItemCatalogue::standard();
    ids.extend(items.iter().map(|item| format!("item-{}", item.id)));
    ids.extend(sets.iter().map(|set| format!("set-{}", set.id)));
    ids.extend(Stat::VARIANTS.iter().map(|stat| format!("stat-{}", <&str>::from(stat))));
    ids.extend(Figure::VARIANTS.iter().map(|figure| <&str>::from(figure).to_owned()));
    ids
}

#[test]
fn every_language_has_the_same_messages() {
    let ids = |language| messages(language).into_keys().collect::<Vec<_>>();
    for &language in Language::VARIANTS {
        assert_eq!(ids(language), ids(Language::English));
    }
}

#[test]
fn every_message_that_the_code_asks_for_exists_and_is_given_its_variables() {
    let uses = Code::read().uses;
    for known in ["call-about", "call-seed", "term-welcome"] {
        assert!(uses.iter().any(|found| found.id == known), "{known} was not found in the code");
    }
    for &language in Language::VARIANTS {
        let messages = messages(language);
        assert!(messages["check-passed"].contains("monsters"));
        for MessageUse { id, variables } in &uses {
            let needed = messages.get(id).unwrap_or_else(|| panic!("no message {id}"));
            assert!(needed.is_subset(variables), "{id} needs {needed:?}");
        }
        for id in derived_ids() {
            assert!(messages.contains_key(&id), "no message {id}");
        }
    }
}

#[test]
fn no_message_is_unused() {
    let mut used = Code::read().strings;
    used.extend(derived_ids());
    let is_named_after_a_variant = |id: &str| id.starts_with("control-") || id.starts_with("ability-");
    let is_named_after_a_tool = |id: &str| Tool::all().any(|tool| id.ends_with(tool.data().id));
    let mut unused: Vec<_> = messages(Language::English).into_keys().collect();
    unused.retain(|id| !used.contains(id) && !is_named_after_a_variant(id) && !is_named_after_a_tool(id));
    assert!(unused.is_empty(), "{unused:?}");
}

#[cfg(feature = "gui")]
#[test]
fn every_control_is_named_and_every_character_has_a_glyph() {
    use magic_tower::app::play::controls::Control;
    use magic_tower::app::shell::{bindings::Scheme, fonts};
    use magic_tower::tower::draft::SPARE_LETTERS;

    let messages = messages(Language::English);
    assert!(Tool::all().all(|tool| messages.contains_key(&format!("control-{}", tool.data().id))));
    let names: BTreeSet<_> = Control::all().into_iter().map(|control| control.name(Language::English)).collect();
    assert_eq!(names.len(), Control::all().len());
    let texts =
        [read_all("assets/locales"), read_all("src/app"), read_all("assets/maps"), SPARE_LETTERS.into()].concat();
    let characters: BTreeSet<_> = texts.chars().filter(|character| !character.is_control()).collect();
    assert_eq!(characters.into_iter().filter(|&character| !fonts::is_built_in(character)).collect::<String>(), "");
}

#[cfg(feature = "gui")]
#[test]
fn traditional_chinese_and_european_letters_are_built_in() {
    let letters = "紅鑰藍寶戰層樓門裏魑魅鼴竜戦剣スライムŁłčőșțẞğıİėāðþŵ€ẽΩάЇґђ";
    assert_eq!(letters.replace(magic_tower::app::shell::fonts::is_built_in, ""), "");
}

#[cfg(feature = "gui")]
#[test]
fn no_chinese_line_begins_with_a_closing_sign_at_any_width() {
    use bevy_egui::egui::Context;
    use magic_tower::app::shell::{fonts, frames::Waker, theme, wrap};

    let context = Context::default();
    fonts::install(&context, <Waker as bevy::prelude::FromWorld>::from_world(&mut Default::default()));
    let text = "致败的一步：骷髅士兵（第 4 层），损失 160 生命；还能通关吗？不能！“撤销”，或者重来。";
    let _ = context.run_ui(Default::default(), |ui| {
        for width in 70..400 {
            let galley = wrap::layout(ui.painter(), text, theme::regular(13.0), theme::TEXT, width as f32);
            let rows: Vec<_> = galley.rows.iter().map(|row| row.text()).collect();
            let is_bad = |row: &String| {
                row.starts_with(['，', '。', '：', '；', '？', '！', '）', '”']) || row.ends_with(['（', '“'])
            };
            assert!(!rows.iter().any(is_bad) && galley.size().x <= width as f32, "{width}: {rows:?}");
            assert_eq!(rows.concat().replace(' ', ""), text.replace(' ', ""));
        }
    });
}
