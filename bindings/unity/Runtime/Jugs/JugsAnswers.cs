#nullable enable

using Newtonsoft.Json.Linq;

namespace PourhouseEngine
{
    /// <summary>A jugs level.</summary>
    public sealed class JugsLevel : Level<JugsPuzzle, JugsMove>
    {
        private JugsLevel(JObject fields) : base(fields, JugsPuzzle.Read, JugsMove.Read) { }

        /// <summary>How many different shortest solutions it has; 2^53 stands for that many or more.</summary>
        public long ShortestAnswers => (long)Fields.Required("shortest_answers");

        /// <summary>Whether taking any one jug away would make it longer or impossible.</summary>
        public bool NeedsEveryJug => (bool)Fields.Required("needs_every_jug");

        /// <inheritdoc cref="WaterSortLevel.Parse"/>
        public static JugsLevel Parse(string json) => Read(Json.Parse(json));

        /// <inheritdoc cref="WaterSortLevel.ParsePack"/>
        public static Pack<JugsLevel> ParsePack(string json) => ReadPack(Json.Parse(json));

        internal static JugsLevel Read(JObject fields) => new JugsLevel(fields);

        internal static Pack<JugsLevel> ReadPack(JObject fields) => new Pack<JugsLevel>(fields, Read);
    }

    /// <summary>The moves that measure the amount, or why none do.</summary>
    public sealed class JugsSolution : Solution<JugsMove>
    {
        private JugsSolution(JObject fields) : base(fields, JugsMove.Read) { }

        /// <summary>With <see cref="JugsCost.Water"/>, all the water that is filled, poured and emptied.</summary>
        public long? LeastWater => (long?)Fields["least_water"];

        /// <summary>With <see cref="JugsCost.Water"/>, no solution moves less water than this.</summary>
        public long? WaterLowerBound => (long?)Fields["water_lower_bound"];

        internal static JugsSolution Read(JObject fields) => new JugsSolution(fields);
    }
}
