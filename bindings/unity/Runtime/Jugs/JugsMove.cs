#nullable enable

using System;
using System.Collections.Generic;
using Newtonsoft.Json.Linq;

namespace PourhouseEngine
{
    /// <summary>What a player does with jugs.</summary>
    public enum JugsAction
    {
        /// <summary>Fills a jug from the tap.</summary>
        Fill,
        /// <summary>Empties a jug into the drain.</summary>
        Empty,
        /// <summary>Pours one jug into another.</summary>
        Pour,
        /// <summary>Takes back the last move.</summary>
        Undo,
        /// <summary>Begins a new attempt.</summary>
        Restart,
    }

    /// <summary>One thing that a player did, or that the engine advises. Jugs count from 0.</summary>
    public sealed class JugsMove : JsonObject
    {
        private JugsMove(JObject fields) : base(fields) => After = fields.Optional("after")?.Numbers();

        /// <summary>What was done.</summary>
        public JugsAction Action => Fields.Required("action").Keyword<JugsAction>();

        /// <summary>The jug that is emptied or poured.</summary>
        public int? From => (int?)Fields["from"];

        /// <summary>The jug that is filled or poured into.</summary>
        public int? To => (int?)Fields["to"];

        /// <summary>In the engine's moves, the amount moved.</summary>
        public int? Amount => (int?)Fields["amount"];

        /// <summary>In the engine's moves, what each jug then holds.</summary>
        public IReadOnlyList<int>? After { get; }

        /// <summary>In the engine's moves, a sentence in the language of <see cref="Options.Lang"/>.</summary>
        public string? Text => (string?)Fields["text"];

        /// <inheritdoc cref="JugsAction.Fill"/>
        public static JugsMove Fill(int jug) => Read(new JObject { ["action"] = "fill", ["to"] = jug });

        /// <inheritdoc cref="JugsAction.Empty"/>
        public static JugsMove Empty(int jug) => Read(new JObject { ["action"] = "empty", ["from"] = jug });

        /// <inheritdoc cref="JugsAction.Pour"/>
        public static JugsMove Pour(int from, int to) =>
            Read(new JObject { ["action"] = "pour", ["from"] = from, ["to"] = to });

        /// <inheritdoc cref="JugsAction.Undo"/>
        public static JugsMove Undo() => Read(new JObject { ["action"] = "undo" });

        /// <inheritdoc cref="JugsAction.Restart"/>
        public static JugsMove Restart() => Read(new JObject { ["action"] = "restart" });

        /// <inheritdoc cref="WaterSortMove.Parse"/>
        public static JugsMove Parse(string json) => Read(Json.Parse(json));

        internal static JugsMove Read(JObject fields) => new JugsMove(fields);
    }
}
