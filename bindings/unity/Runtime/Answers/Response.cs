#nullable enable

using System.Text;

namespace PourhouseEngine
{
    /// <summary>What the server would have sent.</summary>
    public sealed class Response
    {
        internal Response(string mediaType, byte[] body) => (MediaType, Body) = (mediaType, body);

        /// <summary>Such as <c>application/json</c> or <c>image/png</c>.</summary>
        public string MediaType { get; }

        /// <summary>The bytes. A card's can go to <c>Texture2D.LoadImage</c>.</summary>
        public byte[] Body { get; }

        /// <summary>The body as text, for JSON, SVG and HTML.</summary>
        public string Text => Encoding.UTF8.GetString(Body);
    }
}
