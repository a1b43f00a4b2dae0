// Starts Swagger UI, with a plugin that shows an SVG answer as the picture that it is.

/** @typedef {Record<string, any>} Loose Swagger UI comes with no types. */

const SVG = "image/svg+xml";
const DOCUMENT = new URL("openapi.json", location.href);

/**
 * As an image, a drawing can run no script and fetch nothing.
 * @param {Loose} React
 * @param {string} source
 */
function picture(React, source) {
  const src = `data:${SVG},${encodeURIComponent(source)}`;
  return React.createElement("img", { className: "drawing", src, alt: "The drawing" });
}

/**
 * Puts the picture above the source in an answer to "Try it out".
 * @param {unknown} Original
 * @param {Loose} system
 */
function responseBody(Original, { React }) {
  return (/** @type {Loose} */ props) => {
    const isDrawing = props.contentType?.startsWith(SVG) && typeof props.content === "string";
    const original = React.createElement(Original, props);
    return React.createElement("div", {}, isDrawing && picture(React, props.content), original);
  };
}

/**
 * Swagger UI can make up no example of SVG, so this has the service draw the example request.
 * @param {unknown} Original
 * @param {Loose} system
 */
function modelExample(Original, { React, specSelectors }) {
  /** @param {{ path: string, body: string | undefined }} props */
  function DrawnExample({ path, body }) {
    const [source, setSource] = React.useState();
    React.useEffect(() => {
      if (!body) return;
      const post = { method: "POST", headers: { "Content-Type": "application/json" }, body };
      fetch(new URL(`.${path}`, DOCUMENT), post)
        .then((response) => (response.ok ? response.text() : undefined))
        .then(setSource, () => {});
    }, [path, body]);
    return source ? picture(React, source) : "A picture. Use “Try it out” to see one.";
  }

  return (/** @type {Loose} */ props) => {
    const [, path, method, section, status] = props.specPath ?? [];
    const operation = specSelectors.specJson().getIn(["paths", path, method]);
    const content = section === "responses" && operation?.getIn([section, status, "content"]);
    if (!content || content.has("application/json") || !content.has(SVG)) {
      return React.createElement(Original, props);
    }
    const request = operation.getIn(["requestBody", "content", "application/json", "example"]);
    const example = React.createElement(DrawnExample, { path, body: JSON.stringify(request) });
    return React.createElement(Original, { ...props, example });
  };
}

/** @type {(options: Record<string, unknown>) => void} */
const startSwaggerUi = Reflect.get(window, "SwaggerUIBundle");

startSwaggerUi({
  url: DOCUMENT.href,
  dom_id: "#swagger-ui",
  deepLinking: true,
  plugins: [() => ({ wrapComponents: { responseBody, modelExample } })],
  // Otherwise it sends the document to an online validator.
  validatorUrl: null,
});
