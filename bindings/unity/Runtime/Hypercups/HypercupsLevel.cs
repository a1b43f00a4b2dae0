#nullable enable

using Newtonsoft.Json.Linq;

namespace PourhouseEngine
{
    /// <summary>A hypercups level.</summary>
    public sealed class HypercupsLevel : Level<HypercupsPuzzle, HypercupsMove>
    {
        private HypercupsLevel(JObject fields) : base(fields, HypercupsPuzzle.Read, HypercupsMove.Read) { }

        /// <inheritdoc cref="WaterSortLevel.Parse"/>
        public static HypercupsLevel Parse(string json) => Read(Json.Parse(json));

        /// <inheritdoc cref="WaterSortLevel.ParsePack"/>
        public static Pack<HypercupsLevel> ParsePack(string json) => ReadPack(Json.Parse(json));

        internal static HypercupsLevel Read(JObject fields) => new HypercupsLevel(fields);

        internal static Pack<HypercupsLevel> ReadPack(JObject fields) => new Pack<HypercupsLevel>(fields, Read);
    }
}
