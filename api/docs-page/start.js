// Starts Swagger UI, and has it show a picture wherever one is the chosen media type.

/** @typedef {Record<string, any>} Loose Swagger UI comes with no types. */

const SVG = "image/svg+xml";
const DOCUMENT = new URL("openapi.json", location.href);
/** @type {Record<string, string | undefined>} */
const FORMATS = { [SVG]: "svg", "image/png": "png" };

/**
 * As an image, a drawing can run no script and fetch nothing.
 * @param {Loose} React
 * @param {string} src
 */
function picture(React, src) {
  return React.createElement("img", { className: "drawing", src, alt: "The drawing" });
}

/**
 * Swagger UI asks for a media type with Accept, and the service takes `format` instead.
 * @param {{ url: string, headers: Record<string, string> }} request
 */
function withFormat(request) {
  const [url, format] = [new URL(request.url, DOCUMENT), FORMATS[request.headers.accept ?? ""]];
  if (format && !url.searchParams.has("format")) {
    request.url += `${url.search ? "&" : "?"}format=${format}`;
  }
  return request;
}

/**
 * Puts the picture above the source in an answer to "Try it out".
 * @param {unknown} Original
 * @param {Loose} system
 */
function responseBody(Original, { React }) {
  return (/** @type {Loose} */ props) => {
    const isDrawing = props.contentType?.startsWith(SVG) && typeof props.content === "string";
    const src = isDrawing && `data:${SVG},${encodeURIComponent(props.content)}`;
    const original = React.createElement(Original, props);
    return React.createElement("div", {}, src && picture(React, src), original);
  };
}

/**
 * Sends an operation's example, and gives the picture that comes back.
 * @param {string} path
 * @param {Loose} operation
 * @param {string} format
 * @returns {Promise<Blob>}
 */
async function drawExample(path, operation, format) {
  const query = new URLSearchParams({ format });
  for (const { name, example, in: place } of operation.parameters) {
    if (place === "path") path = path.replace(`{${name}}`, example);
    else if (example !== undefined) query.set(name, example);
  }
  const body = JSON.stringify(operation.requestBody?.content["application/json"].example);
  const address = new URL(`.${path}?${query}`, DOCUMENT);
  const response = await fetch(address, { method: body ? "POST" : "GET", body });
  if (!response.ok) throw new Error(`The example got ${response.status}.`);
  return response.blob();
}

/**
 * Swagger UI can make up no example of a picture, so this has the service draw one.
 * @param {unknown} Original
 * @param {Loose} system
 */
function modelExample(Original, { React, specSelectors, oas3Selectors }) {
  /** @param {{ path: string, operation: Loose, format: string }} props */
  function DrawnExample({ path, operation, format }) {
    const [src, setSrc] = React.useState();
    React.useEffect(() => {
      const drawing = drawExample(path, operation.toJS(), format).then(URL.createObjectURL);
      drawing.then(setSrc, () => {});
      return () => void drawing.then(URL.revokeObjectURL, () => {});
    }, []);
    return src ? picture(React, src) : "A picture. Use “Try it out” to see one.";
  }

  return (/** @type {Loose} */ props) => {
    const [, path, method, section, status] = props.specPath ?? [];
    if (section !== "responses" || status !== "200") return React.createElement(Original, props);
    const operation = specSelectors.specJson().getIn(["paths", path, method]);
    const first = operation.getIn([section, status, "content"]).keySeq().first();
    const format = FORMATS[oas3Selectors.responseContentType(path, method) ?? first];
    const drawn =
      format && React.createElement(DrawnExample, { key: format, path, operation, format });
    return React.createElement(Original, { ...props, example: drawn ?? props.example });
  };
}

/** @type {(options: Record<string, unknown>) => void} */
const startSwaggerUi = Reflect.get(window, "SwaggerUIBundle");

startSwaggerUi({
  url: DOCUMENT.href,
  dom_id: "#swagger-ui",
  deepLinking: true,
  // The list of every schema starts folded. Each route shows those that it uses.
  defaultModelsExpandDepth: 0,
  requestInterceptor: withFormat,
  plugins: [() => ({ wrapComponents: { responseBody, modelExample } })],
  // Otherwise it sends the document to an online validator.
  validatorUrl: null,
});
