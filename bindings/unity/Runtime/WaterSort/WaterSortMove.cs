#nullable enable

using System;
using System.Collections.Generic;
using Newtonsoft.Json.Linq;

namespace PourhouseEngine
{
    /// <summary>What a player does in water sort.</summary>
    public enum WaterSortAction
    {
        /// <summary>Pours one cup into another. Nothing else counts as a move.</summary>
        Pour,
        /// <summary>Takes back the last pour.</summary>
        Undo,
        /// <summary>Begins a new attempt.</summary>
        Restart,
        /// <summary>Adds an empty cup.</summary>
        AddCup,
        /// <summary>Rearranges the layers.</summary>
        Shuffle,
        /// <summary>Reveals every hidden layer.</summary>
        Uncover,
    }

    /// <summary>One thing that a player did, or that the engine advises. Cups count from 0.</summary>
    public sealed class WaterSortMove : JsonObject
    {
        private WaterSortMove(JObject fields)
            : base(fields)
        {
            Opens = fields.Optional("opens").Numbers();
            After = fields.Optional("after")?.List(Json.Texts);
        }

        /// <summary>What was done.</summary>
        public WaterSortAction Action => Fields.Optional("action")?.Keyword<WaterSortAction>() ?? WaterSortAction.Pour;

        /// <summary>In a pour, the cup that is tipped.</summary>
        public int? From => (int?)Fields["from"];

        /// <summary>In a pour, the cup that receives.</summary>
        public int? To => (int?)Fields["to"];

        /// <summary>In the engine's pours, the colour poured.</summary>
        public string? Color => (string?)Fields["color"];

        /// <summary>In the engine's pours, how many layers move.</summary>
        public int? Layers => (int?)Fields["layers"];

        /// <summary>In the engine's pours, whether it finishes the receiving cup.</summary>
        public bool? Serves => (bool?)Fields["serves"];

        /// <summary>In the engine's pours, how many hidden layers it reveals, if any.</summary>
        public int? Reveals => (int?)Fields["reveals"];

        /// <summary>In the engine's pours, the cups whose locks it opens.</summary>
        public IReadOnlyList<int> Opens { get; }

        /// <summary>The layers that an added cup holds, if that was given.</summary>
        public int? Capacity => (int?)Fields["capacity"];

        /// <summary>
        /// The cups afterwards, bottom first: in a shuffle, and with <see cref="SolveOptions.States"/>.
        /// </summary>
        public IReadOnlyList<IReadOnlyList<string>>? After { get; }

        /// <summary>Pours one cup into another.</summary>
        public static WaterSortMove Pour(int from, int to) => Read(new JObject { ["from"] = from, ["to"] = to });

        /// <summary>Takes back the last pour, at no cost.</summary>
        public static WaterSortMove Undo() => Read(new JObject { ["action"] = "undo" });

        /// <summary>Begins a new attempt on the board as it was given, at no cost.</summary>
        public static WaterSortMove Restart() => Read(new JObject { ["action"] = "restart" });

        /// <summary>
        /// Adds a last cup, for a star. It is as tall as the tallest, and a shorter one must end empty.
        /// </summary>
        public static WaterSortMove AddCup(int? capacity = null) =>
            Read(new JObject { ["action"] = "add_cup", ["capacity"] = capacity });

        /// <summary>Rearranges the layers, for a star. Give every cup as it is afterwards, bottom first.</summary>
        public static WaterSortMove Shuffle(IEnumerable<IEnumerable<string>> after) =>
            Read(new JObject { ["action"] = "shuffle", ["after"] = WaterSortPuzzle.WriteCups(after) });

        /// <summary>Reveals every hidden layer, for a star.</summary>
        public static WaterSortMove Uncover() => Read(new JObject { ["action"] = "uncover" });

        /// <summary>A move that was saved with <see cref="JsonObject.ToJson"/>.</summary>
        public static WaterSortMove Parse(string json) => Read(Json.Parse(json));

        internal static WaterSortMove Read(JObject fields) => new WaterSortMove(fields);
    }
}
