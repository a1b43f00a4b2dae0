/**
 * Copies the sprites into the page. Used from their own file, they would be fetched again for each
 * new element, and vanish whenever the service is down.
 */
export function loadSprites() {
  // Unlike `fetch`, this gives a document, and the page's policy lets no script parse one.
  const request = new XMLHttpRequest();
  request.open("GET", "page/art/sprites.svg");
  request.addEventListener("load", () => {
    const sheet = request.responseXML?.documentElement;
    sheet?.setAttribute("class", "unseen");
    sheet?.setAttribute("aria-hidden", "true");
    document.body.append(sheet ?? "");
  });
  request.send();
}
