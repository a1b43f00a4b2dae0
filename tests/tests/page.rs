//! The page's files. What they do in a browser is tested in `tests/browser`.

use std::fs;
use std::path::{Path, PathBuf};

use pourhouse_tests::{Api, escaped};

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let shown = paths.filter(|path| !path.file_name().unwrap().to_string_lossy().starts_with('.'));
    shown.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

#[test]
fn every_file_of_the_page_is_served_as_written_with_its_type() {
    let api = Api::start();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../api/page");
    let files = files_under(&folder);
    assert!(files.contains(&folder.join("main.js")));

    let messages = folder.join("languages");
    for file in files.into_iter().filter(|file| !file.starts_with(&messages)) {
        let name = file.strip_prefix(&folder).unwrap().to_str().unwrap().replace('\\', "/");
        let path = match name.as_str() {
            // The server adds to the one, and writes the module that the other declares.
            "index.html" | "water-sort/fruit-paths.d.ts" => continue,
            "embed.html" => "/embed".into(),
            "print.html" => "/print".into(),
            _ => format!("/page/{name}"),
        };
        let content_type = match file.extension().unwrap().to_str().unwrap() {
            "html" => "text/html; charset=utf-8",
            "css" => "text/css; charset=utf-8",
            "js" => "text/javascript; charset=utf-8",
            "svg" => "image/svg+xml",
            "txt" => "text/plain; charset=utf-8",
            "woff2" => "font/woff2",
            other => panic!("{name}: no content type is known for .{other}"),
        };
        let response = api.get(&path);
        assert_eq!(response.status, 200, "{name}");
        assert_eq!(response.header("content-type"), Some(content_type), "{name}");
        assert!(response.body == fs::read(&file).unwrap(), "{name} is served changed");
    }
}

#[test]
fn the_page_has_the_drawings_fruit_for_every_flavour() {
    let api = Api::start();
    let module = api.get("/page/water-sort/fruit-paths.js").text();
    let json = module.split_once(" = ").unwrap().1.trim_end_matches([';', '\n']);
    let paths: serde_json::Value = serde_json::from_str(json).unwrap();
    for flavour in api.get("/v1/water-sort/flavours").ok()["flavours"].as_array().unwrap() {
        let icon = flavour["icon"].as_str().unwrap();
        let layout = escaped(&format!("{icon}A/A{icon}/-"));
        let drawing = api.get(&format!("/v1/water-sort/draw?layout={layout}")).text();
        assert!(drawing.contains(paths[icon][0]["d"].as_str().unwrap()), "{flavour}");
    }
}

#[test]
fn the_policy_allows_nothing_inline_and_nothing_from_elsewhere() {
    let page = Api::start().get("/");
    let policy = page.header("content-security-policy").unwrap();
    let directives: Vec<&str> = policy.split("; ").collect();
    for needed in ["default-src 'self'", "base-uri 'none'", "frame-ancestors 'none'"] {
        assert!(directives.contains(&needed), "{policy}");
    }
    for source in directives.iter().flat_map(|directive| directive.split(' ').skip(1)) {
        assert!(["'self'", "'none'", "'script'", "blob:"].contains(&source), "{policy}");
    }
}

fn policy_of(api: &Api, path: &str) -> String {
    policy_behind(api, path, "puzzles.example:8443")
}

fn policy_behind(api: &Api, path: &str, host: &str) -> String {
    let response = api.send(&format!("GET {path}"), &[&format!("X-Forwarded-Host: {host}")], b"");
    assert_eq!(response.status, 200, "{path}");
    // Either would undo what the policy allows.
    for name in ["x-frame-options", "cross-origin-resource-policy"] {
        assert_eq!(response.header(name), None, "{path}");
    }
    response.header("content-security-policy").unwrap().to_owned()
}

#[test]
fn the_embed_has_the_pages_policy_but_for_who_may_frame_it() {
    let open = Api::start();
    let own = "'self' http://puzzles.example:8443 https://puzzles.example:8443";
    let page = policy_of(&open, "/").replace("'self'", own);
    assert_eq!(policy_of(&open, "/embed"), page.replace("frame-ancestors 'none'; ", ""));

    let narrowed = Api::with_flags(&["--frame-ancestors=self,https://*.Puzzles.example/"]);
    let sites = "frame-ancestors 'self' https://*.puzzles.example";
    assert_eq!(policy_of(&narrowed, "/embed"), page.replace("frame-ancestors 'none'", sites));
    assert_eq!(narrowed.get("/embed").header("cache-control"), Some("no-store"));
    for path in ["/", "/print", "/docs", "/docs/errors", "/page/art/icon.svg"] {
        assert!(policy_of(&narrowed, path).contains("frame-ancestors 'none'"), "{path}");
    }
}

#[test]
fn only_a_plain_host_enters_the_embeds_policy() {
    let api = Api::start();
    let unnamed = policy_of(&api, "/").replace("frame-ancestors 'none'; ", "");
    for host in ["*", "a.example; script-src *", "a.example 'unsafe-inline'", "bücher.example"] {
        assert_eq!(policy_behind(&api, "/embed", host), unnamed);
    }
}

#[test]
fn the_print_page_takes_a_sheets_own_styles_but_no_script_of_it() {
    let policy = policy_of(&Api::start(), "/print");
    assert!(policy.starts_with("default-src 'self'; style-src 'self' 'unsafe-inline'; "));
    assert!(!policy.contains("script-src"), "{policy}");
}

#[test]
fn a_slash_after_embed_leads_to_it() {
    assert_eq!(Api::start().get("/embed/").header("location"), Some("../embed"));
}

#[test]
fn a_browser_asks_again_for_each_file_so_that_releases_never_mix() {
    let api = Api::start();
    let first = api.get("/page/main.js");
    assert_eq!(first.header("cache-control"), Some("no-cache"));
    let held = format!("If-None-Match: {}", first.header("etag").unwrap());
    assert_eq!(api.send("GET /page/main.js", &[&held], b"").status, 304);
}

#[test]
fn a_query_that_another_site_adds_to_a_link_does_not_stop_the_page() {
    assert_eq!(Api::start().get("/?utm_source=newsletter").status, 200);
}

#[test]
fn only_the_built_in_files_are_served() {
    let api = Api::start();
    for path in ["/page/", "/page/missing.js", "/page/embed.html", "/page/../Cargo.toml"] {
        api.get(path).problem("not_found", None);
    }
}
