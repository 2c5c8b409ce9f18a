//! A dialog over the whole page.

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::app::Message;
use super::icons::Icon;
use super::markup::{Content, Markup, On, div, tag, text};
use super::view::View;

#[derive(Properties, PartialEq)]
struct Props {
    class: &'static str,
    title: String,
    onclose: Callback<Event>,
    panel: Html,
}

/// The browser's own dialog, which keeps the focus inside, closes on Escape and gives the focus back.
struct Modal(NodeRef);

impl Component for Modal {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Modal>) -> Modal {
        Modal(NodeRef::default())
    }

    fn view(&self, context: &Context<Modal>) -> Html {
        let props = context.props();
        let dialog = tag("dialog", props.class).node(&self.0).label(&props.title);
        dialog.on(On::onclose, props.onclose.clone()).child(props.panel.clone()).html()
    }

    fn rendered(&mut self, _: &Context<Modal>, first: bool) {
        if first && let Some(dialog) = self.0.cast::<HtmlDialogElement>() {
            let _ = dialog.show_modal();
        }
    }
}

pub fn draw(view: View, key: &'static str, class: &'static str, body: Markup, closed: Message) -> Html {
    let title = view.word(key);
    let close = tag("button", "quiet square").label(&view.word("close")).child(Icon::CLOSE);
    let header = tag("header", "")
        .child(text("h2", "", &title))
        .child(tag("form", "").attribute("method", "dialog").child(close));
    let panel = div("panel").child(header).child(body).html();
    html! { <Modal {class} {title} onclose={view.send.reform(move |_| closed.clone())} {panel} /> }
}
