//! Each shop is a routine, and a carried kind that calls it.

use serde_json::Value;

use super::effects::{Effects, either, forever, give_one, refresh, set_number, together};
use super::formula::Formula;
use super::gap::{Gap, Translated};
use super::markup::plain_text;
use super::names::{shop_kind, symbol};
use super::speech::{Speech, in_both_languages, written};
use super::term::Term;
use super::translator::{Events, Local, Origin, Scope, elements, text_of};
use super::values::assign;
use crate::tower::definition::{Bonus, Choice, Entry, Event, Expr, Look, Statement, Text, Trigger};
use crate::tr;

impl<'a> Events<'a> {
    fn shop(&self, id: &str) -> Translated<&'a Value> {
        let found = elements(&self.first_data()["shops"]).iter().rfind(|shop| shop["id"] == id);
        found.ok_or_else(|| Gap::Missing(id.to_owned()))
    }

    pub(super) fn shop_is_open(&mut self, id: &str) -> Formula {
        self.variable(symbol(&format!("shop_{id}_open")), &Value::Null)
    }

    pub(super) fn set_shop_open(&mut self, id: &str, is_open: bool) -> Translated<Effects> {
        let mut effects = vec![set_number(&self.shop_is_open(id), is_open.into())?];
        if !self.is_always_listed(self.shop(id)?) {
            effects.push(set_number(&Formula::atom(shop_kind(id)), is_open.into())?);
        }
        Ok(together(effects))
    }

    /// Such a shop is in the inventory before it has opened.
    fn is_always_listed(&self, shop: &Value) -> bool {
        let sells_choices = shop["item"] != true && text_of(&shop["commonEvent"]).is_none();
        !self.is_old && shop["mustEnable"] != true && sells_choices
    }

    pub(super) fn open_shop(&mut self, id: &str, enters: bool) -> Translated<Effects> {
        let mut effects = self.set_shop_open(id, true)?;
        if enters || self.is_old {
            effects.push(Statement::Call(shop_kind(id)));
        }
        if self.is_old {
            effects.push(Statement::Stop);
        }
        Ok(effects)
    }

    pub(super) fn shops(&mut self) {
        for shop in elements(&self.first_data()["shops"]) {
            let Some(id) = text_of(&shop["id"]) else { continue };
            let kind = shop_kind(id);
            let scope = Scope::new(format!("data.js: shops.{id}"), Origin::Nowhere);
            let body = self.in_scope(Scope { hero_may_be_away: true, ..scope }, |events| {
                let effects = events.shop_routine(id, shop);
                events.or_list(effects).unwrap_or_default()
            });
            self.output.routines.insert(kind, body.into());
            self.output.legend.insert(kind, shop_entry(text_of(&shop["textInList"]).unwrap_or(id)));
            if self.is_always_listed(shop) {
                self.output.variables.insert(kind, Expr::whole(1));
            }
            let condition = self.quick_shop_condition();
            let body = vec![Statement::Call(kind)].into();
            self.output.triggers.push(Trigger {
                on: Event::Use,
                of: Some(kind),
                condition,
                body,
                ..Trigger::default()
            });
        }
    }

    fn quick_shop_condition(&mut self) -> Option<Expr> {
        let name = symbol("no_quick_shop");
        let floors = self.source.floors.iter().enumerate();
        let barred: Vec<_> = floors.filter(|(_, floor)| floor.json["canUseQuickShop"] == false).collect();
        if barred.is_empty() {
            return None;
        }
        if self.output.variables.insert(name, Expr::whole(0)).is_none() {
            for (index, _) in barred {
                self.preparation.extend(set_number(&Formula::atom(format_args!("{name}[{}]", index + 1)), 1));
            }
        }
        Formula::atom(format_args!("{name}[floor]")).not().expr().ok()
    }

    fn shop_routine(&mut self, id: &str, shop: &Value) -> Translated<Effects> {
        if let Some(name) = text_of(&shop["commonEvent"]) {
            return self.insert(&serde_json::json!({ "name": name, "args": shop["args"] }));
        }
        let times = if shop["use"].is_string() && shop["item"] != true { Some(self.times(id, shop)?) } else { None };
        let mut choices = Vec::new();
        self.scope.loops += 1;
        for (index, ware) in elements(&shop["choices"]).iter().enumerate() {
            self.within(&format!(".choices[{index}]"), |events| {
                let translated = match &times {
                    _ if shop["item"] == true => events.traded_item(&format!("{id}_{index}"), shop, ware),
                    Some(times) => events.old_ware(shop, ware, times).map(|choice| vec![choice]),
                    None => events.ware(id, ware).map(|choice| vec![choice]),
                };
                choices.extend(events.or_list(translated).unwrap_or_default());
            });
        }
        let text = in_both_languages(|language| tr!(language, "imported-leave"));
        choices.push(Choice { text, cancels: true, body: vec![Statement::Break(1)].into(), ..Choice::default() });
        let greeting = shop["text"].as_str().unwrap_or_default();
        let speech = match &times {
            Some(times) => self.old_greeting(shop, greeting, times)?,
            None => self.speech(greeting, &[]),
        };
        let visit = vec![forever(vec![speech.ask(choices)?])];
        if shop["disablePreview"] != true || !self.is_always_listed(shop) {
            return Ok(visit);
        }
        let closed = Statement::Note(in_both_languages(|language| tr!(language, "imported-not-open")));
        either(&self.shop_is_open(id), visit, vec![closed])
    }

    fn ware(&mut self, id: &str, ware: &Value) -> Translated<Choice> {
        let affordable = self.condition(&ware["need"])?;
        let mut choice = self.choice(ware);
        let is_always_listed = self.is_always_listed(self.shop(id)?);
        let condition = if is_always_listed { self.shop_is_open(id).join("and", &affordable) } else { affordable };
        choice.condition = Some(condition.expr()?);
        Ok(choice)
    }

    /// Before version 2.7, a shop counted its sales, alone or with others.
    fn times(&mut self, id: &str, shop: &Value) -> Translated<Formula> {
        if shop["commonTimes"] == true {
            return self.flag("commonTimes");
        }
        Ok(self.variable(symbol(&format!("shop_{id}_times")), &Value::Null))
    }

    /// `times`, and the price as `need`.
    fn old_locals(&mut self, price: &Value, times: &Formula) -> Translated<Vec<Local>> {
        let times = Local::new("times", times.clone().into());
        let price = self.evaluate_with(price, vec![times.clone()])?;
        Ok(vec![times, Local::new("need", price)])
    }

    fn old_greeting(&mut self, shop: &Value, greeting: &str, times: &Formula) -> Translated<Speech> {
        let [name, icon] = ["name", "icon"].map(|field| shop[field].as_str().unwrap_or_default());
        let locals = self.old_locals(&shop["need"], times)?;
        Ok(self.speech(&format!("\t[{name},{icon}]{greeting}"), &locals))
    }

    fn old_ware(&mut self, shop: &Value, ware: &Value, times: &Formula) -> Translated<Choice> {
        let has_own_price = !ware["need"].is_null() && ware["need"] != "";
        let locals = self.old_locals(if has_own_price { &ware["need"] } else { &shop["need"] }, times)?;
        let price = self.evaluate_with(&"need".into(), locals.clone())?;
        let currency = shop["use"].as_str().unwrap_or_default();
        let mut body = self.set_status(currency, "-=", &price)?;
        for effect in ware["effect"].as_str().unwrap_or_default().split(';') {
            let Some((name, amount)) = effect.split_once("+=") else { continue };
            let amount = self.evaluate_with(&amount.into(), locals.clone())?;
            body.extend(match name.trim().strip_prefix("item:") {
                Some(id) => self.set_item(id, "+=", &amount)?,
                None => self.set_value(name.trim(), "+=", &amount)?,
            });
        }
        body.push(give_one(times)?);

        let mut text = self.speech(ware["text"].as_str().unwrap_or_default(), &locals).text;
        if has_own_price {
            let ware = written(&text);
            let price = format!("{{{}}}", price.formula()?);
            text = in_both_languages(|language| match currency {
                "money" => tr!(language, "imported-for-gold", ware = ware, price = price),
                _ => tr!(language, "imported-for-xp", ware = ware, price = price),
            });
        }
        let condition = Some(self.status(currency)?.compare(">=", &price)?.formula()?.expr()?);
        Ok(Choice { text, condition, body: [together(body), vec![refresh()]].concat().into(), ..Choice::default() })
    }

    /// A choice to buy one and a choice to sell one, as far as the shop has prices for them.
    fn traded_item(&mut self, key: &str, shop: &Value, ware: &Value) -> Translated<Vec<Choice>> {
        let id = ware["id"].as_str().unwrap_or_default();
        let currency = text_of(&shop["use"]).unwrap_or("money");
        let item = written(&self.words(self.source.items[id]["name"].as_str().unwrap_or(id)));
        let stock = self.variable(symbol(&format!("shop_{key}_stock")), &ware["number"]);
        let shown = self.optional_condition(&ware["condition"])?;
        let one = Term::constant(1);
        let mut choices = Vec::new();
        for (field, is_bought) in [("money", true), ("sell", false)] {
            if ware[field].is_null() || ware[field] == "" {
                continue;
            }
            let price = self.evaluate(&ware[field])?;
            let mut body = self.set_status(currency, if is_bought { "-=" } else { "+=" }, &price)?;
            body.extend(self.obtain(id, if is_bought { "+=" } else { "-=" }, &one)?);
            let mut condition = match is_bought {
                true => self.status(currency)?.compare(">=", &price)?.condition()?,
                false => self.item_count(id).condition()?,
            };
            if ware["number"].is_number() {
                body.extend(assign(&stock, if is_bought { "-=" } else { "+=" }, &one)?);
                if is_bought {
                    condition = condition.join("and", &stock);
                }
            }
            let price = format!("{{{}}}", price.formula()?);
            let text = in_both_languages(|language| match is_bought {
                true => tr!(language, "imported-buy", item = item, price = price),
                false => tr!(language, "imported-sell", item = item, price = price),
            });
            let condition = Some(condition.expr()?);
            choices.push(Choice { text, shown: shown.clone(), condition, cancels: false, body: body.into() });
        }
        Ok(choices)
    }
}

fn shop_entry(name: &str) -> Entry {
    Entry::Carried {
        kept: true,
        aimed: false,
        powers: Vec::new(),
        slot: None,
        bonus: Bonus::default(),
        percent: Bonus::default(),
        unlisted: false,
        about: Text::default(),
        name: Some(plain_text(name).replace('\n', " ")),
        name_zh: None,
        sprite: Some(Look::Altar),
    }
}
