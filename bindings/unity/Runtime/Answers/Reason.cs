#nullable enable

using Newtonsoft.Json.Linq;

namespace PourhouseEngine
{
    /// <summary>What to tell a player about a lost game, an illegal move or a mistake in a puzzle.</summary>
    public sealed class Reason : JsonObject
    {
        private Reason(JObject fields) : base(fields) { }

        /// <summary>For programs, such as <c>cup_full</c>. New codes may appear.</summary>
        public string Code => Fields.Required("code").Text();

        /// <summary>A sentence in the language of <see cref="Options.Lang"/>. It counts cups from 1.</summary>
        public string Text => Fields.Required("text").Text();

        /// <summary>A copy of each number and name in the text, for words of your own. Cups count from 0.</summary>
        public JObject Args => Fields.Required("args").DeepClone().Object();

        internal static Reason Read(JObject fields) => new Reason(fields);
    }
}
