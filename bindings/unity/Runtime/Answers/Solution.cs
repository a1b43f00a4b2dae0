#nullable enable

using System;
using System.Collections.Generic;
using Newtonsoft.Json.Linq;

namespace PourhouseEngine
{
    /// <summary>What a search found.</summary>
    public enum SolutionStatus
    {
        /// <summary>There is a solution.</summary>
        Solved,
        /// <summary>It is proved that there is none.</summary>
        Unsolvable,
        /// <summary>Time or memory ran out with nothing found.</summary>
        Unknown,
    }

    /// <summary>A way to win, or why there is none.</summary>
    public class Solution<TMove> : JsonObject
    {
        internal Solution(JObject fields, Func<JObject, TMove> readMove)
            : base(fields)
        {
            Moves = fields.Optional("moves")?.Objects(readMove);
            Reason = fields.Optional("reason").Object(Reason.Read);
        }

        /// <summary>Whether it was solved.</summary>
        public SolutionStatus Status => Fields.Required("status").Keyword<SolutionStatus>();

        /// <summary>The best solution found.</summary>
        public IReadOnlyList<TMove>? Moves { get; }

        /// <summary>Whether the solution is too long to list.</summary>
        public bool MovesOmitted => (bool?)Fields["moves_omitted"] ?? false;

        /// <summary>When solved, whether it is proved that no solution is better.</summary>
        public bool? Optimal => (bool?)Fields["optimal"];

        /// <summary>Par, if it was proved.</summary>
        public long? FewestMoves => (long?)Fields["fewest_moves"];

        /// <summary>Par in decimal, in place of <see cref="FewestMoves"/>, when it is above 2^53.</summary>
        public string? FewestMovesText => (string?)Fields["fewest_moves_text"];

        /// <summary>No solution is shorter than this.</summary>
        public long? LowerBound => (long?)Fields["lower_bound"];

        /// <summary>Why it is unsolvable.</summary>
        public Reason? Reason { get; }
    }
}
