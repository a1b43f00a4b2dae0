#nullable enable

using System;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;

namespace PourhouseEngine
{
    /// <summary>
    /// A puzzle, a move or an answer. It never changes, and keeps all of its JSON, so it goes back to the engine with
    /// every field, even one that has no property here.
    /// </summary>
    public abstract class JsonObject
    {
        private protected JsonObject(JObject fields) => Fields = fields;

        private protected JObject Fields { get; }

        /// <summary>Its JSON, to save or to post.</summary>
        public string ToJson() => Fields.ToString(Formatting.None, Array.Empty<JsonConverter>());

        /// <inheritdoc cref="ToJson"/>
        public override string ToString() => ToJson();
    }
}
