#nullable enable

using System.Collections.Generic;
using Newtonsoft.Json.Linq;

namespace PourhouseEngine
{
    /// <summary>What amounts are called in a move's text.</summary>
    public enum JugsUnit
    {
        /// <summary>Litres.</summary>
        Litre,
        /// <summary>Millilitres.</summary>
        Millilitre,
        /// <summary>Gallons.</summary>
        Gallon,
        /// <summary>Quarts.</summary>
        Quart,
        /// <summary>Pints.</summary>
        Pint,
        /// <summary>Cups.</summary>
        Cup,
    }

    /// <summary>Where the target must be.</summary>
    public enum TargetIn
    {
        /// <summary>In any one jug.</summary>
        Any,
        /// <summary>In all of the jugs together.</summary>
        Total,
    }

    /// <summary>Jugs, and the amount to measure with them. The engine checks a puzzle when it is used.</summary>
    public sealed class JugsPuzzle : JsonObject
    {
        private JugsPuzzle(JObject fields)
            : base(fields)
        {
            Capacities = fields.Required("capacities").Numbers();
            Start = fields.Optional("start") is { HasValues: true } start
                ? start.Numbers()
                : fields["capacities"].List(_ => 0);
            Goal = Position(fields.Optional("goal"));
            Avoid = fields.Optional("avoid").List(Position);
        }

        /// <summary>What each jug can hold.</summary>
        public IReadOnlyList<int> Capacities { get; }

        /// <summary>What each jug holds at first.</summary>
        public IReadOnlyList<int> Start { get; }

        /// <summary>The amount to measure, unless there is a <see cref="Goal"/>.</summary>
        public int? Target => (int?)Fields["target"];

        /// <summary>Where the target must be.</summary>
        public TargetIn TargetIn => Fields.Optional("target_in")?.Keyword<TargetIn>() ?? TargetIn.Any;

        /// <summary>In place of a target, an amount for each jug, with null for any. Otherwise it is empty.</summary>
        public IReadOnlyList<int?> Goal { get; }

        /// <summary>Positions that no move may lead to: an amount for each jug, with null for any.</summary>
        public IReadOnlyList<IReadOnlyList<int?>> Avoid { get; }

        /// <summary>Whether jugs may be filled.</summary>
        public bool Tap => (bool?)Fields["tap"] ?? true;

        /// <summary>Whether jugs may be emptied.</summary>
        public bool Drain => (bool?)Fields["drain"] ?? true;

        /// <summary>What amounts are called.</summary>
        public JugsUnit Unit => Fields.Optional("unit")?.Keyword<JugsUnit>() ?? JugsUnit.Litre;

        /// <summary>Empty jugs, a tap and a drain, with which to measure the target in any jug.</summary>
        public static JugsPuzzle FromCapacities(IEnumerable<int> capacities, int target) =>
            Read(new JObject { ["capacities"] = new JArray(capacities), ["target"] = target });

        /// <summary>Any puzzle, from its JSON.</summary>
        public static JugsPuzzle Parse(string json) => Read(Json.Parse(json));

        internal static JugsPuzzle Read(JObject fields) => new JugsPuzzle(fields);

        private static IReadOnlyList<int?> Position(JToken? amounts) => amounts.List(amount => (int?)amount);
    }
}
