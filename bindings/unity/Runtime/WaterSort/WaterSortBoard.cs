#nullable enable

using System.Collections.Generic;
using Newtonsoft.Json.Linq;

namespace PourhouseEngine
{
    /// <summary>How much a pour moves.</summary>
    public enum Rules
    {
        /// <summary>As much of the top run as fits.</summary>
        Water,
        /// <summary>One layer.</summary>
        Ball,
        /// <summary>The whole top run, or the pour is illegal.</summary>
        WholeRun,
    }

    /// <summary>How much is revealed when a hidden layer comes to the top.</summary>
    public enum Reveal
    {
        /// <summary>That layer.</summary>
        Layer,
        /// <summary>Also the hidden layers of its colour directly below.</summary>
        Run,
    }

    /// <summary>What finishes a board that has no goal colours or target cups.</summary>
    public enum WaterSortGoal
    {
        /// <summary>Every cup is empty or complete.</summary>
        Full,
        /// <summary>Every cup is empty, or would be complete if it were full.</summary>
        Unmixed,
    }

    /// <summary>A level's puzzle, as the engine writes it.</summary>
    public sealed class WaterSortBoard : WaterSortPuzzle
    {
        private WaterSortBoard(JObject fields)
            : base(fields)
        {
            Cups = fields.Required("cups").List(Json.Texts);
            Capacities = fields.Optional("capacities")?.Numbers()
                ?? fields["cups"].List(_ => (int)fields.Required("capacity"));
            SpecialCups = fields.Optional("special_cups").Objects(SpecialCup.Read);
            GoalColors = fields.Optional("goal_colors").Texts();
        }

        /// <summary>The colours in each cup, bottom first, hidden layers too.</summary>
        public IReadOnlyList<IReadOnlyList<string>> Cups { get; }

        /// <summary>The layers that each cup holds.</summary>
        public IReadOnlyList<int> Capacities { get; }

        /// <summary>The layers that every cup holds, or null if they differ.</summary>
        public int? Capacity => (int?)Fields["capacity"];

        /// <summary>How much a pour moves.</summary>
        public Rules Rules => Fields.Optional("rules")?.Keyword<Rules>() ?? Rules.Water;

        /// <summary>Hidden layers, locks and cups with rules of their own. At most one entry for a cup.</summary>
        public IReadOnlyList<SpecialCup> SpecialCups { get; }

        /// <summary>How hidden layers come to light.</summary>
        public Reveal Reveal => Fields.Optional("reveal")?.Keyword<Reveal>() ?? Reveal.Layer;

        /// <summary>
        /// Whether a cup that is full of one colour gives no more, even if its colour fills others too.
        /// </summary>
        public bool SealFullCups => (bool?)Fields["seal_full_cups"] ?? false;

        /// <summary>What finishes the board, unless it has goal colours or target cups.</summary>
        public WaterSortGoal Goal => Fields.Optional("goal")?.Keyword<WaterSortGoal>() ?? WaterSortGoal.Full;

        /// <summary>
        /// If there are any, the board is finished once each has a complete cup. One listed twice needs two.
        /// </summary>
        public IReadOnlyList<string> GoalColors { get; }

        internal static WaterSortBoard Read(JObject fields) => new WaterSortBoard(fields);
    }
}
