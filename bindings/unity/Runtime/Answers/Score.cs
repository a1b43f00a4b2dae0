#nullable enable

using System;
using System.Collections.Generic;
using Newtonsoft.Json.Linq;

namespace PourhouseEngine
{
    /// <summary>The stars that a game earned.</summary>
    public sealed class Score<TMove> : JsonObject
        where TMove : class
    {
        internal Score(JObject fields, Func<JObject, TMove> readMove)
            : base(fields)
        {
            StarLimits = fields.Optional("star_limits").Object(StarLimits.Read);
            Review = fields.Optional("review")?.Objects(verdict => new Verdict<TMove>(verdict, readMove));
        }

        /// <summary>Whether the game is won.</summary>
        public bool Finished => (bool)Fields.Required("finished");

        /// <summary>
        /// 0 for an unfinished game, otherwise 1 to 3. Null if it hangs on a par that was not proved.
        /// </summary>
        public int? Stars => (int?)Fields["stars"];

        /// <summary>The most moves for three stars and for two, if par was proved.</summary>
        public StarLimits? StarLimits { get; }

        /// <summary>The moves that count: those of the last attempt that were not taken back.</summary>
        public int MoveCount => (int)Fields.Required("move_count");

        /// <summary>Par. Null if the puzzle has no solution, or time ran out.</summary>
        public long? FewestMoves => (long?)Fields["fewest_moves"];

        /// <summary>Par in decimal, in place of <see cref="FewestMoves"/>, when it is above 2^53.</summary>
        public string? FewestMovesText => (string?)Fields["fewest_moves_text"];

        /// <summary>In water sort, whether any cup was added.</summary>
        public bool ExtraCup => (bool)Fields.Required("extra_cup");

        /// <summary>In water sort, how many cups were added. Each costs a star.</summary>
        public int ExtraCups => (int)Fields.Required("extra_cups");

        /// <summary>In water sort, how many shuffles and uncoverings were used. Each costs a star.</summary>
        public int Boosters => (int)Fields.Required("boosters");

        /// <summary>The undos of all attempts. They cost nothing.</summary>
        public int Undos => (int)Fields.Required("undos");

        /// <summary>The restarts. They cost nothing.</summary>
        public int Restarts => (int)Fields.Required("restarts");

        /// <summary>With <see cref="ScoreOptions.Review"/>, a verdict on each counted move.</summary>
        public IReadOnlyList<Verdict<TMove>>? Review { get; }

        /// <summary>False if time ran out before every part was proved. Those parts are null.</summary>
        public bool Complete => (bool)Fields.Required("complete");
    }

    /// <summary>The most moves that earn each number of stars.</summary>
    public sealed class StarLimits : JsonObject
    {
        private StarLimits(JObject fields) : base(fields) { }

        /// <summary>The most moves for three stars.</summary>
        public long Three => (long)Fields.Required("three");

        /// <summary>The most moves for two stars.</summary>
        public long Two => (long)Fields.Required("two");

        internal static StarLimits Read(JObject fields) => new StarLimits(fields);
    }

    /// <summary>How good one move was.</summary>
    public sealed class Verdict<TMove> : JsonObject
        where TMove : class
    {
        internal Verdict(JObject fields, Func<JObject, TMove> readMove)
            : base(fields) =>
            Better = fields.Optional("better").Object(readMove);

        /// <summary>Its place in the game's moves.</summary>
        public int Index => (int)Fields.Required("index");

        /// <summary>
        /// The moves that it added to the best finish: 0 for a best move, null if the game was then lost.
        /// </summary>
        public long? Cost => (long?)Fields["cost"];

        /// <summary>Whether it lost the game.</summary>
        public bool? Fatal => (bool?)Fields["fatal"];

        /// <summary>A best move, if this was not one.</summary>
        public TMove? Better { get; }

        /// <summary>
        /// With <see cref="WaterSortScoreOptions.Blind"/>, whether unseen layers alone made it costly or fatal.
        /// </summary>
        public bool? Unforeseeable => (bool?)Fields["unforeseeable"];
    }
}
