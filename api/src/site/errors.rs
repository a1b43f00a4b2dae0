//! The page that a problem's `type` leads to.

use maud::{DOCTYPE, html};
use pourhouse_operations::host::ProblemKind;

const STYLE: &str = "body { max-width: 44rem; margin: 2rem auto; padding: 0 1rem; font: 1rem/1.5 system-ui } \
                     section { padding: 0.1rem 1rem; border-radius: 0.6rem } \
                     h2 { font-size: 1.1rem } :target { background: #ffeab0 }";

pub(super) fn page() -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { "Pourhouse errors" }
                style { (STYLE) }
            }
            body {
                h1 { "Pourhouse errors" }
                p { "Each is sent as RFC 9457 describes. The routes are in " a href="../docs" { "the docs" } "." }
                @for kind in ProblemKind::ALL {
                    @let (status, code, title) = kind.describe();
                    section id=(code) {
                        h2 { (status) " " code { (code) } }
                        p {
                            (title) ". "
                            @for (index, part) in kind.advice().split('`').enumerate() {
                                @if index % 2 == 1 { code { (part) } } @else { (part) }
                            }
                        }
                    }
                }
            }
        }
    };
    page.into_string()
}
