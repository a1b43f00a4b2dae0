#nullable enable

using System;
using System.Collections.Generic;
using Newtonsoft.Json.Linq;

namespace PourhouseEngine
{
    /// <summary>A list of levels.</summary>
    public sealed class Pack<TLevel> : JsonObject
    {
        internal Pack(JObject fields, Func<JObject, TLevel> readLevel)
            : base(fields) =>
            Levels = fields.Required("levels").Objects(readLevel);

        /// <summary>The levels, in order.</summary>
        public IReadOnlyList<TLevel> Levels { get; }

        /// <summary>The code that makes them all again, with the same settings.</summary>
        public string Code => Fields.Required("code").Text();

        /// <summary>The version of the generator that made them.</summary>
        public int Generator => (int)Fields.Required("generator");
    }
}
