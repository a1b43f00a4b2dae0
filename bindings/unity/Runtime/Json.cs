#nullable enable

using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;

namespace PourhouseEngine
{
    /// <summary>
    /// Reads and writes JSON through Newtonsoft's tokens alone. Its serializer works by reflection, which IL2CPP and
    /// managed stripping can break.
    /// </summary>
    internal static class Json
    {
        internal static JObject Parse(string json)
        {
            // By default a code or a colour that looks like a time would be rewritten as one.
            using var reader = new JsonTextReader(new StringReader(json))
            {
                DateParseHandling = DateParseHandling.None,
            };
            try
            {
                var settings = new JsonLoadSettings
                {
                    DuplicatePropertyNameHandling = DuplicatePropertyNameHandling.Error,
                    LineInfoHandling = LineInfoHandling.Ignore,
                };
                var fields = JObject.Load(reader, settings);
                // Reading on refuses anything but a comment after the object.
                while (reader.Read())
                {
                }
                return fields;
            }
            catch (JsonReaderException error)
            {
                throw new FormatException($"The text is not one JSON object: {error.Message}", error);
            }
        }

        /// <summary>
        /// The body of a hint or a score. It is written at once, so the game may go on changing its list.
        /// </summary>
        internal static string Play(JsonObject puzzle, IEnumerable<JsonObject> moves) =>
            $"{{\"puzzle\":{puzzle.ToJson()},\"moves\":[{string.Join(",", moves.Select(move => move.ToJson()))}]}}";

        /// <summary>A field, or null if it is null or absent.</summary>
        internal static JToken? Optional(this JObject fields, string name) =>
            fields[name] is { Type: not JTokenType.Null } value ? value : null;

        internal static JToken Required(this JObject fields, string name) =>
            fields.Optional(name) ?? throw new FormatException($"The JSON has no `{name}`.");

        internal static T? Object<T>(this JToken? value, Func<JObject, T> read)
            where T : class =>
            value is null ? null : read(value.Object());

        internal static JObject Object(this JToken value) =>
            value as JObject ?? throw new FormatException($"`{value.Path}` is not an object.");

        /// <summary>The items of a list, or none if it is absent.</summary>
        internal static IReadOnlyList<T> List<T>(this JToken? value, Func<JToken, T> read)
        {
            value ??= new JArray();
            var items = value as JArray ?? throw new FormatException($"`{value.Path}` is not a list.");
            var list = new T[items.Count];
            for (var index = 0; index < list.Length; index++)
            {
                list[index] = read(items[index]);
            }
            return Array.AsReadOnly(list);
        }

        internal static IReadOnlyList<T> Objects<T>(this JToken? value, Func<JObject, T> read) =>
            value.List(item => read(item.Object()));

        internal static IReadOnlyList<int> Numbers(this JToken? value) => value.List(item => (int)item);

        internal static IReadOnlyList<string> Texts(this JToken? value) => value.List(Text);

        internal static string Text(this JToken value) =>
            value.Type == JTokenType.Null ? throw new FormatException($"`{value.Path}` is null.") : (string)value!;

        /// <summary>The member of an enum that a keyword names, as <c>whole_run</c> names <c>WholeRun</c>.</summary>
        internal static T Keyword<T>(this JToken value)
            where T : struct, Enum =>
            Enum.TryParse(value.Text().Replace("_", "").Replace("-", ""), ignoreCase: true, out T member)
                ? member
                : throw new FormatException($"This package does not know `{value.Text()}` as a `{value.Path}`.");

        /// <summary>The keyword for a member of an enum.</summary>
        internal static string Keyword(Enum member)
        {
            var keyword = new StringBuilder();
            foreach (var letter in member.ToString())
            {
                keyword.Append(char.IsUpper(letter) && keyword.Length > 0 ? "_" : "");
                keyword.Append(char.ToLowerInvariant(letter));
            }
            return keyword.ToString();
        }
    }
}
