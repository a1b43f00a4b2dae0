#nullable enable

using System.Collections.Generic;
using Newtonsoft.Json.Linq;

namespace PourhouseEngine
{
    /// <summary>Cups to turn to their goal sides. The engine checks a puzzle when it is used.</summary>
    public sealed class HypercupsPuzzle : JsonObject
    {
        private HypercupsPuzzle(JObject fields)
            : base(fields) =>
            Each = fields.Optional("each").Objects(Hypercup.Read);

        /// <summary>How many cups there are.</summary>
        public int Cups => (int?)Fields["cups"] ?? Each.Count;

        /// <summary>How many different cups each move turns on by one side.</summary>
        public int Flips => (int)Fields.Required("flips");

        /// <summary>The sides of a cup. After the last comes side 0.</summary>
        public int Sides => (int?)Fields["sides"] ?? 2;

        /// <summary>The side that a cup starts on.</summary>
        public int Start => (int?)Fields["start"] ?? 0;

        /// <summary>The side that a cup must end on.</summary>
        public int Goal => (int?)Fields["goal"] ?? 1;

        /// <summary>The cups one by one, if they differ. Otherwise it is empty.</summary>
        public IReadOnlyList<Hypercup> Each { get; }

        /// <summary>Like cups that start on side 0.</summary>
        public static HypercupsPuzzle FromCups(int cups, int flips, int sides = 2, int goal = 1) =>
            Read(new JObject { ["cups"] = cups, ["flips"] = flips, ["sides"] = sides, ["goal"] = goal });

        /// <summary>Any puzzle, from its JSON.</summary>
        public static HypercupsPuzzle Parse(string json) => Read(Json.Parse(json));

        internal static HypercupsPuzzle Read(JObject fields) => new HypercupsPuzzle(fields);
    }

    /// <summary>One of a puzzle's cups. What is null here is as in the puzzle.</summary>
    public sealed class Hypercup : JsonObject
    {
        private Hypercup(JObject fields) : base(fields) { }

        /// <summary>Its sides.</summary>
        public int? Sides => (int?)Fields["sides"];

        /// <summary>The side that it starts on.</summary>
        public int? Start => (int?)Fields["start"];

        /// <summary>The side that it must end on.</summary>
        public int? Goal => (int?)Fields["goal"];

        internal static Hypercup Read(JObject fields) => new Hypercup(fields);
    }
}
