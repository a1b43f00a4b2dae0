#nullable enable

using Newtonsoft.Json.Linq;

namespace PourhouseEngine
{
    /// <summary>The next best pour, or what would save a lost game.</summary>
    public sealed class WaterSortHint : Hint<WaterSortMove>
    {
        private WaterSortHint(JObject fields)
            : base(fields, WaterSortMove.Read) =>
            Shuffle = fields.Optional("shuffle").Object(WaterSortMove.Read);

        /// <summary>When uncertain, an estimate from 0 to 1 that following the hints wins with no undo.</summary>
        public double? WinChance => (double?)Fields["win_chance"];

        /// <summary>When stuck, whether one more cup makes the game winnable.</summary>
        public bool? ExtraCupHelps => (bool?)Fields["extra_cup_helps"];

        /// <summary>
        /// When stuck, the fewest extra cups that make it winnable, if the attempt has that many left.
        /// </summary>
        public int? ExtraCupsNeeded => (int?)Fields["extra_cups_needed"];

        /// <summary>
        /// When stuck, with <see cref="WaterSortHintOptions.Shuffle"/>: a move that makes the game winnable, if a
        /// shuffle of one cup does.
        /// </summary>
        public WaterSortMove? Shuffle { get; }

        internal static WaterSortHint Read(JObject fields) => new WaterSortHint(fields);
    }

    /// <summary>The pours that win, or why none do.</summary>
    public sealed class WaterSortSolution : Solution<WaterSortMove>
    {
        private WaterSortSolution(JObject fields) : base(fields, WaterSortMove.Read) { }

        /// <summary>When unsolvable, whether it could be won with its cups read top first.</summary>
        public bool? SolvableUpsideDown => (bool?)Fields["solvable_upside_down"];

        internal static WaterSortSolution Read(JObject fields) => new WaterSortSolution(fields);
    }
}
