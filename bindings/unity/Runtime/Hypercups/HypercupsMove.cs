#nullable enable

using System;
using System.Collections.Generic;
using Newtonsoft.Json.Linq;

namespace PourhouseEngine
{
    /// <summary>What a player does with hypercups.</summary>
    public enum HypercupsAction
    {
        /// <summary>Turns some cups on by one side.</summary>
        Flip,
        /// <summary>Takes back the last move.</summary>
        Undo,
        /// <summary>Begins a new attempt.</summary>
        Restart,
    }

    /// <summary>One thing that a player did, or that the engine advises. Cups count from 0.</summary>
    public sealed class HypercupsMove : JsonObject
    {
        private HypercupsMove(JObject fields)
            : base(fields)
        {
            Cups = fields.Optional("cups").Numbers();
            After = fields.Optional("after")?.Numbers();
        }

        /// <summary>What was done.</summary>
        public HypercupsAction Action => Fields.Optional("action")?.Keyword<HypercupsAction>() ?? HypercupsAction.Flip;

        /// <summary>The cups that are turned.</summary>
        public IReadOnlyList<int> Cups { get; }

        /// <summary>With <see cref="SolveOptions.States"/>, the side that each cup then shows.</summary>
        public IReadOnlyList<int>? After { get; }

        /// <inheritdoc cref="HypercupsAction.Flip"/>
        public static HypercupsMove Flip(IEnumerable<int> cups) => Read(new JObject { ["cups"] = new JArray(cups) });

        /// <inheritdoc cref="HypercupsAction.Undo"/>
        public static HypercupsMove Undo() => Read(new JObject { ["action"] = "undo" });

        /// <inheritdoc cref="HypercupsAction.Restart"/>
        public static HypercupsMove Restart() => Read(new JObject { ["action"] = "restart" });

        /// <inheritdoc cref="WaterSortMove.Parse"/>
        public static HypercupsMove Parse(string json) => Read(Json.Parse(json));

        internal static HypercupsMove Read(JObject fields) => new HypercupsMove(fields);
    }
}
