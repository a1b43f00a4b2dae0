#nullable enable

using System;
using System.Collections.Generic;
using Newtonsoft.Json.Linq;

namespace PourhouseEngine
{
    /// <summary>A generated puzzle, which can be won, with its par.</summary>
    public abstract class Level<TPuzzle, TMove> : JsonObject
    {
        private protected Level(JObject fields, Func<JObject, TPuzzle> readPuzzle, Func<JObject, TMove> readMove)
            : base(fields)
        {
            Puzzle = readPuzzle(fields.Required("puzzle").Object());
            StarLimits = StarLimits.Read(fields.Required("star_limits").Object());
            Moves = fields.Optional("moves")?.Objects(readMove);
        }

        /// <summary>What to draw, and to pass to hints and scores.</summary>
        public TPuzzle Puzzle { get; }

        /// <summary>Par, which is proved.</summary>
        public int FewestMoves => (int)Fields.Required("fewest_moves");

        /// <summary>The most moves for three stars and for two.</summary>
        public StarLimits StarLimits { get; }

        /// <summary>A shortest solution, with <see cref="LevelOptions.Solution"/>.</summary>
        public IReadOnlyList<TMove>? Moves { get; }

        /// <summary>The code that makes it again, with the same settings.</summary>
        public string Code => Fields.Required("code").Text();

        /// <summary>The version of the generator that made it.</summary>
        public int Generator => (int)Fields.Required("generator");

        /// <summary>From generator 2: the same for puzzles that differ only in order or in names.</summary>
        public string? Fingerprint => (string?)Fields["fingerprint"];

        /// <summary>A daily level's date, written YYYY-MM-DD.</summary>
        public string? Date => (string?)Fields["date"];

        /// <summary>Whether it is of a sealed series, which only a server makes.</summary>
        public bool Sealed => (bool?)Fields["sealed"] ?? false;

        /// <summary>In a plan's pack, the index of its stage.</summary>
        public int? Stage => (int?)Fields["stage"];
    }
}
