#nullable enable

using System.Collections.Generic;
using Newtonsoft.Json.Linq;

namespace PourhouseEngine
{
    /// <summary>A band of difficulty.</summary>
    public enum Grade
    {
        /// <summary>Scores up to 24.</summary>
        Easy,
        /// <summary>Scores from 25 to 49.</summary>
        Medium,
        /// <summary>Scores from 50 to 74.</summary>
        Hard,
        /// <summary>Scores from 75.</summary>
        Expert,
    }

    /// <summary>A water-sort level.</summary>
    public sealed class WaterSortLevel : Level<WaterSortBoard, WaterSortMove>
    {
        private WaterSortLevel(JObject fields)
            : base(fields, WaterSortBoard.Read, WaterSortMove.Read)
        {
            Palette = fields.Required("palette").Objects(Flavour.Read);
            Difficulty = Difficulty.Read(fields.Required("difficulty").Object());
        }

        /// <summary>The colours on the board.</summary>
        public IReadOnlyList<Flavour> Palette { get; }

        /// <summary>How hard simulated players find it.</summary>
        public Difficulty Difficulty { get; }

        /// <summary>The cups in the palette's letters, without their special rules.</summary>
        public string Layout => Fields.Required("layout").Text();

        /// <summary>Its place in the campaign, from 1.</summary>
        public int? Number => (int?)Fields["number"];

        /// <summary>Its part of the campaign: <c>morning</c>, <c>lunch</c>, <c>evening</c> or <c>night</c>.</summary>
        public string? Shift => (string?)Fields["shift"];

        /// <summary>The mechanic that it is the first in its campaign to have, such as <c>locked_cups</c>.</summary>
        public string? Introduces => (string?)Fields["introduces"];

        /// <summary>A level that was saved, or came from a server. It needs no C library.</summary>
        public static WaterSortLevel Parse(string json) => Read(Json.Parse(json));

        /// <summary>A pack that was saved, or came from a server or the command line. It needs no C library.</summary>
        public static Pack<WaterSortLevel> ParsePack(string json) => ReadPack(Json.Parse(json));

        internal static WaterSortLevel Read(JObject fields) => new WaterSortLevel(fields);

        internal static Pack<WaterSortLevel> ReadPack(JObject fields) => new Pack<WaterSortLevel>(fields, Read);
    }

    /// <summary>One colour of a level.</summary>
    public sealed class Flavour : JsonObject
    {
        private Flavour(JObject fields) : base(fields) { }

        /// <summary>Its label in the cups.</summary>
        public string Name => Fields.Required("name").Text();

        /// <summary>Its label in the layout.</summary>
        public string Letter => Fields.Required("letter").Text();

        /// <summary>Its colour as <c>#rrggbb</c>, for <c>ColorUtility.TryParseHtmlString</c>.</summary>
        public string Hex => Fields.Required("hex").Text();

        /// <summary>Its fruit, as an emoji. A name of your own gets a letter.</summary>
        public string Icon => Fields.Required("icon").Text();

        internal static Flavour Read(JObject fields) => new Flavour(fields);
    }

    /// <summary>How hard simulated players find a board.</summary>
    public sealed class Difficulty : JsonObject
    {
        private Difficulty(JObject fields) : base(fields) { }

        /// <summary>From 0 to 100, on one scale for every board.</summary>
        public int Score => (int)Fields.Required("score");

        /// <summary>The score's band. A level of generator 1 has the grade that it was made for instead.</summary>
        public Grade Grade => Fields.Required("grade").Keyword<Grade>();

        /// <summary>The share of first attempts that the simulated players win, from 0 to 1.</summary>
        public double WinRate => (double)Fields.Required("win_rate");

        internal static Difficulty Read(JObject fields) => new Difficulty(fields);
    }
}
