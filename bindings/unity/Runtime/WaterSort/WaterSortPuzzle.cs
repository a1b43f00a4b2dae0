#nullable enable

using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace PourhouseEngine
{
    /// <summary>
    /// A water-sort puzzle in any form that the API takes. The engine checks it when it is used. A level's puzzle is a
    /// <see cref="WaterSortBoard"/>, which can also be read.
    /// </summary>
    public class WaterSortPuzzle : JsonObject
    {
        private protected WaterSortPuzzle(JObject fields) : base(fields) { }

        /// <summary>A plain puzzle from one string, such as <c>ABAB/BABA/-/-</c>.</summary>
        public static WaterSortPuzzle FromLayout(string layout) =>
            new WaterSortPuzzle(new JObject { ["layout"] = layout });

        /// <summary>A puzzle with no special cups, from the colours in each cup, bottom first.</summary>
        public static WaterSortPuzzle FromCups(
            IEnumerable<IEnumerable<string>> cups, int capacity, Rules rules = Rules.Water) =>
            new WaterSortPuzzle(new JObject
            {
                ["cups"] = WriteCups(cups),
                ["capacity"] = capacity,
                ["rules"] = Json.Keyword(rules),
            });

        /// <summary>Any puzzle, from its JSON.</summary>
        public static WaterSortPuzzle Parse(string json) => new WaterSortPuzzle(Json.Parse(json));

        internal static JArray WriteCups(IEnumerable<IEnumerable<string>> cups) =>
            new JArray(cups.Select(cup => new JArray(cup)));
    }
}
